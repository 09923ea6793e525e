import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../../src/engine.ts';

for (const [owned, soonest, latest] of [
  [1, 25, 50],
  [4, 6, 12],
]) {
  test(`a classic NPC that holds ${owned} of the castles trains every ${soonest} to ${latest} turns`, () => {
    const castles = Array.from({ length: owned }, (_, id) => ({ x: 20 * id, y: 10, owner: 0, gold: 1e7 }));
    // The only other castle is too far to be reached in time.
    castles.push({ x: 9000, y: 9000 });
    const game = createGame('conquest', {
      seed: 'a',
      dukes: ['classic'],
      gridWidth: 9999,
      gridHeight: 9999,
      castles,
    });
    game.step(4000);
    const { commands } = JSON.parse(game.serialize()).replay;
    const turns = commands.filter(([, { type }]) => type === 'train').map(([turn]) => turn);
    const waits = turns.map((turn, index) => turn - (turns[index - 1] ?? 0));
    assert.deepEqual([Math.min(...waits), Math.max(...waits)], [soonest, latest]);
  });
}
