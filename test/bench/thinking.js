// What a turn of hard NPCs costs, the rules included: `node --import tsx test/bench/thinking.js`.
import { createGame } from '../../src/engine.ts';

/** A game repeats exactly, so each turn's quickest run is the one that other programs disturbed least. */
const RUNS = 3;

/** Milliseconds a turn, over whole games that are cut short at `turns`. */
function time(options, seeds, turns) {
  const costs = [];
  for (let seed = 0; seed < seeds; seed++) {
    const best = [];
    for (let run = 0; run < RUNS; run++) {
      const game = createGame('conquest', { seed, dukes: Array(4).fill('hard'), ...options });
      for (let turn = 0; !game.over && turn < turns; turn++) {
        const start = performance.now();
        game.step();
        best[turn] = Math.min(best[turn] ?? Infinity, performance.now() - start);
      }
    }
    costs.push(...best);
  }
  costs.sort((a, b) => a - b);
  const mean = costs.reduce((a, b) => a + b) / costs.length;
  return { mean, 'all but 1 in 1,000': costs[Math.floor(0.999 * costs.length)], worst: costs.at(-1) };
}

/** Ten times the castles on ten times the land, shared out from the start so that all of them are in play. */
function war(columns, rows) {
  const castles = Array.from({ length: columns * rows }, (_, id) => {
    const [column, row] = [id % columns, Math.floor(id / columns)];
    return {
      x: 7 + 30 * column + ((id * 7) % 13),
      y: 7 + 30 * row + ((id * 5) % 11),
      door: ['north', 'east', 'south', 'west'][id % 4],
      owner: Number(column >= columns / 2) + 2 * Number(row >= rows / 2),
      level: 1 + (id % 5),
    };
  });
  return { castles, gridWidth: 30 * columns + 7, gridHeight: 30 * rows + 7 };
}

const rows = {
  'default map': time({}, 5, 1000),
  '50 castles, random': time({ neutrals: 46, gridWidth: 280, gridHeight: 180 }, 2, 1000),
  '500 castles, random': time({ neutrals: 496, gridWidth: 885, gridHeight: 570 }, 1, 1000),
  '50 castles, all at war': time(war(10, 5), 1, 400),
  '500 castles, all at war': time(war(25, 20), 1, 400),
};
console.table(rows);
for (const map of ['random', 'all at war']) {
  const ratio = rows[`500 castles, ${map}`].mean / rows[`50 castles, ${map}`].mean;
  console.log(`500 castles against 50, ${map}: ×${ratio.toFixed(1)}`);
}
