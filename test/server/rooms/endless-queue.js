// Loaded into a server. Each duke is rich, and a spearman takes hours, so a queue's length counts the orders played.
import { conquestRules } from '../../../src/games/conquest/rules/index.ts';

const { create } = conquestRules;
conquestRules.create = (setup) => {
  const state = structuredClone(create(setup));
  state.numbers.troops.spearman.turns = 100_000;
  for (const castle of state.castles.filter(({ owner }) => owner !== null)) castle.gold = 1e6;
  return state;
};
