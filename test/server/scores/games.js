import { createGame } from '../../../src/engine.ts';

/** An endless game in which the player does nothing but call the waves. */
export function idleEndless(options = {}) {
  const game = createGame('defense', { mission: 'endless', seed: 'idle', ...options });
  for (let turns = 0; !game.over && turns < 20_000; turns++) {
    game.dispatch({ type: 'startWave' });
    game.step();
  }
  return game;
}
