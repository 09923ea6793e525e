import { isWhole } from '../../../engine/guards.ts';
import type { Cell, DefenseCommand } from './commands.ts';
import { cellOf, cellsOf, isWalkable, sameCell } from './ground.ts';
import {
  BUILDINGS,
  GROUND,
  HEROES,
  isOneOf,
  MOST,
  RAIDERS,
  SOLDIERS,
  type BuildingKind,
  type HeroKind,
  type Refusal,
  type SoldierKind,
} from './kinds.ts';
import { costAt, linesOf, negated, stepCost } from './stats.ts';
import type { BuildingView, Cost, DefenseSnapshot } from './view.ts';

export interface Quote {
  /** Negative for what is paid back. */
  cost: Cost;
  refusal: Refusal | null;
}

type Fault = Refusal | false | null | undefined;

export const allBuildings = (view: DefenseSnapshot): BuildingView[] => [...view.towers, ...view.buildings];
export const buildingOn = (view: DefenseSnapshot, cell: Cell) =>
  allBuildings(view).find((it) => sameCell(it, cell));

export function priceOf(view: DefenseSnapshot, kind: BuildingKind | SoldierKind | HeroKind): Cost {
  const { buildings, fighters } = view.numbers;
  const free = isOneOf(HEROES, kind) && !view.heroes.some(({ seat }) => seat === view.seat);
  return costAt(isOneOf(BUILDINGS, kind) ? buildings[kind] : fighters[kind], free ? 0 : 100);
}

/**
 * Whether a kind cannot be built or repaired until the wave is over. A wall that could be renewed as fast as it is
 * battered would hold any onslaught by itself.
 */
export const mustWait = ({ phase, numbers }: DefenseSnapshot, kind: BuildingKind) =>
  phase === 'battle' && !!numbers.onslaught && (kind === 'wall' || kind === 'gate');

const offMap = ({ map }: DefenseSnapshot, { x, y }: Cell): Fault =>
  [x, y].every(Number.isInteger)
    ? !(isWhole(x, 0, map[0].length - 1) && isWhole(y, 0, map.length - 1)) && 'off-map'
    : 'bad-command';

function plotFault(view: DefenseSnapshot, kind: BuildingKind, cell: Cell): Fault {
  const ground = view.map[cell.y][cell.x];
  if (ground === GROUND.castle || buildingOn(view, cell)) return 'taken';
  if (allBuildings(view).length >= MOST.buildings) return 'forbidden';
  if (kind === 'farm' && ground !== GROUND.soil) return 'needs-soil';
  if (kind === 'mine' && ground !== GROUND.ore) return 'needs-ore';
  // Allies have an equal number of the plots for farms and mines.
  if (view.allies > 1 && (kind === 'farm' || kind === 'mine')) {
    const held = view.buildings.filter((it) => it.kind === kind && it.seat === view.seat).length;
    if ((held + 1) * view.allies > cellsOf(view.map, ground).length) return 'fair-share';
  }
  const bars = ground === GROUND.road && (kind === 'wall' || kind === 'gate');
  if (!bars && ground !== GROUND.open && kind !== 'farm' && kind !== 'mine') return 'forbidden';
  return view.enemies.some((enemy) => !enemy.flying && sameCell(cellOf(enemy), cell)) && 'enemy-there';
}

function footingFault(view: DefenseSnapshot, cell: Cell): Fault {
  if (!isWalkable(view.map[cell.y][cell.x])) return 'forbidden';
  return (buildingOn(view, cell)?.kind ?? 'gate') !== 'gate' && 'taken';
}

