// Loaded into a server before it starts, to make the games of one seed throw as a bug in the rules would.
import { conquestRules } from '../../../src/games/conquest/rules/index.ts';

const { open } = conquestRules;
conquestRules.open = (state, emit) => {
  const world = open(state, emit);
  if (state.seed === 'broken') world.advance = () => JSON.parse('a bug');
  return world;
};
