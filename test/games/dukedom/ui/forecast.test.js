import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GameStore } from '../../../../src/runtime/game-store.ts';
import { previewPlan } from '../../../../src/games/dukedom/rules/plan.ts';
import { toll } from '../../../../src/games/dukedom/rules/war.ts';
import { odds } from '../../../../src/games/dukedom/ui/forecast.ts';
import { Panels } from '../../../../src/games/dukedom/ui/panels.ts';
import { Planner } from '../../../../src/games/dukedom/ui/planner.ts';
import { WARNING_LEVELS, warningsOf } from '../../../../src/games/dukedom/ui/warnings.ts';
import { calm, fightOn, plan, rivals } from '../rules/support.js';

const storeOf = (game) => new GameStore(game, { realTime: false, spectate: false });
const newPlanner = (changes) => new Planner(storeOf(calm(changes)));

/** The same game as a later visit finds it. */
function reopened(game, { extras }) {
  const store = storeOf(game);
  store.extras.set(JSON.parse(JSON.stringify(extras.values$.value)));
  return store;
}

function warnings(snapshot, changes, attack = null) {
  const preview = previewPlan(snapshot, { food: 1300, plant: 400, ...changes });
  return warningsOf(snapshot, preview, attack).map(({ name, defeat }) =>
    defeat ? `${name} ${defeat}` : name,
  );
}

function forecast(snapshot, changes, attack = null) {
  const [warning] = warnings(snapshot, changes, attack);
  return [WARNING_LEVELS[warning], warning];
}

test('a refused amount is forecast as what its field held before, and the rest of the plan stays', () => {
  for (const keys of [['-', '-5'], ['130', '13', '1', ''], ['9', '99', '999', '9999'], ['2.5']]) {
    const planner = newPlanner();
    planner.setText('plant', '380', 'en');
    const before = planner.preview;
    for (const text of keys) planner.setText('food', text, 'en');
    assert.deepEqual(planner.preview, { ...before, faults: ['food'] }, keys.join());
  }
});

test('a typed amount stands in for refused text once its field has been selected again', () => {
  const planner = newPlanner();
  planner.setText('food', '1,400', 'en');
  planner.acceptText('food');
  planner.setText('food', '-5', 'en');
  assert.equal(planner.preview.amounts.food, 1400);
});

test('land given away, or too little sown, is never called safe, however full the granary', () => {
  const rich = calm({ grain: 9000, sellPrice: 10 }).snapshot();
  const warning = (changes) => forecast(rich, changes);
  assert.deepEqual(warning({}), ['safe', 'safe']);
  assert.deepEqual(warning({ sell: 40 }), ['safe', 'safe']);
  assert.deepEqual(warning({ sell: rich.land }), ['danger', 'giveaway']);
  assert.deepEqual(warning({ plant: 10 }), ['warning', 'barren']);
  assert.deepEqual(warning({ plant: 0 }), ['danger', 'unsown']);
});

test('the losses that are forecast are those of the battle', () => {
  for (const strength of [10, 44, 90, 121]) {
    const game = calm({ rivals: rivals(strength) });
    plan(game, { attack: 0 });
    const { result, lost } = fightOn(game).report.war;
    assert.deepEqual([result, lost], ['won', toll(strength)]);
  }
});

test('a rival whose defeat may cost over half the army is not called weaker, and attacking him warns', () => {
  const verdicts = [75, 76, 150, 151, 171].map((high) => odds(100, { low: high - 20, high }));
  assert.deepEqual(verdicts, ['weaker', 'costly', 'costly', 'even', 'stronger']);
  const snapshot = calm({ rivals: rivals(100) }).snapshot();
  assert.deepEqual(forecast(snapshot, {}, 0), ['danger', 'slaughter']);
});

test('a plan that ends the reign is named so, before all else', () => {
  const start = calm().snapshot();
  assert.deepEqual(warnings(start, { food: 300 }), ['ends revolt', 'starve']);
  assert.deepEqual(warnings(start, {}, 'king').slice(0, 2), ['hopeless deserted', 'treason']);
  assert.deepEqual(warnings(calm({ kingAttitude: 4, disgraced: true }).snapshot(), {}), ['ends banished']);
  assert.deepEqual(warnings(calm({ kingAttitude: 4 }).snapshot(), {}), ['banishment']);
  assert.deepEqual(warnings(calm({ age: 64 }).snapshot(), {}), ['ends old-age']);
});

test('a few who starve now hide neither an empty field nor land given away', () => {
  const poor = calm({ grain: 1250, sellPrice: 0 }).snapshot();
  assert.deepEqual(warnings(poor, { sell: 10 }), ['unsown', 'likely', 'starve', 'giveaway']);
});

test('a year opens with the usual plan, unless that is ruinous', () => {
  assert.equal(newPlanner().amended, false);
  // With a poor offer for land, the seed can come only out of the food.
  for (const sellPrice of [0, 4, 11]) {
    const { amended, preview } = newPlanner({ grain: 1100, sellPrice });
    assert.ok(
      amended && preview.amounts.plant > 100 && preview.next.expected > 0.9 * preview.next.need,
      `${sellPrice}`,
    );
  }
  const disgrace = newPlanner({ kingAttitude: 4, disgraced: true });
  assert.ok(disgrace.amended && disgrace.warnings.every(({ defeat }) => !defeat));
});

test('the plan and the open panels are kept with the game, for their own year only', () => {
  const game = calm();
  const store = storeOf(game);
  const [planner, panels] = [new Planner(store), new Panels(store)];
  planner.setAmount('food', 1500);
  planner.setText('food', 'x', 'en');
  planner.setText('buy', '12', 'en');
  planner.toggleAttack(1);
  panels.showGroup('war');
  panels.showReport('state');
  const again = new Planner(reopened(game, store));
  assert.deepEqual([again.draft, again.preview], [planner.draft, planner.preview]);
  assert.deepEqual(new Panels(reopened(game, store)).open, panels.open);

  const later = calm();
  plan(later);
  assert.ok(new Planner(reopened(later, store)).untouched);
  assert.equal(new Panels(reopened(later, store)).open.report, null);
});

test('a damaged plan or panel in storage is passed over', () => {
  for (const junk of [null, 7, 'x', [], { food: { amount: 'x' }, plant: 3 }]) {
    const store = storeOf(calm());
    const note = { turn: 0, entries: junk, attack: junk, group: junk, report: junk, charts: junk };
    store.extras.set({ plan: note, panels: note });
    assert.deepEqual(new Planner(store).draft, newPlanner().draft);
    assert.deepEqual(new Panels(store).open, { group: 'fields', report: null, charts: false });
  }
});