/** What an order costs, and any reason to refuse it other than its cost. */
function checkOrder(view: DefenseSnapshot, order: DefenseCommand): [Fault, (Cost | null)?] {
  const { numbers, seat } = view;
  const locked = (kind: (typeof view.unlocked)[number]): Fault => !view.unlocked.includes(kind) && 'locked';
  const battle = view.phase === 'battle';
  switch (order.type) {
    case 'build':
      if (!isOneOf(BUILDINGS, order.kind)) break;
      return [
        offMap(view, order) ||
          locked(order.kind) ||
          (mustWait(view, order.kind) && 'in-battle') ||
          plotFault(view, order.kind, order),
        priceOf(view, order.kind),
      ];
    case 'upgrade':
    case 'repair':
    case 'sell': {
      if (!Number.isInteger(order.id)) break;
      const building = allBuildings(view).find(({ id }) => id === order.id);
      if (!building) return ['no-building'];
      if (building.seat !== seat) return ['not-yours'];
      const { kind, levels, spent, hp, maxHp } = building;
      if (order.type === 'sell')
        return [null, negated(costAt(spent, Math.floor((numbers.refund * hp) / maxHp)))];
      if (order.type === 'repair') {
        const gold = Math.ceil((spent.gold * numbers.repair * (maxHp - hp)) / maxHp / 100);
        return [hp === maxHp ? 'undamaged' : mustWait(view, kind) && 'in-battle', { gold, food: 0 }];
      }
      if (!linesOf(kind).includes(order.line)) break;
      const cost = stepCost(numbers.buildings[kind], numbers.lines[order.line], levels[order.line]!);
      return [!cost && 'top-level', cost];
    }
    case 'recruit': {
      if (!isOneOf(SOLDIERS, order.kind)) break;
      const full = view.soldiers.filter((soldier) => soldier.seat === seat).length >= view.armyLimit;
      return [locked(order.kind) || (full && 'army-full'), priceOf(view, order.kind)];
    }
    case 'arm': {
      if (!isOneOf(SOLDIERS, order.kind)) break;
      const cost = stepCost(numbers.fighters[order.kind], numbers.weapons, view.weapons[order.kind]);
      return [locked(order.kind) || (!cost && 'top-level'), cost];
    }
    case 'summon': {
      if (!isOneOf(HEROES, order.hero)) break;
      const here = view.heroes.some((hero) => hero.seat === seat && hero.kind === order.hero);
      return [locked(order.hero) || (here && 'already-summoned'), priceOf(view, order.hero)];
    }
    case 'rally':
      return [offMap(view, order) || footingFault(view, order)];
    case 'cast': {
      const power = view.powers.find(({ power }) => power === order.power);
      if (!power) break;
      return [
        offMap(view, order) ||
          locked(order.power) ||
          (!battle && 'not-in-battle') ||
          (!power.known && 'no-hero') ||
          (power.cooldown > 0 && 'cooling') ||
          (order.power === 'teleport' && footingFault(view, order)),
      ];
    }
    case 'send': {
      const { kind, count = 1 } = order;
      if (!isOneOf(RAIDERS, kind) || !isWhole(count, 1, 1e6)) break;
      if (!view.sent) return ['no-rival'];
      const { gold, from, most } = numbers.raiders[kind];
      return [
        view.wave + 1 < from ? 'too-soon' : (view.sent[kind] ?? 0) + count > most && 'raid-full',
        { gold: gold * count, food: 0 },
      ];
    }
    case 'undo':
      if (battle || !view.undo) return [battle ? 'in-battle' : 'nothing-to-undo'];
      return [view.undo.needs && buildingOn(view, view.undo.needs) && 'taken', view.undo.cost];
    case 'startWave':
      return [battle && 'in-battle'];
  }
  return ['bad-command'];
}

/** An order's cost, and why it would be refused. The rules check every order here, and so may a preview. */
export function quote(view: DefenseSnapshot, command: DefenseCommand): Quote {
  const [fault, price] = checkOrder(view, command);
  const cost = price ?? { gold: 0, food: 0 };
  return {
    cost,
    refusal: fault || (cost.gold > view.gold ? 'no-gold' : cost.food > view.food ? 'no-food' : null),
  };
}
