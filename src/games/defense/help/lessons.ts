import type { Cell, DefenseCommand } from '../rules/commands.ts';
import { CELL, HEROES, SOLDIERS, TOWERS, WORKS, type BuildingKind } from '../rules/kinds.ts';
import { quote, rangeAt, routesWith } from '../rules/preview.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { cellDistance, sameCell } from '../ui/battle-view.ts';

export interface Lesson {
  /** Its string's key, under `drill.`. */
  key: string;
  done: boolean;
  /** An order that would complete it. A lesson that has none is skipped. */
  findOrder(): DefenseCommand | undefined;
}

type BuildOrder = Extract<DefenseCommand, { type: 'build' }>;

/** The score of a wall that the enemy would batter and not walk round, which teaches nothing. */
const NO_DETOUR = -99;

const firstLegal = (now: DefenseSnapshot, orders: DefenseCommand[]): DefenseCommand | undefined =>
  orders.find((order) => !quote(now, order).refusal);

function bestLegal<Order extends DefenseCommand>(
  now: DefenseSnapshot,
  orders: Order[],
  scoreOf: (order: Order) => number,
): Order | undefined {
  return orders
    .filter((order) => !quote(now, order).refusal)
    .map((order) => ({ order, score: scoreOf(order) }))
    .sort((a, b) => b.score - a.score)[0]?.order;
}

const allCells = ({ map }: DefenseSnapshot): Cell[] =>
  map.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));

const buildOrders = (kind: BuildingKind, cells: Cell[]): BuildOrder[] =>
  cells.map((cell) => ({ type: 'build', kind, ...cell }));

/** A score that is higher nearer the first tower. */
const nearTower = ({ towers, castle }: DefenseSnapshot, cell: Cell): number =>
  -cellDistance(cell, towers[0] ?? castle);

/** A tower that covers much of the enemy's route, not far from the army. */
function towerOrder(now: DefenseSnapshot): DefenseCommand | undefined {
  const route = now.routes.flat();
  return bestLegal(now, buildOrders(TOWERS[0], allCells(now)), (order) => {
    const range = rangeAt(now, order.kind, order) / CELL;
    const covered = route.filter((cell) => cellDistance(cell, order) <= range);
    return covered.length - cellDistance(order, now.rally) / 3;
  });
}

function worksOrder(now: DefenseSnapshot): DefenseCommand | undefined {
  const orders = WORKS.flatMap((kind) => buildOrders(kind, allCells(now)));
  return bestLegal(now, orders, (cell) => nearTower(now, cell));
}

/** A wall that sends the enemy far out of its way, near the tower. */
function wallOrder(now: DefenseSnapshot): DefenseCommand | undefined {
  const route = now.routes.flat();
  return bestLegal(now, buildOrders('wall', route), (cell) => {
    const newRoute = routesWith(now, 'wall', cell).flat();
    const battered = newRoute.some((step) => sameCell(step, cell));
    const detour = battered ? NO_DETOUR : newRoute.length - route.length;
    return detour + nearTower(now, cell);
  });
}

function rallyOrder(now: DefenseSnapshot): DefenseCommand | undefined {
  const orders = now.routes
    .flat()
    .filter((cell) => cellDistance(cell, now.rally) > 1)
    .map((cell) => ({ type: 'rally' as const, ...cell }));
  return bestLegal(now, orders, (cell) => nearTower(now, cell));
}

/** A power needs a battle, so between waves this is the order that starts one. */
function castOrder({ powers, phase, rally }: DefenseSnapshot): DefenseCommand | undefined {
  const power = powers.find(({ known }) => known)?.power;
  if (!power) return undefined;
  return phase === 'battle' ? { type: 'cast', power, ...rally } : { type: 'startWave' };
}

/** The tutorial as it stands `now`. Each lesson looks only at the snapshot, so they may be done in any order. */
export function lessons(now: DefenseSnapshot, start: DefenseSnapshot): Lesson[] {
  const tower = now.towers.at(0);
  const hasBuilt = (...kinds: BuildingKind[]): boolean =>
    now.buildings.some(({ kind }) => kinds.includes(kind));
  const recruits = SOLDIERS.map((kind): DefenseCommand => ({ type: 'recruit', kind }));
  const summons = HEROES.map((hero): DefenseCommand => ({ type: 'summon', hero }));
  return [
    { key: 'tower', done: tower !== undefined, findOrder: () => towerOrder(now) },
    {
      key: 'recruit',
      done: now.soldiers.length > start.soldiers.length,
      findOrder: () => firstLegal(now, recruits),
    },
    { key: 'works', done: hasBuilt(...WORKS), findOrder: () => worksOrder(now) },
    { key: 'wall', done: hasBuilt('wall'), findOrder: () => wallOrder(now) },
    { key: 'hero', done: now.heroes.length > 0, findOrder: () => firstLegal(now, summons) },
    {
      key: 'start',
      done: now.phase === 'battle' || now.wave > start.wave,
      findOrder: () => ({ type: 'startWave' }),
    },
    { key: 'rally', done: !sameCell(now.rally, start.rally), findOrder: () => rallyOrder(now) },
    {
      key: now.phase === 'battle' ? 'cast' : 'battle',
      done: now.powers.some(({ cooldown }) => cooldown),
      findOrder: () => castOrder(now),
    },
    {
      key: 'upgrade',
      done: now.towers.some(({ levels }) => Object.values(levels).some(Boolean)),
      findOrder: () => tower && { type: 'upgrade', id: tower.id, line: 'damage' },
    },
  ];
}
