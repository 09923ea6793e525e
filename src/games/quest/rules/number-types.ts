import type { Action, EnemyKind, HeroKind } from './types.ts';

export interface HeroNumbers {
  maxHp: number;
  maxMana: number;
  /** The damage of the two attacks. */
  light: number;
  heavy: number;
  /** The health that Heal restores. */
  heal: number;
  /** The special's damage and the health that it restores; 0 where it has none. */
  specialDamage: number;
  specialHeal: number;
  /** The damage that Defend deals against a heavy blow. A quest that was stored without it has none. */
  counter?: number;
}

export interface EnemyNumbers {
  maxHp: number;
  light: number;
  /** The heavy blow or, for the Dragon, the breath. */
  heavy: number;
  /** Between heavy blows come `rest` to `patience` light ones; within that span, each has this chance. */
  heavyChance: number;
  rest: number;
  patience: number;
  /** The percentage in its trait: the chance of a critical, the health it rises with, the share it drains. */
  trait: number;
  /** What each key that the hero holds adds to `heavyChance`. A quest that was stored without it has none. */
  curse?: number;
}

export interface Numbers {
  heroes: Record<HeroKind, HeroNumbers>;
  enemies: Record<EnemyKind, EnemyNumbers>;
  costs: Record<Action, number>;
  keyChance: number;
}
