import { cpuTime, createGame, interleave, ratio, sum } from '../measure.js';

const TURN_LIMIT = 5000;

/** A game among four `hard` dukes, with castles as dense as on the default map. */
const side = (castles) => (seed) => {
  const growth = Math.sqrt(castles / 16);
  const game = createGame('conquest', {
    seed,
    gridWidth: Math.round(160 * growth),
    gridHeight: Math.round(100 * growth),
    dukes: Array(4).fill('hard'),
    neutrals: castles - 4,
  });
  return { spent: cpuTime(() => game.step(TURN_LIMIT)), turns: game.turn };
};

const perTurn = (games) =>
  (1000 * sum(games.map(({ spent }) => spent))) / sum(games.map(({ turns }) => turns));

export default async function () {
  const [few, many] = (await interleave(3, [side(50), side(500)])).map(perTurn);
  return [ratio('A turn with 500 castles and `hard` NPCs, against 50', many, few, 'µs', { most: 15 })];
}
