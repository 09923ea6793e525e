import type { HeroNumbers } from './number-types.ts';
import type { Action, HeroKind, Mark, Move } from './types.ts';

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
    numbers: {
      maxHp: 180,
      maxMana: 20,
      light: 30,
      heavy: 45,
      heal: 140,
      specialDamage: 55,
      specialHeal: 0,
      counter: 40,
    },
    special: ({ specialDamage }) => ({ damage: specialDamage, mark: 'stunned' }),
  },
  assassin: {
    numbers: {
      maxHp: 190,
      maxMana: 29,
      light: 25,
      heavy: 35,
      heal: 150,
      specialDamage: 0,
      specialHeal: 0,
      counter: 25,
    },
    special: () => ({ mark: 'invisible' }),
  },
  wizard: {
    numbers: {
      maxHp: 200,
      maxMana: 26,
      light: 25,
      heavy: 40,
      heal: 150,
      specialDamage: 45,
      specialHeal: 30,
      counter: 25,
    },
    special: ({ specialDamage, specialHeal }) => ({ damage: specialDamage, heal: specialHeal }),
  },
};

export const HERO_KINDS = Object.keys(HEROES) as readonly HeroKind[];

export const ACTIONS: Readonly<
  Record<
    Action,
    { cost: number; effect(numbers: HeroNumbers, hero: HeroKind, announced: Move | null): Effect }
  >
> = {
  light: { cost: 0, effect: ({ light }) => ({ damage: light }) },
  heavy: { cost: 8, effect: ({ heavy }) => ({ damage: heavy }) },
  defend: {
    cost: 6,
    effect: ({ counter }, _hero, announced) => ({
      damage: announced === 'heavy' ? counter : 0,
      mark: 'defending',
    }),
  },
  heal: { cost: 10, effect: ({ heal }) => ({ heal }) },
  special: { cost: 15, effect: (numbers, hero) => HEROES[hero].special(numbers) },
};
