import type { Cell } from './commands.ts';
import { cellAt, cellsOf, indexOf, isWalkable } from './ground.ts';
import { GROUND } from './kinds.ts';
import type { Numbers } from './statistics.ts';

/** For every cell, the cheapest way to a goal. One is shared by all who go there. */
export interface Flow {
  cost: number[];
  /** The cell to step to: -1 at a goal, and where there is no way. */
  next: number[];
  steps: number[];
}

/** Costs more than the longest way round, so that a way leads through a building only if there is no other. */
export const BLOCKED = 1e8;

/** Walls are compared in coarse steps of health, so that not every blow calls for a new flow. */
export const sturdiness = (hp: number) => Math.ceil(hp / 50);

/** `toll` is the cost of crossing a cell that can be walked on. */
export function flowTo(
  map: readonly string[],
  goals: Cell[],
  toll: (index: number, ground: string) => number,
): Flow {
  const ground = map.join('');
  const width = map[0].length;
  const filled = (value: number) => Array<number>(ground.length).fill(value);
  const cost = filled(Infinity);
  const next = filled(-1);
  const steps = filled(0);
  const queued = filled(0);
  const queue = goals.map((goal) => indexOf(map, goal));
  for (const goal of queue) cost[goal] = 0;
  for (const from of queue) {
    queued[from] = 0;
    const x = from % width;
    for (const to of [x ? from - 1 : -1, x < width - 1 ? from + 1 : -1, from - width, from + width]) {
      const total = isWalkable(ground[to]) && cost[from] + toll(to, ground[to]);
      if (!total || total >= cost[to]) continue;
      cost[to] = total;
      next[to] = from;
      steps[to] = steps[from] + 1;
      if (!queued[to]) queue.push(to);
      queued[to] = 1;
    }
  }
  return { cost, next, steps };
}

/** The way of ground enemies to the castle. */
export function invasion(
  { map, numbers }: { map: readonly string[]; numbers: Numbers },
  buildings: (Cell & { hp: number })[],
): Flow {
  const walls = new Map(buildings.map((building) => [indexOf(map, building), sturdiness(building.hp)]));
  return flowTo(
    map,
    cellsOf(map, GROUND.castle),
    (index, ground) => (walls.get(index) ?? 0) * BLOCKED + (ground === GROUND.road ? 100 : numbers.offRoad),
  );
}

export const routesOf = (map: readonly string[], { next }: Flow): Cell[][] =>
  cellsOf(map, GROUND.entry).map((entry) => {
    const route = [];
    for (let index = indexOf(map, entry); index >= 0; index = next[index]) route.push(cellAt(map, index));
    return route;
  });
