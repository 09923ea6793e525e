import { createGame, figure, sum } from '../measure.js';

const FRAME = 1000 / 60;
const SEEDS = 5;
const REPEATS = 3;

/** Milliseconds for each turn of a game on the default map. */
function timeTurns(level, seed) {
  const game = createGame('conquest', { seed, dukes: Array(4).fill(level) });
  const times = [];
  while (!game.over && game.turn < 10_000) {
    const start = performance.now();
    game.step();
    times.push(performance.now() - start);
  }
  return times;
}

function line(level) {
  const games = Array.from({ length: SEEDS }, (_, seed) =>
    Array.from({ length: REPEATS }, () => timeTurns(level, seed)),
  );
  // A game repeats exactly, so a turn's quickest time is its cost without other programs' interruptions.
  const times = games.flatMap((runs) => runs[0].map((_, turn) => Math.min(...runs.map((run) => run[turn]))));
  const worst = times.reduce((a, b) => Math.max(a, b));
  const first = Math.max(...games[0][0]);
  return {
    measure: `A turn of four \`${level}\` NPCs on the default map`,
    sides: `mean ${figure((1000 * sum(times)) / times.length)} µs; worst of the first game, as timed, ${figure(first)} ms`,
    result: `worst ${figure(worst)} ms`,
    target: 'within a frame',
    met: worst < FRAME,
  };
}

// `hard` goes first, so that its first game meets code that is not yet compiled.
export default () => ['hard', 'normal', 'easy'].map(line);
