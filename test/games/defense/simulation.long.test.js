import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readFlags } from '../../../src/cli/flags.ts';
import { isMet } from '../../../src/cli/report.ts';
import { TURN_MS } from '../../../src/games/defense/rules/kinds.ts';
import { defenseSimulation } from '../../../src/games/defense/simulation.ts';
import { playCampaign } from '../../../src/games/defense/trials.ts';

test('the advisor finishes the campaign on what it earns, each mission in 4 to 12 minutes', () => {
  const ends = playCampaign('test', 'normal').map(({ end }) => end);
  assert.deepEqual(
    ends.map(({ outcome }) => outcome),
    Array(9).fill('won'),
  );
  for (const { turn } of ends) assert.ok(turn * TURN_MS >= 4 * 60_000 && turn * TURN_MS <= 12 * 60_000);
});

test('hard beats the rotations, and the advisor needs walls, recruits and powers to beat it', async () => {
  const { flags } = readFlags(['--only-hard', '--seed', 'test'], defenseSimulation.flags);
  let last;
  const { data, targets } = await defenseSimulation.run({
    players: [],
    flags,
    progress: (...counts) => (last = counts),
  });
  assert.deepEqual([Object.keys(data), last, targets.length], [['games', 'seed', 'hard'], [54, 54], 6]);
  assert.deepEqual(
    targets.filter((target) => !isMet(target)),
    [],
  );
});
