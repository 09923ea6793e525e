import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createGame } from '../../../../src/engine.ts';
import { price, refundAt } from '../../../../src/games/conquest/rules/production.ts';
import { total } from '../../../../src/games/conquest/rules/troops.ts';
import { TROOPS } from '../../../../src/games/conquest/rules/types.ts';
import { forecastText } from '../../../../src/games/conquest/ui/plans/forecast-text.ts';
import { sendShare, sendTroops, sumTroops } from '../../../../src/games/conquest/ui/plans/send-orders.ts';
import { englishTag } from '../english-tag.js';
import { castle, order, recordEvents, send, troops } from '../rules/support.js';

const ruleSet = fc.constantFrom('original', 'siege');
const host = fc.tuple(fc.integer({ min: 1, max: 5 }), fc.nat(1), fc.nat(1)).map((each) => troops(...each));
const newGame = (rules, castles) =>
  createGame('conquest', {
    seed: 'promises',
    rules,
    dukes: ['human', 'human', 'human'],
    castles: [...castles, { x: 150, y: 90 }],
  });

/** Each wording, and what it says of the target: its holder, given the one before, and its garrison. */
const OUTCOMES = [
  [/^taken, with (\d+) left$/, (owner, before) => owner === 0 && before !== 0],
  [/^a garrison of (\d+)$/, (owner, before) => owner === 0 && before === 0],
  [/^defeat, they keep ([1-9]\d*)$/, (owner, before) => owner !== 0 && owner === before],
  [/^all die, and it is not taken()$/, (owner, before) => owner !== 0 && owner === before],
  [/^a rival takes it, with (\d+)$/, (owner, before) => owner !== 0 && owner !== before],
];

test('the words of a forecast come true, for a share or for exact numbers from several castles', () => {
  const heard = new Set();
  const comesTrue = (rules, holder, share, rivalMarches, [garrison, first, second, rival]) => {
    const game = newGame(rules, [
      { x: 40, y: 40, owner: holder, troops: garrison },
      { x: 10, y: 10, owner: 0, troops: first },
      { x: 70, y: 10, owner: 0, troops: second },
      { x: 40, y: 70, owner: 2, troops: troops(...Object.values(rival).map((count) => count * 3)) },
    ]);
    if (rivalMarches) send(game, 3, 0, castle(game, 3).troops);
    const sources = game.snapshot().castles.slice(1, 3);
    const orders = share ? sendShare(sources, 0, share) : sendTroops(sources, 0, first);
    if (!share) assert.deepEqual(sumTroops(orders), first);
    const [when, what] = forecastText(game.snapshot(), orders, englishTag).text.split('\n');

    for (const each of orders) order(game, each);
    const own = game.snapshot().armies.filter(({ owner }) => owner === 0);
    const turns = when.match(/\d+/g).map(Number);
    assert.equal(turns[0], Math.min(...own.map(({ nextArrival }) => nextArrival)));
    assert.equal(turns.at(-1), Math.max(...own.map(({ lastArrival }) => lastArrival)));
    game.step(100);
    const [words, holds] = OUTCOMES.find(([pattern]) => pattern.test(what));
    heard.add(words);
    assert.ok(holds(castle(game, 0).owner, holder), what);
    assert.equal(total(castle(game, 0).troops), Number(words.exec(what)[1]));
  };
  const hosts = fc.array(host, { minLength: 4, maxLength: 4 });
  const shares = fc.constantFrom(0, 25, 50, 75, 100);
  fc.assert(fc.property(ruleSet, fc.constantFrom(0, 1, null), shares, fc.boolean(), hosts, comesTrue), {
    seed: 1,
    numRuns: 200,
  });
  assert.equal(heard.size, OUTCOMES.length);
});

test('an item costs and takes what its button says, and removing one gives back what that says', () => {
  const items = fc.array(fc.constantFrom('level', 'level', ...TROOPS), { minLength: 2, maxLength: 6 });
  const keepsItsWord = (rules, bought, wait, pick) => {
    const game = newGame(rules, [{ x: 10, y: 10, owner: 0, gold: 100_000 }]);
    const { numbers } = game.snapshot();
    const events = recordEvents(game);
    const durations = bought.map((item) => {
      const before = castle(game, 0);
      const { cost, duration } = price(numbers, before, item);
      order(game, {
        castle: 0,
        ...(item === 'level' ? { type: 'upgrade' } : { type: 'train', troop: item }),
      });
      assert.equal(before.gold - castle(game, 0).gold, cost);
      return duration;
    });
    game.step(durations[0] + (wait % durations[1]));
    assert.equal(events.find(({ type }) => type === 'produce').turn, durations[0]);

    const { gold, queue } = castle(game, 0);
    const index = pick % queue.length;
    order(game, { type: 'cancel', castle: 0, index });
    assert.equal(castle(game, 0).gold - gold, refundAt(numbers, queue, index));
  };
  fc.assert(fc.property(ruleSet, items, fc.nat(), fc.nat(), keepsItsWord), { seed: 1 });
});
