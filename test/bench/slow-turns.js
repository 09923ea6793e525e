// Loaded into a server. In a game with the seed "slow", each turn costs more than that of any known game.
import { conquestRules } from '../../src/games/conquest/rules/index.ts';

const { open } = conquestRules;
conquestRules.open = (state, emit) => {
  const world = open(state, emit);
  if (state.seed !== 'slow') return world;
  const { advance } = world;
  world.advance = () => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
    advance();
  };
  return world;
};
