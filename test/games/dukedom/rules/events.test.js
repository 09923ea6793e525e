import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as codes from '../../../../src/games/dukedom/rules/codes.ts';
import { DECK } from '../../../../src/games/dukedom/rules/deck.ts';
import { calm, give, line, plan, seeds } from './support.js';

const numbers = { eventChance: 100, envy: 1000, rivalGrowth: 0, rivalDecline: 0, fog: 0 };
const read = (language, part) =>
  JSON.parse(readFileSync(new URL(`../../../../locales/${language}/${part}.json`, import.meta.url)));
const strings = (language) => ({ ...read(language, 'dukedom'), ...read(language, 'dukedom-events') });

for (const card of DECK) {
  test(`each choice of "${card.id}" does what it showed`, () => {
    card.choices.forEach(({ id, risk }, index) => {
      const mishaps = seeds(risk ? 12 : 1).map((seed) => {
        const game = calm({ seed, numbers, deck: [card] });
        const before = plan(game);
        const { choices, rival } = before.event;
        const after = give(game, { type: 'choose', choice: id });
        const { mishap } = after.report.event;
        const shown = (key) =>
          (choices[index].effects[key] ?? 0) + (mishap ? (choices[index].risk.effects[key] ?? 0) : 0);
        for (const stock of codes.STOCKS) assert.equal(line(after, stock, 'event'), shown(stock));
        for (const key of ['kingAttitude', 'peasantAttitude'])
          assert.equal(after[key] - before[key], shown(key));
        const change = after.rivals[rival].estimate - before.rivals[rival].estimate;
        assert.equal(Math.sign(change), Math.sign(shown('rival')));
        return mishap;
      });
      assert.equal(new Set(mishaps).size, risk ? 2 : 1);
    });
  });
}

test('an empty granary refuses a choice that costs grain, and one choice is always free', () => {
  for (const card of DECK) {
    const game = calm({ numbers, deck: [card], grain: 1300 });
    const { choices } = plan(game).event;
    assert.equal(game.dispatch({ type: 'choose', choice: 'other' }).reason, 'unknown-choice');
    for (const { id } of choices.filter((choice) => choice.effects.grain < 0))
      assert.equal(game.dispatch({ type: 'choose', choice: id }).reason, 'not-enough-grain');
    give(game, game.suggest());
  }
});

test('at least twelve events come before any comes again', () => {
  const game = calm({ numbers });
  const met = new Set();
  while (game.turn < 12) met.add(give(game, game.suggest()).event?.id);
  met.delete(undefined);
  assert.equal(met.size, 12);
});

test('every code has a string in every language', () => {
  const keys = [
    ...DECK.flatMap(({ id, choices }) =>
      ['title', 'text']
        .concat(choices.flatMap(({ id, risk }) => [id, `${id}.done`, ...(risk ? [`${id}.mishap`] : [])]))
        .map((part) => `event.${id}.${part}`),
    ),
    ...Object.keys(codes.MESSAGES).map((code) => `message.${code}`),
    ...codes.MOMENTS.map((code) => `moment.${code}`),
    ...codes.CAUSES.map((code) => `ledger.${code}`),
    ...codes.CATASTROPHES.map((code) => `catastrophe.${code}`),
    ...codes.ENDINGS.flatMap((code) => [`ending.${code}.title`, `ending.${code}.text`]),
    ...codes.FIELDS.map((code) => `refused.bad-${code}`),
  ];
  for (const words of ['en', 'fr', 'de', 'es'].map(strings))
    assert.deepEqual(
      keys.filter((key) => !words[key] && !words[`${key}.other`]),
      [],
    );
});
