import assert from 'node:assert/strict';
import { cpuTime, interleave, median, ratio, restoreGame } from '../measure.js';
import { marching, marchingGame } from '../marching-game.js';

const TURNS = 800;
const GAMES = 5;

/** Microseconds a turn, over turns in which every troop is on the road. */
function side(troops, orders) {
  const save = marchingGame({ troops, orders, width: 10_000, height: 1000 }).serialize();
  return () => {
    const games = Array.from({ length: GAMES }, () => restoreGame(save));
    globalThis.gc();
    const spent = cpuTime(() => games.forEach((game) => game.step(TURNS)));
    assert.equal(marching(games[0].snapshot()), troops);
    return (1000 * spent) / TURNS / GAMES;
  };
}

export default async function () {
  const [few, many, bands] = (await interleave(9, [side(1000), side(100_000), side(100_000, 100)])).map(
    median,
  );
  return [
    ratio('A turn with 100,000 troops marching, against 1,000', many, few, 'µs', { most: 3 }),
    ratio('The same, with the 100,000 sent in 2,500 separate orders', bands, few, 'µs'),
  ];
}
