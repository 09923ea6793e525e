import type { Action, HeroKind, HeroNumbers, Mark } from './types.ts';

/** What an action does, before the state of the fight modifies it. */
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
    numbers: { maxHp: 190, maxMana: 28, light: 30, heavy: 40, heal: 90, specialDamage: 45, specialHeal: 0 },
    special: ({ specialDamage }) => ({ damage: specialDamage, mark: 'stunned' }),
  },
  assassin: {
    numbers: { maxHp: 170, maxMana: 46, light: 25, heavy: 35, heal: 80, specialDamage: 0, specialHeal: 0 },
    special: () => ({ mark: 'invisible' }),
  },
  wizard: {
    numbers: { maxHp: 210, maxMana: 42, light: 25, heavy: 35, heal: 80, specialDamage: 40, specialHeal: 40 },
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
