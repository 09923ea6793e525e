import type { Cell } from './commands.ts';
import { invasion, routesOf } from './flow.ts';
import {
  BUILDINGS,
  CELL,
  isOneOf,
  TURN_MS,
  type BuildingKind,
  type HeroKind,
  type Line,
  type SoldierKind,
} from './kinds.ts';
import { allBuildings } from './quote.ts';
import {
  fighterStats,
  isTower,
  linesOf,
  rangeOf,
  stepCost,
  sturdinessOf,
  towerArms,
  yieldOf,
} from './stats.ts';
import type { Building } from './types.ts';
import type { Cost, DefenseSnapshot } from './view.ts';

// What an order would bring, worked out from a snapshot by the rules' own functions.

export { mustWait, priceOf, quote, type Quote } from './quote.ts';

/** For showing: `range` is in cells, `speed` in blows a second, `gold` and `food` what a wave yields. */
export interface Stats {
  damage?: number;
  range?: number;
  speed?: number;
  hp?: number;
  gold?: number;
  food?: number;
  air?: boolean;
}

export interface Upgrade {
  line: Line;
  level: number;
  most: number;
  cost: Cost | null;
  stat: Exclude<keyof Stats, 'air'>;
  now: number;
  next: number | null;
}

const rate = (reload: number) => Math.round(100_000 / TURN_MS / reload) / 100;
const inCells = (range: number) => Math.round((range * 10) / CELL) / 10;

function buildingStats(
  { numbers, bonus }: DefenseSnapshot,
  plan: Pick<Building, 'kind' | 'levels' | 'x' | 'y'>,
  others: DefenseSnapshot['buildings'],
): Stats {
  const range = inCells(rangeOf(numbers, plan, others));
  if (isTower(plan)) {
    const { damage, reload, air } = towerArms(numbers, bonus, plan);
    return { damage, range, speed: rate(reload), air };
  }
  const { gold, food } = yieldOf(numbers, bonus, plan);
  return {
    ...(range ? { range } : gold ? { gold } : food ? { food } : {}),
    hp: sturdinessOf(numbers, bonus, plan),
  };
}

/** The stats of one that is newly built, recruited or summoned. */
export function statsOf(view: DefenseSnapshot, kind: BuildingKind | SoldierKind | HeroKind): Stats {
  if (isOneOf(BUILDINGS, kind)) return buildingStats(view, { kind, levels: {}, x: 0, y: 0 }, []);
  const { damage, range, reload, flight, hp, air } = fighterStats(view.numbers, view, kind);
  return { damage, ...(flight && { range: inCells(range) }), speed: rate(reload), hp, air };
}

/** In units, like a building's `range`. With `levels`, that of one so upgraded. */
export const rangeAt = (
  view: DefenseSnapshot,
  kind: BuildingKind,
  cell: Cell,
  levels: Building['levels'] = {},
) => rangeOf(view.numbers, { ...cell, kind, levels }, view.buildings);

export function routesWith(view: DefenseSnapshot, kind: BuildingKind, cell: Cell): Cell[][] {
  const hp = sturdinessOf(view.numbers, view.bonus, { kind, levels: {} });
  return routesOf(view.map, invasion(view, [{ ...cell, hp }, ...allBuildings(view)]));
}

export function upgradesOf(view: DefenseSnapshot, id: number): Upgrade[] {
  const building = allBuildings(view).find((it) => it.id === id);
  if (!building) return [];
  const { kind, levels } = building;
  return linesOf(kind).map((line) => {
    const upgradeSteps = view.numbers.lines[line];
    const level = levels[line]!;
    const at = (step: number) =>
      buildingStats(view, { ...building, levels: { ...levels, [line]: step } }, view.buildings);
    const now = at(level);
    // A level raises the building's main stat, which is listed first.
    const stat = line === 'level' ? (Object.keys(now)[0] as Upgrade['stat']) : line;
    const cost = stepCost(view.numbers.buildings[kind], upgradeSteps, level);
    return {
      line,
      level,
      most: upgradeSteps.costs.length,
      cost,
      stat,
      now: now[stat]!,
      next: cost && at(level + 1)[stat]!,
    };
  });
}

export function weaponOf(view: DefenseSnapshot, kind: SoldierKind): Upgrade {
  const { numbers, weapons } = view;
  const level = weapons[kind];
  const at = (step: number) =>
    fighterStats(numbers, { ...view, weapons: { ...weapons, [kind]: step } }, kind).damage;
  const cost = stepCost(numbers.fighters[kind], numbers.weapons, level);
  const most = numbers.weapons.costs.length;
  return { line: 'damage', level, most, cost, stat: 'damage', now: at(level), next: cost && at(level + 1) };
}
