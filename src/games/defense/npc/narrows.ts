import type { Cell } from '../rules/commands.ts';
import { BLOCKED, flowTo } from '../rules/flow.ts';
import { cellAt, cellsOf, indexOf } from '../rules/ground.ts';
import { GROUND } from '../rules/kinds.ts';

/** Lines are looked for up to this many steps from the castle. */
const FURTHEST = 6;
/** The most cells that are worth walling up. */
const WIDEST = 7;

/** The lines of cells that would each shut every way to the castle, narrowest first. */
export function narrows(map: readonly string[]): Cell[][] {
  const ground = map.join('');
  const entries = cellsOf(map, GROUND.entry);
  const { steps } = flowTo(map, cellsOf(map, GROUND.castle), () => 1);
  const furthest = Math.min(FURTHEST, ...entries.map((entry) => steps[indexOf(map, entry)] - 1));
  const lines: Cell[][] = [];
  for (let away = furthest; away > 0; away--) {
    // Every way crosses the cells at one distance. Only those that an enemy can come to first need a wall.
    const { cost } = flowTo(map, entries, (index) => (steps[index] === away ? BLOCKED : 1));
    const line = [...steps.keys()].filter((index) => steps[index] === away && cost[index] < 2 * BLOCKED);
    const takesWalls = line.every((index) => ground[index] === GROUND.open || ground[index] === GROUND.road);
    if (takesWalls && line.length && line.length <= WIDEST)
      lines.push(line.map((index) => cellAt(map, index)));
  }
  return lines.sort((a, b) => a.length - b.length);
}
