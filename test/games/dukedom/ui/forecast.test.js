import assert from 'node:assert/strict';
import { test } from 'node:test';
import { previewPlan } from '../../../../src/games/dukedom/rules/plan.ts';
import { toll } from '../../../../src/games/dukedom/rules/war.ts';
import { Draft } from '../../../../src/games/dukedom/ui/draft.ts';
import { odds, omen } from '../../../../src/games/dukedom/ui/outlook.ts';
import { calm, fightOn, plan, rivals } from '../rules/support.js';

const now = calm().snapshot();

test('a refused amount is forecast as what its field held before, and the rest of the plan stays', () => {
  for (const keys of [['-', '-5'], ['130', '13', '1', ''], ['9', '99', '999', '9999'], ['2.5']]) {
    const draft = new Draft();
    draft.type('plant', '380', 'en');
    const before = draft.preview(now);
    for (const text of keys) draft.type('food', text, 'en');
    assert.deepEqual(draft.preview(now), { ...before, faults: ['food'] }, keys.join());
  }
});

test('a typed amount is the good one once its field is taken up again', () => {
  const draft = new Draft();
  draft.type('food', '1,400', 'en');
  draft.keep('food');
  draft.type('food', '-5', 'en');
  assert.equal(draft.preview(now).amounts.food, 1400);
});

test('land given away, or too little sown, is never called safe, however full the granary', () => {
  const rich = calm({ grain: 9000, sellPrice: 10 }).snapshot();
  const warning = (changes) => omen(rich, previewPlan(rich, { food: 1300, plant: 400, ...changes }), null);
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
  const view = calm({ rivals: rivals(100) }).snapshot();
  assert.deepEqual(omen(view, previewPlan(view, { food: 1300, plant: 400 }), 0), ['danger', 'slaughter']);
});
