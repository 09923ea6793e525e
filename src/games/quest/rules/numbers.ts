import { ACTION_IDS } from './codes.ts';
import { ENEMIES, ENEMY_KINDS, percent } from './enemies.ts';
import { ACTIONS, HERO_KINDS, HEROES } from './heroes.ts';
import type { Difficulty, Numbers } from './types.ts';

const KEY_CHANCE = 20;

/** In percent: the heroes' health, the lesser enemies' damage, and what is added to every heavy blow's chance. */
const DIFFICULTIES: Record<Difficulty, { health: number; damage: number; temper: number }> = {
  easy: { health: 140, damage: 80, temper: 0 },
  normal: { health: 100, damage: 100, temper: 0 },
  hard: { health: 100, damage: 110, temper: 25 },
};

export const tabulate = <K extends string, V>(keys: readonly K[], value: (key: K) => V) =>
  Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<K, V>;

/** A quest keeps its own copy, so that tuning never changes a stored one. */
export function numbersFor(difficulty: Difficulty): Numbers {
  const { health, damage, temper } = DIFFICULTIES[difficulty];
  return {
    heroes: tabulate(HERO_KINDS, (kind) => {
      const { numbers } = HEROES[kind];
      return { ...numbers, maxHp: percent(numbers.maxHp, health) };
    }),
    enemies: tabulate(ENEMY_KINDS, (kind) => {
      const { numbers } = ENEMIES[kind];
      const share = kind === 'dragon' ? 100 : damage;
      return {
        ...numbers,
        light: percent(numbers.light, share),
        heavy: percent(numbers.heavy, share),
        heavyChance: numbers.heavyChance + temper,
      };
    }),
    costs: tabulate(ACTION_IDS, (action) => ACTIONS[action].cost),
    keyChance: KEY_CHANCE,
  };
}
