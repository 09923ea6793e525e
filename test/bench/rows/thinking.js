import { savingAdvice } from '../../../src/games/conquest/help/saving-advice.ts';
import { createGame, figure, sum } from '../measure.js';

const MEAN_LIMIT = 2;
const WORST_LIMIT = 16;
const HINT_LIMIT = 5;
const SEEDS = 5;
const REPEATS = 3;
const ALL_TRAINING = { manages: () => true, savingFor: () => undefined };

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Milliseconds for each turn of a game on the default map. */
function timeTurns(level, seed) {
  const game = createGame('conquest', { seed, dukes: Array(4).fill(level) });
  const times = [];
  while (!game.over && game.turn < 10_000) times.push(timed(() => game.step()));
  return times;
}

function line(level) {
  const games = Array.from({ length: SEEDS }, (_, seed) =>
    Array.from({ length: REPEATS }, () => timeTurns(level, seed)),
  );
  // A game repeats exactly, so a turn's quickest time is its cost without other programs' interruptions.
  const times = games.flatMap((runs) => runs[0].map((_, turn) => Math.min(...runs.map((run) => run[turn]))));
  const worst = times.reduce((a, b) => Math.max(a, b));
  const mean = sum(times) / times.length;
  const first = Math.max(...games[0][0]);
  return {
    measure: `A turn of four \`${level}\` NPCs on the default map`,
    sides: `mean ${figure(1000 * mean)} µs; worst of the first game, as timed, ${figure(first)} ms`,
    result: `worst ${figure(worst)} ms`,
    target: 'mean under 2 ms, worst under 16 ms',
    met: mean < MEAN_LIMIT && worst < WORST_LIMIT,
  };
}

/** A hint in every tenth turn of games that the advisor plays, each at the quickest of a few askings. */
function hints() {
  const times = [];
  for (let seed = 0; seed < SEEDS; seed++) {
    const game = createGame('conquest', { seed, rules: seed % 2 ? 'siege' : 'original' });
    const hint = () => game.suggest() ?? savingAdvice(game.snapshot(), ALL_TRAINING);
    for (; !game.snapshot().outcome && game.turn < 10_000; game.step(10)) {
      times.push(Math.min(...Array.from({ length: REPEATS }, () => timed(hint))));
      for (let order = game.suggest(); order; order = game.suggest()) game.dispatch(order);
    }
  }
  const worst = Math.max(...times);
  return {
    measure: 'A hint on the default map',
    sides: `mean ${figure((1000 * sum(times)) / times.length)} µs`,
    result: `worst ${figure(worst)} ms`,
    target: 'within 5 ms',
    met: worst < HINT_LIMIT,
  };
}

// `master` goes first, so that its first game meets code that is not yet compiled.
export default () => [...['master', 'hard', 'normal', 'easy'].map(line), hints()];
