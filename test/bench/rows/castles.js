import { cpuTime, createGame, interleave, ratio, sum } from '../measure.js';

/** Four dukes of a level, and castles as dense as on the default map. */
function randomMap(level, castles, seed) {
  const growth = Math.sqrt(castles / 16);
  const size = { gridWidth: Math.round(160 * growth), gridHeight: Math.round(100 * growth) };
  return { seed, ...size, dukes: Array(4).fill(level), neutrals: castles - 4 };
}

/** The same map with a quarter for each duke, so that every castle has to be thought about from the start. */
function sharedOut(npc, count, seed) {
  const options = randomMap(npc, count, seed);
  const { castles } = createGame('conquest', options).snapshot();
  const quarter = (x, y) => Number(2 * x > options.gridWidth) + 2 * Number(2 * y > options.gridHeight);
  return {
    ...options,
    castles: castles.map(({ x, y, door, level }) => ({ x, y, door, level, owner: quarter(x, y) })),
  };
}

const perTurn = (games) =>
  (1000 * sum(games.map(({ spent }) => spent))) / sum(games.map(({ turns }) => turns));

async function compare(measure, map, level, turns) {
  const side = (castles) => (seed) => {
    const game = createGame('conquest', map(level, castles, seed));
    return { spent: cpuTime(() => game.step(turns)), turns: game.turn };
  };
  const [few, many] = (await interleave(3, [side(50), side(500)])).map(perTurn);
  return ratio(measure, many, few, 'µs', { most: 15 });
}

export default async () => [
  await compare('A turn with 500 castles and `hard` NPCs, against 50', randomMap, 'hard', 5000),
  await compare('The same, with every castle owned from the start', sharedOut, 'hard', 1000),
  await compare('A turn with 500 castles and `master` NPCs, against 50', randomMap, 'master', 2000),
  await compare('The same, with every castle owned from the start', sharedOut, 'master', 600),
];
