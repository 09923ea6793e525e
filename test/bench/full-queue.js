// Loaded into a server. In a game with the seed "full", each duke starts as rich and as busy as long play can make them.
import { conquestRules } from '../../src/games/conquest/rules/index.ts';
import { MAX_QUEUED } from '../../src/games/conquest/rules/orders.ts';
import { enqueue } from '../../src/games/conquest/rules/production.ts';

const { create } = conquestRules;
conquestRules.create = (setup) => {
  const state = create(setup);
  for (const castle of state.castles.filter(({ owner }) => setup.seed === 'full' && owner !== null)) {
    castle.gold = 1e12;
    while (castle.queue.length < MAX_QUEUED) enqueue(state.numbers, castle, 'level');
  }
  return state;
};
