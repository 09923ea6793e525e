import type { Cell } from '../rules/commands.ts';
import { distance } from '../rules/ground.ts';
import { CELL, ENEMIES, isOneOf, TROOPS } from '../rules/kinds.ts';
import type { EnemyKind, HeroKind, SoldierKind, TowerKind } from '../rules/kinds.ts';
import type { Arms, EnemyStats } from '../rules/statistics.ts';
import { fighterStats, isTower, towerArms } from '../rules/stats.ts';
import type { BuildingView, DefenseSnapshot } from '../rules/view.ts';
import { countOf, isGate, sum } from './queries.ts';

/** Health that each kind of troop is feared to bring in a later wave, as a share of the next wave's. */
const LATER_WAVE_SHARE = 0.2;
/** The first mission with dragons. */
const FIRST_DRAGON_MISSION = 5;
/** How many cells of a way a fighter is worth covering. */
const FIGHTER_COVER = 3;
/** Keeps a threat that nothing answers yet from outweighing all others. */
const BASE_FIRE = 2;
/** How many cells of a way the halt before a gate is worth. */
const HALT = 20;
/** How many times its own blows a fighter is worth against warded enemies, whom it holds and lays open to towers. */
const AGAINST_WARDS = 6;

const flies = (kind: EnemyKind) => kind === 'dragon' || kind === 'wyrm';

function flight(from: Cell, to: Cell): Cell[] {
  const length = distance(from, to);
  const part = (axis: 'x' | 'y', step: number) => from[axis] + ((to[axis] - from[axis]) * step) / length;
  return Array.from({ length }, (_, step) => ({ x: part('x', step), y: part('y', step) }));
}

/** A route on which the cell before a gate counts many times, since enemies stand there to batter it. */
const withHalts = (view: DefenseSnapshot, route: Cell[]) =>
  route.flatMap((step, index) =>
    index && isGate(view, step) ? Array<Cell>(HALT).fill(route[index - 1]) : step,
  );

type Weapon = TowerKind | 'blade';

/** What bursting, leaping or lingering multiplies a shot's damage by, against weak and strong enemies. */
const SPREAD: Partial<Record<Weapon, { weak: number; strong: number }>> = {
  catapult: { weak: 1.3, strong: 1.4 },
  cannon: { weak: 8, strong: 4.5 },
  poison: { weak: 2, strong: 4.5 },
  lightning: { weak: 3.3, strong: 2.9 },
};

/** Roughly the damage that a weapon deals each turn to a column of one kind of enemy. */
function damagePerTurn(weapon: Weapon, { damage, reload }: Arms, { hp, armour, resist, shield }: EnemyStats) {
  const guard = weapon === 'magic' || weapon === 'lightning' ? resist : weapon === 'poison' ? 0 : armour;
  const through = (100 - guard) * (weapon === 'archery' ? 100 - shield : 100);
  const spread = SPREAD[weapon]?.[hp > 60 ? 'strong' : 'weak'] ?? 1;
  return (Math.min((damage * through) / 1e4, 2 * hp) * spread) / reload;
}

/**
 * Each kind of enemy by each entry is a threat, and a defence is the fire that it brings on each of them.
 * Fire is worth most where there is least of it, which is what makes the advisor mix its towers.
 */
export class Threats {
  readonly #view: DefenseSnapshot;
  /** Two for each entry: on foot, then through the air. */
  readonly #ways: Cell[][];
  readonly #threats: { kind: EnemyKind; way: number; weight: number }[];
  readonly #fire: number[];

  constructor(view: DefenseSnapshot, routes = view.routes) {
    const { mission, nextWave, enemies, numbers, castle, towers, soldiers, heroes } = view;
    const health = (kind: EnemyKind) =>
      numbers.enemies[kind].hp *
      (sum(nextWave?.enemies ?? [], (group) => (group.kind === kind ? group.count : 0)) +
        countOf(enemies, (enemy) => enemy.kind === kind));
    const later = LATER_WAVE_SHARE * sum(ENEMIES, health);
    const feared = (kind: EnemyKind) =>
      isOneOf(TROOPS, kind) && (!flies(kind) || mission === 'endless' || mission >= FIRST_DRAGON_MISSION);
    this.#view = view;
    this.#ways = routes.flatMap((route) => [withHalts(view, route), flight(route[0], castle)]);
    this.#threats = ENEMIES.flatMap((kind) => {
      const weight = (health(kind) + (feared(kind) ? later : 0)) * numbers.enemies[kind].pace;
      return weight
        ? routes.map((_, entry) => ({ kind, way: 2 * entry + (flies(kind) ? 1 : 0), weight }))
        : [];
    });
    const fires = [
      ...towers.map((tower) => this.ofTower(tower)),
      ...[...soldiers, ...heroes].map(({ kind }) => this.ofFighter(kind)),
    ];
    this.#fire = this.#threats.map((_, index) => BASE_FIRE + sum(fires, (fire) => fire[index]));
  }

  /** What is left unanswered once some fire is added, and some taken away. */
  danger(added: number[] = [], removed: number[] = []): number {
    return sum(this.#threats, ({ weight }, index) => {
      const strain = weight / (this.#fire[index] + (added[index] ?? 0) - (removed[index] ?? 0));
      return strain * strain;
    });
  }

  ofTower({ kind, levels, x, y, range }: Pick<BuildingView, 'kind' | 'levels' | 'x' | 'y' | 'range'>) {
    const { numbers, bonus, towers } = this.#view;
    const plan = { kind, levels };
    if (!isTower(plan)) return [];
    const reach = (range / CELL) * (range / CELL);
    const covered = this.#ways.map((way) => {
      let steps = 0;
      for (const step of way) if ((step.x - x) * (step.x - x) + (step.y - y) * (step.y - y) <= reach) steps++;
      return steps;
    });
    // Poison does not add up, so beyond two such towers they only share the work.
    const sharers = kind === 'poison' ? Math.max(1, countOf(towers, (tower) => tower.kind === kind) / 2) : 1;
    const pastWards = 1 - (numbers.onslaught?.stops ?? 0) / 100;
    return this.#of(plan.kind, towerArms(numbers, bonus, plan), pastWards, (way) => covered[way] / sharers);
  }

  ofFighter(kind: SoldierKind | HeroKind, times = 1) {
    const arms = fighterStats(this.#view.numbers, this.#view, kind);
    const weapon = kind === 'archer' || kind === 'ranger' ? 'archery' : arms.flight ? 'magic' : 'blade';
    return this.#of(
      weapon,
      arms,
      this.#view.numbers.onslaught ? AGAINST_WARDS : 1,
      () => times * FIGHTER_COVER,
    );
  }

  /** `onFoot` multiplies the fire on those who walk. */
  #of(weapon: Weapon, arms: Arms, onFoot: number, covered: (way: number) => number) {
    const { enemies } = this.#view.numbers;
    return this.#threats.map(({ kind, way }) =>
      flies(kind) && !arms.air
        ? 0
        : (flies(kind) ? 1 : onFoot) * covered(way) * damagePerTurn(weapon, arms, enemies[kind]),
    );
  }
}
