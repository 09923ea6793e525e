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
  },
  siege: {
    troops: {
      spearman: { cost: 100, turns: 12, speed: 2, health: 10, damage: 6 },
      knight: { cost: 400, turns: 40, speed: 4, health: 20, damage: 50 },
      catapult: { cost: 800, turns: 80, speed: 1, health: 20, damage: 70 },
    },
    income: 5,
    neutralIncome: 0,
    doorRate: 3,
    levelCost: 200,
    levelTurns: 20,
    levelTurnsEach: 5,
    drill: 40,
    walls: 15,
    pikes: 40,
  },
} satisfies Record<string, Numbers>;
