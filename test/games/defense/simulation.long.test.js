import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TURN_MS } from '../../../src/games/defense/rules/kinds.ts';
import { playCampaign } from '../../../src/games/defense/trials.ts';

test('the advisor finishes the campaign on what it earns, each mission in 4 to 12 minutes', () => {
  const ends = playCampaign('test', 'normal').map(({ end }) => end);
  assert.deepEqual(
    ends.map(({ outcome }) => outcome),
    Array(9).fill('won'),
  );
  for (const { turn } of ends) assert.ok(turn * TURN_MS >= 4 * 60_000 && turn * TURN_MS <= 12 * 60_000);
});
