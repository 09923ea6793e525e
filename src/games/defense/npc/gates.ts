import type { Cell, DefenseCommand } from '../rules/commands.ts';
import { sameCell } from '../rules/ground.ts';
import { buildingOn } from '../rules/quote.ts';
import { sturdinessOf } from '../rules/stats.ts';
import type { BuildingView, DefenseSnapshot } from '../rules/view.ts';
import { narrows } from './narrows.ts';
import { isGate, isLegal } from './queries.ts';

/** The line is raised by a level each time that this many waves are beaten. */
const WAVES_PER_LEVEL = 2;

/**
 * The cells that the advisor shuts with a gate and walls, to stop an onslaught's charge. Where enemies do not charge
 * there are none, since towers along an open road then do more than towers around a gate.
 */
export function gateLine(view: DefenseSnapshot): Cell[] {
  const { numbers, bonus, unlocked, map } = view;
  if (!numbers.onslaught || !unlocked.includes('gate')) return [];
  const lines = narrows(map);
  // Enemies batter the weakest part of a line, and that must be the gate, where the army waits.
  const gate = sturdinessOf(numbers, bonus, { kind: 'gate', levels: {} });
  const outlastsGate = (cell: Cell) => (buildingOn(view, cell)?.maxHp ?? Infinity) > gate;
  const begun = lines.find((line) => line.some((cell) => isGate(view, cell)));
  return begun ?? lines.find((line) => line.every(outlastsGate)) ?? [];
}

/** Repairs and levels for a finished line. Its walls come first, so that the gate stays its weakest part. */
function* upkeepOf(view: DefenseSnapshot, parts: BuildingView[]): Generator<DefenseCommand> {
  for (const kind of ['wall', 'gate']) {
    for (const { id, levels } of parts.filter((part) => part.kind === kind)) {
      yield { type: 'repair', id };
      if (levels.level! < Math.floor(view.wave / WAVES_PER_LEVEL))
        yield { type: 'upgrade', id, line: 'level' };
    }
  }
}

function worksOn(view: DefenseSnapshot, line: Cell[]): DefenseCommand[] {
  const gaps = line.filter((cell) => !buildingOn(view, cell));
  if (!line.some((cell) => isGate(view, cell))) {
    const crossings = view.routes.flat().filter((step) => gaps.some((gap) => sameCell(gap, step)));
    return crossings.map((cell) => ({ type: 'build', kind: 'gate', ...cell }));
  }
  if (gaps.length) return gaps.map((cell) => ({ type: 'build', kind: 'wall', ...cell }));
  return [
    ...upkeepOf(
      view,
      line.flatMap((cell) => buildingOn(view, cell) ?? []),
    ),
  ];
}

/** The next step in shutting the enemy's way: a gate where it crosses the line, walls beside it, then their upkeep. */
export const fortify = (view: DefenseSnapshot): DefenseCommand | undefined =>
  worksOn(view, gateLine(view)).find((order) => isLegal(view, order));
