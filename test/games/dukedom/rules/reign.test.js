import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { createGame, exportReplay, previewPlan, restoreGame } from '../../../../src/engine.ts';
import { FIELDS, STOCKS } from '../../../../src/games/dukedom/rules/codes.ts';
import { dukedomReader } from '../../../../src/games/dukedom/rules/reader.ts';
import { give } from './support.js';

const sample = readFileSync(new URL('../../../engine/samples/dukedom-1.json', import.meta.url), 'utf8');

/** A legal command that is often a foolish one. */
function randomCommand(game, roll) {
  const view = game.snapshot();
  if (roll % 3) return game.suggest();
  if (view.war) return { type: roll % 2 ? 'fight' : 'retreat' };
  if (view.event) return { type: 'choose', choice: view.event.choices.findLast((it) => it.affordable).id };
  const wanted = { ...game.suggest(), [FIELDS[roll % 7]]: roll };
  const attack = [null, null, 'king', view.rivals.find(({ vassal }) => !vassal)?.id][roll % 4];
  return { type: 'plan', ...previewPlan(view, wanted).amounts, attack };
}

test('every year’s grain, land and peasants add up, and every state on the way can be read', () => {
  const rolls = fc.array(fc.nat(2000), { minLength: 60, maxLength: 60 });
  const property = fc.property(fc.string(), rolls, (seed, rolls) => {
    const game = createGame('dukedom', { seed });
    let opening = game.snapshot();
    for (const roll of rolls) {
      if (game.over) break;
      const view = give(game, randomCommand(game, roll));
      dukedomReader.state(JSON.parse(game.serialize()).state);
      if (view.turn === opening.turn) continue;
      for (const stock of STOCKS) {
        const lines = view.report.ledger.filter((line) => line.stock === stock);
        assert.equal(
          lines.reduce((sum, { amount }) => sum + amount, opening[stock]),
          view[stock],
        );
        assert.ok(Number.isInteger(view[stock]) && view[stock] >= 0);
      }
      opening = view;
    }
  });
  fc.assert(property, { seed: 5, numRuns: 40 });
});

test('a game restored after every command plays on identically, and so does its replay', () => {
  const game = createGame('dukedom', { seed: 'twin' });
  let copy = restoreGame(game.serialize());
  const views = [game.snapshot()];
  while (!game.over) {
    const command = game.suggest();
    views.push(give(game, command));
    give(copy, command);
    copy = restoreGame(copy.serialize());
    assert.equal(copy.serialize(), game.serialize());
  }
  const replay = restoreGame(exportReplay(game));
  for (const position of [views.length - 1, 0, 17]) {
    replay.tape.seek(position);
    assert.deepEqual(replay.snapshot(), views[position]);
  }
});

test('the frozen sample of format 1 opens in the midst of its war, and plays to an end', () => {
  const game = restoreGame(sample);
  const { state } = JSON.parse(sample);
  const { phase, grain, war } = game.snapshot();
  assert.deepEqual([phase, grain, war], ['war', state.grain, state.current.war]);
  while (!game.over) give(game, game.suggest());
});

test('a damaged save is refused by the field at fault', () => {
  for (const [field, damage] of Object.entries({
    'current.grain': (state) => state.grain++,
    'current.war': (state) => (state.current.war.enemy = 7),
    'report.land': (state) => state.report.opening.land++,
    'numbers.ration': (state) => (state.numbers.ration = 0),
    'deck.0': (state) => (state.deck[0].choices[0].id = 'other'),
    kingAttitude: (state) => (state.kingAttitude = -1),
    phase: (state) => (state.phase = 'plan'),
    age: (state) => state.age++,
    sellPrice: (state) => (state.sellPrice = 30),
    history: (state) => state.history.pop(),
    random: (state) => state.random.fill(0),
  })) {
    const save = JSON.parse(sample);
    damage(save.state);
    assert.throws(() => restoreGame(JSON.stringify(save)), { code: 'damaged-save', facts: { field } });
  }
  const adored = JSON.parse(sample);
  adored.state.kingAttitude = 101;
  const facts = { field: 'kingAttitude', limit: 100 };
  assert.throws(() => restoreGame(JSON.stringify(adored)), { code: 'damaged-save', facts });
});
