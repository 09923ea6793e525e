import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../src/engine.ts';
import { score as conquest } from '../../src/games/conquest/rules/score.ts';
import { score as dukedom } from '../../src/games/dukedom/rules/score.ts';
import { score as quest } from '../../src/games/quest/rules/score.ts';

const endOf = (mode, changes) => ({ ...createGame(mode, { seed: 'a' }).snapshot(), ...changes });

for (const [mode, score, expected] of [
  ['conquest', conquest, [999_990, 999_980, 500_001, 499_999, 20, 10]],
  ['dukedom', dukedom, [990, 980, 501, 499, 20, 10]],
]) {
  test(`${mode} ranks a quick win over a slow one, and that over a slow defeat and a quick one`, () => {
    const scores = (outcome, turns) => turns.map((turn) => score(endOf(mode, { outcome, turn })));
    assert.deepEqual([...scores('won', [10, 20, 1e9]), ...scores('lost', [1e9, 20, 10])], expected);
  });
}

test('quest ranks a win by its rounds, and a defeat below it by its keys and then the monsters slain', () => {
  const { totals } = endOf('quest');
  const won = (rounds) => quest(endOf('quest', { outcome: 'won', totals: { ...totals, rounds } }));
  const lost = (keys, goblin) => {
    const wins = { ...totals.wins, goblin, vampire: 1 };
    return quest(endOf('quest', { outcome: 'lost', keys, totals: { ...totals, wins } }));
  };
  assert.deepEqual(
    [won(60), won(1e9), lost(['goblin', 'skeleton', 'vampire'], 1e9), lost(['goblin'], 1), lost([], 30)],
    [9940, 5000, 3999, 1002, 31],
  );
});
