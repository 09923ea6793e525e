import type { Cell } from './commands.ts';
import { distance, middle } from './ground.ts';
import {
  FORTIFICATIONS,
  HEROES,
  isOneOf,
  TOWER_LINES,
  TOWERS,
  type BuildingKind,
  type HeroKind,
  type Line,
  type Power,
  type SoldierKind,
  type TowerKind,
} from './kinds.ts';
import type { Arms, UpgradeSteps, Numbers } from './statistics.ts';
import type { Bonus, Building, Kingdom } from './types.ts';
import type { Cost } from './view.ts';

// What things are worth once levels and technology are counted. Battles and previews both ask here.

type Plan = Pick<Building, 'kind' | 'levels'>;

export const share = (value: number, percent: number) => Math.floor((value * percent) / 100);
export const raised = (value: number, percent: number) => Math.round((value * (100 + percent)) / 100);
export const costAt = ({ gold, food }: Cost, percent: number): Cost => ({
  gold: share(gold, percent),
  food: share(food, percent),
});
export const negated = ({ gold, food }: Cost): Cost => ({ gold: 0 - gold, food: 0 - food });

export const isTower = <T extends { kind: BuildingKind }>(plan: T): plan is T & { kind: TowerKind } =>
  isOneOf(TOWERS, plan.kind);
export const isHero = <T extends { kind: string }>(one: T): one is T & { kind: HeroKind } =>
  isOneOf(HEROES, one.kind);

export const linesOf = (kind: BuildingKind): readonly Line[] =>
  isOneOf(TOWERS, kind) ? TOWER_LINES : ['level'];

/** The price of the step up from a level, or null at the top. */
export const stepCost = (price: Cost, { costs }: UpgradeSteps, level: number) =>
  level < costs.length ? costAt(price, costs[level]) : null;

const gain = (numbers: Numbers, { levels }: Plan, line: Line) =>
  numbers.lines[line].gain * (levels[line] ?? 0);

export const sturdinessOf = (numbers: Numbers, bonus: Bonus, plan: Plan) =>
  raised(
    raised(numbers.buildings[plan.kind].hp, gain(numbers, plan, 'level')),
    isOneOf(FORTIFICATIONS, plan.kind) ? bonus.wallHp : 0,
  );

export function towerArms(numbers: Numbers, bonus: Bonus, plan: Plan & { kind: TowerKind }): Arms {
  const arms = numbers.towers[plan.kind];
  return {
    ...arms,
    damage: raised(raised(arms.damage, gain(numbers, plan, 'damage')), bonus.towerDamage),
    reload: Math.round((arms.reload * 100) / (100 + gain(numbers, plan, 'speed'))) || 1,
  };
}

/** In units. Only the best watchtower nearby helps. */
export function rangeOf(numbers: Numbers, plan: Plan & Cell, others: (Plan & Cell)[]): number {
  const { watch } = numbers;
  if (plan.kind === 'watchtower') return raised(watch.range, gain(numbers, plan, 'level'));
  if (!isTower(plan)) return 0;
  let help = 0;
  for (const other of others) {
    if (other.kind === 'watchtower' && distance(middle(other), middle(plan)) <= rangeOf(numbers, other, []))
      help = Math.max(help, raised(watch.gain, gain(numbers, other, 'level')));
  }
  return raised(numbers.towers[plan.kind].range, gain(numbers, plan, 'range') + help);
}

export function yieldOf(numbers: Numbers, bonus: Bonus, plan: Plan): Cost {
  const of = (kind: 'farm' | 'mine') =>
    plan.kind === kind ? raised(raised(numbers.yields[kind], gain(numbers, plan, 'level')), bonus.income) : 0;
  return { gold: of('mine'), food: of('farm') };
}

export function pay(purse: Cost, { gold, food }: Cost, sign = 1) {
  purse.gold += gold * sign;
  purse.food += food * sign;
}

export function incomeOf(
  numbers: Numbers,
  { bonus, plunder }: Kingdom,
  buildings: Building[],
  seat: number,
): Cost {
  const income = { ...numbers.wage };
  income.gold += plunder;
  for (const building of buildings)
    if (building.seat === seat) pay(income, yieldOf(numbers, bonus, building));
  return income;
}

/** From 1. */
export const levelOf = (numbers: Numbers, experience: number) =>
  1 + numbers.heroes.levels.filter((needed) => needed <= experience).length;

export const heroGain = (numbers: Numbers, experience: number) =>
  numbers.heroes.gain * (levelOf(numbers, experience) - 1);

export function fighterStats(
  numbers: Numbers,
  { bonus, weapons, experience }: Pick<Kingdom, 'bonus' | 'weapons' | 'experience'>,
  kind: SoldierKind | HeroKind,
) {
  const base = numbers.fighters[kind];
  const hero = isOneOf(HEROES, kind);
  const might = hero ? heroGain(numbers, experience[kind]) : numbers.weapons.gain * weapons[kind];
  return { ...base, damage: raised(base.damage, might), hp: raised(base.hp, hero ? might : bonus.soldierHp) };
}

/** The heroes who can call on each power. */
export const CASTERS: Record<Power, HeroKind[]> = {
  heal: ['paladin', 'phoenix'],
  teleport: ['sorceress'],
  firestorm: ['sorceress', 'phoenix'],
  arrows: ['ranger'],
};

export const castersOf = ({ army }: Kingdom, power: Power) =>
  army.filter(isHero).filter(({ kind, hp }) => hp && CASTERS[power].includes(kind));

export const periodOf = (numbers: Numbers, bonus: Bonus, power: Power) =>
  share(numbers.powers[power].period, Math.max(10, 100 - bonus.cooldown));
