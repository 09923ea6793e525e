import type { Numbers } from './types.ts';

/** The rule sets, by the name that the `rules` option takes. */
export const RULE_SETS = {
  original: {
    troops: {
      spearman: { cost: 100, turns: 5, speed: 2, health: 1, damage: 1 },
      knight: { cost: 500, turns: 20, speed: 4, health: 3, damage: 5 },
      catapult: { cost: 1000, turns: 50, speed: 1, health: 5, damage: 10 },
    },
    income: 10,
    neutralIncome: 1,
    doorRate: 3,
    levelCost: 1000,
    levelTurns: 100,
    levelTurnsEach: 50,
    drill: 0,
    walls: 0,
    pikes: 0,
    levy: 1,
  },
  siege: {
    troops: {
      spearman: { cost: 100, turns: 10, speed: 2, health: 10, damage: 2 },
      knight: { cost: 300, turns: 30, speed: 4, health: 8, damage: 48 },
      catapult: { cost: 500, turns: 50, speed: 1, health: 8, damage: 28 },
    },
    income: 5,
    neutralIncome: 1,
    doorRate: 3,
    levelCost: 250,
    levelTurns: 40,
    levelTurnsEach: 6,
    drill: 35,
    walls: 15,
    pikes: 80,
    levy: 4,
  },
} satisfies Record<string, Numbers>;
