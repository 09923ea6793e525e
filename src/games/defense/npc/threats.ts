import type { Cell } from '../rules/commands.ts';
import { distance } from '../rules/ground.ts';
import { CELL, ENEMIES, isOneOf, TROOPS } from '../rules/kinds.ts';
import type { EnemyKind, HeroKind, SoldierKind, TowerKind } from '../rules/kinds.ts';
import type { Arms, Breed } from '../rules/statistics.ts';
import { fighterStats, isTower, towerArms } from '../rules/stats.ts';
import type { BuildingView, DefenseSnapshot } from '../rules/view.ts';

/** Health that each kind of troop is feared to bring in a later wave, as a share of the next wave's. */
const LATER = 0.15;
/** How many cells of a way a fighter is worth covering. */
const PRESENCE = 5;
/** Keeps a threat that nothing answers yet from outweighing all others. */
const FLOOR = 2;

export const sum = <T>(items: readonly T[], value: (item: T, index: number) => number) =>
  items.reduce((total, item, index) => total + value(item, index), 0);

export const flies = (kind: EnemyKind) => kind === 'dragon' || kind === 'wyrm';

function flight(from: Cell, to: Cell): Cell[] {
  const length = distance(from, to);
  const part = (axis: 'x' | 'y', step: number) => from[axis] + ((to[axis] - from[axis]) * step) / length;
  return Array.from({ length }, (_, step) => ({ x: part('x', step), y: part('y', step) }));
}

/** Roughly what a weapon takes each turn from a column of one breed. */
function bite(kind: TowerKind | 'blade', arms: Arms, { hp, armour, resist, shield }: Breed) {
  const small = hp < 60;
  const guard = kind === 'magic' || kind === 'lightning' ? resist : kind === 'poison' ? 0 : armour;
  const spread = arms.radius ? (small ? 3.5 : 1.6) : kind === 'poison' ? (small ? 2.5 : 5) : 1;
  const blow =
    Math.min(arms.damage, 2 * hp) * (1 - guard / 100) * (kind === 'archery' ? 1 - shield / 100 : 1);
  return (blow * spread * (kind === 'cannon' ? 1.6 : 1)) / arms.reload;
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
    const { nextWave, enemies, numbers, castle, towers, soldiers, heroes } = view;
    const health = (kind: EnemyKind) =>
      numbers.enemies[kind].hp *
      (sum(nextWave?.enemies ?? [], (group) => +(group.kind === kind) * group.count) +
        sum(enemies, (enemy) => +(enemy.kind === kind)));
    const later = LATER * sum(ENEMIES, health);
    this.#view = view;
    this.#ways = routes.flatMap((route) => [route, flight(route[0], castle)]);
    this.#threats = ENEMIES.flatMap((kind) => {
      const weight = health(kind) + (isOneOf(TROOPS, kind) ? later : 0);
      return weight ? routes.map((_, entry) => ({ kind, way: 2 * entry + +flies(kind), weight })) : [];
    });
    const fires = [
      ...towers.map((tower) => this.ofTower(tower)),
      ...[...soldiers, ...heroes].map(({ kind }) => this.ofFighter(kind)),
    ];
    this.#fire = this.#threats.map((_, index) => FLOOR + sum(fires, (fire) => fire[index]));
  }

  /** What is left unanswered once some fire is added, and some taken away. */
  danger(added: number[] = [], removed: number[] = []): number {
    return sum(
      this.#threats,
      ({ weight }, index) => weight / (this.#fire[index] + (added[index] ?? 0) - (removed[index] ?? 0)),
    );
  }

  ofTower({ kind, levels, x, y, range }: Pick<BuildingView, 'kind' | 'levels' | 'x' | 'y' | 'range'>) {
    const { numbers, bonus } = this.#view;
    const plan = { kind, levels };
    if (!isTower(plan)) return [];
    const reach = (range / CELL) * (range / CELL);
    const covered = this.#ways.map((way) =>
      sum(way, (step) => +((step.x - x) * (step.x - x) + (step.y - y) * (step.y - y) <= reach)),
    );
    return this.#of(plan.kind, towerArms(numbers, bonus, plan), (way) => covered[way]);
  }

  ofFighter(kind: SoldierKind | HeroKind, times = 1) {
    const arms = fighterStats(this.#view.numbers, this.#view, kind);
    const weapon = kind === 'archer' || kind === 'ranger' ? 'archery' : arms.flight ? 'magic' : 'blade';
    return this.#of(weapon, arms, () => times * PRESENCE);
  }

  #of(weapon: TowerKind | 'blade', arms: Arms, covered: (way: number) => number) {
    const { enemies } = this.#view.numbers;
    return this.#threats.map(({ kind, way }) =>
      flies(kind) && !arms.air ? 0 : covered(way) * bite(weapon, arms, enemies[kind]),
    );
  }
}
