import { ACTION_IDS } from './codes.ts';
import { ENEMIES, ENEMY_KINDS, percent } from './enemies.ts';
import { ACTIONS, HERO_KINDS, HEROES } from './heroes.ts';
import type { EnemyNumbers, Numbers } from './number-types.ts';
import type { Difficulty } from './types.ts';

const KEY_CHANCE = 20;

interface Handicap {
  /** In percent: the heroes' health, and the lesser enemies' damage. */
  health: number;
  damage: number;
  /** Replaces each monster's own `curse`. */
  monsters?: Pick<EnemyNumbers, 'curse'>;
  /** The Dragon's health and damage are fixed; only the timing of its breath may change. */
  dragon?: Pick<EnemyNumbers, 'rest' | 'heavyChance'>;
}

const DIFFICULTIES: Record<Difficulty, Handicap> = {
  easy: { health: 150, damage: 80 },
  normal: { health: 100, damage: 100 },
  hard: { health: 100, damage: 100, monsters: { curse: 20 }, dragon: { rest: 0, heavyChance: 25 } },
};

export const tabulate = <K extends string, V>(keys: readonly K[], value: (key: K) => V) =>
  Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<K, V>;

/** A quest keeps its own copy, so that tuning never changes a stored one. */
export function numbersFor(difficulty: Difficulty): Numbers {
  const { health, damage, monsters, dragon } = DIFFICULTIES[difficulty];
  return {
    heroes: tabulate(HERO_KINDS, (kind) => {
      const { numbers } = HEROES[kind];
      return { ...numbers, maxHp: percent(numbers.maxHp, health) };
    }),
    enemies: tabulate(ENEMY_KINDS, (kind) => {
      const { numbers } = ENEMIES[kind];
      if (kind === 'dragon') return { ...numbers, ...dragon };
      return {
        ...numbers,
        ...monsters,
        light: percent(numbers.light, damage),
        heavy: percent(numbers.heavy, damage),
      };
    }),
    costs: tabulate(ACTION_IDS, (action) => ACTIONS[action].cost),
    keyChance: KEY_CHANCE,
  };
}
