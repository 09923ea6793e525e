import type { Cell } from './commands.ts';
import { CELL, GROUND } from './kinds.ts';
import type { Mover, Point } from './view.ts';

type Rows = readonly string[];

export const middle = ({ x, y }: Cell): Point => ({ x: x * CELL + CELL / 2, y: y * CELL + CELL / 2 });
export const cellOf = ({ x, y }: Point): Cell => ({ x: (x / CELL) | 0, y: (y / CELL) | 0 });
export const placeOf = ({ x, y }: Point): Point => ({ x, y });
export const sameCell = (a: Cell, b: Cell) => a.x === b.x && a.y === b.y;

/** Cells are numbered in reading order. */
export const indexOf = (map: Rows, { x, y }: Cell) => y * map[0].length + x;
export const indexAt = (map: Rows, { x, y }: Point) => ((y / CELL) | 0) * map[0].length + ((x / CELL) | 0);
export const cellAt = ([{ length }]: Rows, index: number): Cell => ({
  x: index % length,
  y: (index / length) | 0,
});

export const cellsOf = (map: Rows, letter: string): Cell[] =>
  map.flatMap((row, y) => [...row].flatMap((ground, x) => (ground === letter ? { x, y } : [])));

export const isWalkable = (ground?: string) => !!ground && ground !== GROUND.wild && ground !== GROUND.water;

/** Square roots, unlike powers, round alike in every browser. */
export const distance = (a: Point, b: Point) =>
  Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)) | 0;

/** Takes one straight step, no further than the goal. */
export function stepTowards(mover: Mover, goal: Point, pace: number) {
  const share = Math.min(1, pace / (distance(mover, goal) || 1));
  // `| 0` turns -0 into 0, which is what a saved game would restore.
  mover.dx = Math.round((goal.x - mover.x) * share) | 0;
  mover.dy = Math.round((goal.y - mover.y) * share) | 0;
  mover.x += mover.dx;
  mover.y += mover.dy;
}

/** The first item with the lowest rank. One that ranks as `Infinity` is never chosen. */
export function minBy<T>(items: readonly T[], rank: (item: T) => number): T | undefined {
  let found: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const value = rank(item);
    if (value < lowest) {
      found = item;
      lowest = value;
    }
  }
  return found;
}
