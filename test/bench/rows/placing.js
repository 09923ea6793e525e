import { cpuTime, createGame, interleave, median, ratio } from '../measure.js';

const side = (cells) => (seed) =>
  cpuTime(() => createGame('conquest', { seed, gridWidth: cells, gridHeight: cells, neutrals: 496 }));

export default async function () {
  const [small, large] = (await interleave(21, [side(1000), side(10_000)])).map(median);
  return [
    ratio('Placing 500 castles on 10,000×10,000, against 1,000×1,000', large, small, 'ms', { most: 2 }),
  ];
}
