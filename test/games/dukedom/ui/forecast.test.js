import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BehaviorSubject } from 'rxjs';
import { previewPlan } from '../../../../src/games/dukedom/rules/plan.ts';
import { toll } from '../../../../src/games/dukedom/rules/war.ts';
import { gravestWarning, odds, WARNING_LEVELS } from '../../../../src/games/dukedom/ui/forecast.ts';
import { Planner } from '../../../../src/games/dukedom/ui/planner.ts';
import { calm, fightOn, plan, rivals } from '../rules/support.js';

const newPlanner = () => new Planner({ snapshot$: new BehaviorSubject(calm().snapshot()) });

function forecast(snapshot, changes, attack = null) {
  const preview = previewPlan(snapshot, { food: 1300, plant: 400, ...changes });
  const warning = gravestWarning(snapshot, preview, attack);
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
  assert.deepEqual(warning({ plant: 0 }), ['warning', 'barren']);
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
