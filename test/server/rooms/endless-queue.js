// Loaded into a server. Each duke is rich, and has a queue that never moves, so its length counts the orders played.
import { conquestRules } from '../../../src/games/conquest/rules/index.ts';

const { create } = conquestRules;
conquestRules.create = (setup) => {
  const state = create(setup);
  for (const castle of state.castles.filter(({ owner }) => owner !== null)) {
    castle.gold = 1e9;
    castle.queue.push({ item: 'spearman', elapsed: 0, duration: 100_000, cost: 100 });
  }
  return state;
};
