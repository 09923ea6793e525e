import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, previewPlan } from '../../../../src/engine.ts';
import { FIELDS } from '../../../../src/games/dukedom/rules/codes.ts';
import { calm, line, plan, refusal, seeds, span } from './support.js';

test('a reign starts with land, grain and 100 peasants, and only commands move it', () => {
  const game = createGame('dukedom', { seed: 1, name: ' Aude ' });
  game.step(5);
  const { turn, peasants, land, grain, lastYield, name } = game.snapshot();
  assert.deepEqual([turn, peasants, lastYield, name], [0, 100, null, 'Aude']);
  assert.ok(land > 0 && grain > 0);
  assert.throws(() => createGame('dukedom', { difficulty: 'classic' }), /difficulty/);
});

test('13 bushels feed a peasant; with less some starve and resent it; 26 please them a little', () => {
  const after = (food) => plan(calm(), { food });
  const years = [1300, 1299, 650, 2600, 3000].map(after);
  assert.deepEqual(
    years.map((view) => line(view, 'peasants', 'starved')),
    [0, -1, -50, 0, 0],
  );
  assert.deepEqual(
    years.map((view) => view.peasantAttitude),
    [60, 59, 20, 64, 64],
  );
});

test('a peasant plants up to 4 acres, and an acre takes 2 bushels of seed', () => {
  assert.equal(line(plan(calm(), { plant: 400 }), 'grain', 'seed'), -800);
  assert.equal(refusal(calm(), { food: 1300, plant: 401 }), 'bad-plant');
  assert.equal(refusal(calm(), { food: 1300, service: 10, plant: 361 }), 'bad-plant');
  assert.equal(refusal(calm({ land: 50 }), { food: 1300, plant: 51 }), 'bad-plant');
  assert.equal(refusal(calm({ grain: 1400 }), { food: 1300, plant: 51 }), 'bad-plant');
});

test('an acre yields 6 to 14, costs 5 to 24 and sells for 0 to 19', () => {
  const years = seeds(600).map((seed) => plan(calm({ seed })));
  assert.deepEqual(span(years.map((view) => view.lastYield)), [6, 14]);
  assert.deepEqual(span(years.map((view) => view.buyPrice)), [5, 24]);
  assert.deepEqual(span(years.map((view) => view.sellPrice)), [0, 19]);
  for (const view of years) assert.equal(line(view, 'grain', 'harvest'), 400 * view.lastYield);
});

test('a catastrophe cuts the harvest far below 6 an acre, but not the yield that is told', () => {
  const view = plan(calm({ numbers: { catastropheChance: 100, maxYield: 6 } }));
  assert.ok(view.report.catastrophe && line(view, 'grain', 'catastrophe') < -800);
  assert.equal(view.lastYield, 6);
});

test('land is bought as far as the granary pays', () => {
  const game = calm({ grain: 1000, buyPrice: 10 });
  assert.equal(refusal(game, { buy: 101 }), 'bad-buy');
  const view = plan(game, { buy: 100, food: 0 });
  assert.deepEqual([view.land, line(view, 'grain', 'bought')], [540, -1000]);
});

test('the offer falls as more is sold, is shown beforehand, and never makes a round trip pay', () => {
  const game = calm({ buyPrice: 15, sellPrice: 10 });
  const offers = [1, 50, 100, 440].map((sell) => previewPlan(game.snapshot(), { sell }).offer);
  assert.deepEqual(offers, [10, 8, 6, 0]);
  const view = plan(game, { sell: 50, buy: 50 });
  assert.deepEqual([line(view, 'grain', 'sold'), line(view, 'grain', 'bought')], [400, -750]);
});

test('a tenth of the grain may be wagered, at even odds', () => {
  assert.equal(refusal(calm(), { wager: 361 }), 'bad-wager');
  const results = seeds(300).map((seed) => line(plan(calm({ seed }), { wager: 360 }), 'grain', 'wager'));
  assert.deepEqual(new Set(results), new Set([360, -360]));
  assert.ok(Math.abs(results.filter((won) => won > 0).length - 150) < 25);
});

test('upkeep goes by the peasant, and tax by the acre and the harvest; arrears cost goodwill', () => {
  const view = plan(calm({ numbers: { minYield: 10, maxYield: 10 } }));
  assert.deepEqual([line(view, 'grain', 'upkeep'), line(view, 'grain', 'tax')], [-100, -(220 + 320)]);
  const broke = plan(calm({ grain: 1300 }));
  assert.deepEqual([broke.grain, broke.kingAttitude, broke.peasantAttitude], [0, 52, 52]);
  assert.deepEqual(
    broke.messages.slice(0, 3).map(({ code }) => code),
    ['famine', 'tax-unpaid', 'upkeep-unpaid'],
  );
});

test('the peasants’ attitude sets how many move in, while there is room', () => {
  const newcomers = (changes) => line(plan(calm(changes)), 'peasants', 'newcomers');
  assert.deepEqual(
    [20, 60, 100].map((peasantAttitude) => newcomers({ peasantAttitude })),
    [0, 2, 5],
  );
  assert.equal(newcomers({ peasantAttitude: 100, land: 299 }), 0);
});

test('service and gifts raise the King’s attitude', () => {
  const attitudes = [{}, { service: 10 }, { gift: 500 }].map((changes) => plan(calm(), changes).kingAttitude);
  assert.deepEqual(attitudes, [61, 71, 66]);
});

test('messages inform, warn of a trend, then tell of danger', () => {
  const levels = [60, 25, 10].map((kingAttitude) => plan(calm({ kingAttitude })).messages[0].level);
  assert.deepEqual(levels, ['notice', 'warning', 'danger']);
});

test('the preview sees a famine coming', () => {
  const view = calm({ grain: 2100 }).snapshot();
  const famine = (plant) => previewPlan(view, { food: 1300, plant }).famine;
  assert.deepEqual([0, 150, 400].map(famine), ['likely', 'possible', null]);
});

test('a bad command is refused by name and changes nothing', () => {
  const game = calm();
  const before = game.serialize();
  for (const field of FIELDS)
    for (const amount of [-1, 0.5, '', '3', null, NaN, 1e9, {}])
      assert.equal(refusal(game, { [field]: amount }), `bad-${field}`);
  for (const attack of [-1, 4, '0', 'length', {}]) assert.equal(refusal(game, { attack }), 'bad-attack');
  assert.equal(refusal(game, { type: 'toString' }), 'unknown-command');
  assert.equal(refusal(game, { type: 'fight' }), 'awaiting-plan');
  assert.equal(game.serialize(), before);
});

for (const [cause, start, changes] of [
  ['old-age', { age: 64 }, {}],
  ['banished', { kingAttitude: 5, grain: 1300 }, {}],
  ['revolt', { peasantAttitude: 10 }, { food: 650 }],
  ['deserted', { peasants: 10 }, { food: 129 }],
]) {
  test(`a reign is lost as "${cause}"`, () => {
    const game = calm(start);
    const { ending, outcome, status } = plan(game, changes);
    assert.deepEqual([ending, outcome, status], [cause, 'lost', 'over']);
    assert.deepEqual([refusal(game, {}), game.suggest()], ['game-over', null]);
  });
}
