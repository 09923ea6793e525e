import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isMet } from '../../../src/cli/report.ts';
import { questSimulation } from '../../../src/games/quest/simulation.ts';

test('every balance target is met for each hero over 500 seeds', async () => {
  const unset = () => undefined;
  const flags = { whole: unset, text: unset, keyword: unset };
  const { targets } = await questSimulation.run({ players: [], flags, progress: unset });
  assert.equal(targets.length, 15);
  assert.deepEqual(
    targets.filter((target) => !isMet(target)),
    [],
  );
});
