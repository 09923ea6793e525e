import { freeze } from '../../../engine/freeze.ts';
import { CASTLE_SIZE, type Army, type Castle, type Point } from './types.ts';

type Site = Pick<Castle, 'x' | 'y'>;
export type Road = Pick<Army, 'route' | 'distance'>;

const MIDDLE = (CASTLE_SIZE - 1) / 2;
/** One cell of distance outweighs any gain in straightness. */
const CELL_COST = 1 << 24;
/** What a cell as the crow flies adds to a road's cost. */
const STRAIGHTNESS = 16;
const CACHED_ROADS = 2000;
/** With more castles than this in the way, the road is still a shortest one, but need not be the straightest. */
const MANY_OBSTACLES = 128;

export function doorstep({ x, y, door }: Pick<Castle, 'x' | 'y' | 'door'>): Point {
  const offset = (before: string, after: string) =>
    door === before ? -1 : door === after ? CASTLE_SIZE : MIDDLE;
  return [x + offset('west', 'east'), y + offset('north', 'south')];
}

export const cellsBetween = (a: Point, b: Point): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

export const routeLength = (route: Point[]): number =>
  route.slice(1).reduce((sum, point, index) => sum + cellsBetween(route[index], point), 0);

function nearestCell({ x, y }: Site, from: Point): Point {
  const clamp = (value: number, low: number) => Math.max(low, Math.min(low + CASTLE_SIZE - 1, value));
  return [clamp(from[0], x), clamp(from[1], y)];
}

/** The four cells that touch a castle's corners from outside. A shortest road bends only at these. */
const corners = ({ x, y }: Site): Point[] =>
  [x - 1, x + CASTLE_SIZE].flatMap((column): Point[] => [
    [column, y - 1],
    [column, y + CASTLE_SIZE],
  ]);

/** Whether a line enters the square that a castle's `corners` span. It may run along its sides. */
function blocks({ x, y }: Site, a: Point, b: Point): boolean {
  const reach = MIDDLE + 1;
  const ax = a[0] - x - MIDDLE;
  const bx = b[0] - x - MIDDLE;
  if (Math.min(ax, bx) >= reach || Math.max(ax, bx) <= -reach) return false;
  const ay = a[1] - y - MIDDLE;
  const by = b[1] - y - MIDDLE;
  if (Math.min(ay, by) >= reach || Math.max(ay, by) <= -reach) return false;
  return Math.abs(ax * by - ay * bx) < reach * cellsBetween(a, b);
}

/** Distance along rows and columns first, then as the crow flies. Square roots round alike everywhere. */
function cost(a: Point, b: Point, straightness = STRAIGHTNESS): number {
  const across = a[0] - b[0];
  const down = a[1] - b[1];
  return cellsBetween(a, b) * CELL_COST + Math.ceil(straightness * Math.sqrt(across * across + down * down));
}

/** A* from corner to corner of the obstacles. A free cell rings every castle, so there is always a way. */
function routeAround(obstacles: Site[], start: Point, target: Site): Point[] {
  const open = [start, ...obstacles.flatMap(corners)].map((point) => {
    const wall = nearestCell(target, point);
    return {
      point,
      wall,
      // Among many obstacles, a higher estimate keeps A* from trying every road of equal length.
      ahead: cost(point, wall, obstacles.length > MANY_OBSTACLES ? 2 * STRAIGHTNESS : STRAIGHTNESS),
      spent: point === start ? 0 : Infinity,
      before: [] as Point[],
    };
  });
  const blockers = [...obstacles];
  function clear(a: Point, b: Point) {
    const at = blockers.findIndex((obstacle) => blocks(obstacle, a, b));
    // What blocks one line from a corner blocks many, so it is moved forward to be tested sooner.
    if (at > 0) [blockers[at >> 1], blockers[at]] = [blockers[at], blockers[at >> 1]];
    return at < 0;
  }
  for (;;) {
    const best = open.reduce((a, b) => (b.spent + b.ahead < a.spent + a.ahead ? b : a));
    open.splice(open.indexOf(best), 1);
    const route = [...best.before, best.point];
    if (clear(best.point, best.wall)) return [...route, best.wall];
    for (const next of open) {
      const spent = best.spent + cost(best.point, next.point);
      if (spent >= next.spent || !clear(best.point, next.point)) continue;
      next.spent = spent;
      next.before = route;
    }
  }
}

/** The shortest road from a door to a wall. Only castles found to be in the way enter the search. */
export function findRoad(castles: readonly Castle[], from: number, to: number): Road {
  let obstacles: Site[] = [];
  for (;;) {
    const route = routeAround(obstacles, doorstep(castles[from]), castles[to]);
    const inTheWay = castles.filter(
      (castle, id) =>
        id !== to && route.some((point, index) => index && blocks(castle, route[index - 1], point)),
    );
    if (!inTheWay.length) return { route, distance: routeLength(route) };
    obstacles.push(...inTheWay);
    if (obstacles.length > MANY_OBSTACLES) obstacles = castles.filter((_, id) => id !== to);
  }
}

export type RoadFinder = (from: number, to: number) => Road;

/** `findRoad` with a bounded cache. Castles never move, so a road never goes stale. */
export function createRoadFinder(castles: readonly Castle[], roads = new Map<number, Road>()): RoadFinder {
  return (from, to) => {
    const key = from * castles.length + to;
    if (!roads.has(key)) {
      if (roads.size >= CACHED_ROADS) roads.clear();
      roads.set(key, freeze(findRoad(castles, from, to)));
    }
    return roads.get(key)!;
  };
}
