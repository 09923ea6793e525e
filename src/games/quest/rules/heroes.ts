import type { Action, HeroKind, HeroNumbers, Mark } from './types.ts';

/** What an action does, before the state of the fight has its say. */
export interface Effect {
  damage?: number;
  heal?: number;
  mark?: Mark;
}

interface Hero {
  numbers: HeroNumbers;
  special(numbers: HeroNumbers): Effect;
}

export const HEROES: Readonly<Record<HeroKind, Hero>> = {
  knight: {
    numbers: { maxHp: 180, maxMana: 38, light: 25, heavy: 40, heal: 70, specialDamage: 40, specialHeal: 0 },
    special: ({ specialDamage }) => ({ damage: specialDamage, mark: 'stunned' }),
  },
  assassin: {
    numbers: { maxHp: 170, maxMana: 54, light: 20, heavy: 35, heal: 70, specialDamage: 0, specialHeal: 0 },
    special: () => ({ mark: 'invisible' }),
  },
  wizard: {
    numbers: { maxHp: 250, maxMana: 44, light: 18, heavy: 32, heal: 90, specialDamage: 35, specialHeal: 30 },
    special: ({ specialDamage, specialHeal }) => ({ damage: specialDamage, heal: specialHeal }),
  },
};

export const HERO_KINDS = Object.keys(HEROES) as readonly HeroKind[];

export const ACTIONS: Readonly<
  Record<Action, { cost: number; effect(numbers: HeroNumbers, hero: HeroKind): Effect }>
> = {
  light: { cost: 0, effect: ({ light }) => ({ damage: light }) },
  heavy: { cost: 8, effect: ({ heavy }) => ({ damage: heavy }) },
  defend: { cost: 6, effect: () => ({ mark: 'defending' }) },
  heal: { cost: 10, effect: ({ heal }) => ({ heal }) },
  special: { cost: 15, effect: (numbers, hero) => HEROES[hero].special(numbers) },
};
