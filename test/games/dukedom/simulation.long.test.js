import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isMet } from '../../../src/cli/report.ts';
import { dukedomSimulation } from '../../../src/games/dukedom/simulation.ts';

// With far fewer seeds, chance alone would miss a target whenever the deck changed.
test('every balance target of dukedom is met over 500 seeds', async () => {
  const unset = () => undefined;
  const flags = { whole: () => 500, text: unset, keyword: unset };
  const { targets } = await dukedomSimulation.run({ players: [], flags, progress: unset });
  assert.equal(targets.length, 8);
  assert.deepEqual(
    targets.filter((target) => !isMet(target)),
    [],
  );
});
