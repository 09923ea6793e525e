import assert from 'node:assert/strict';
import { createGame } from '../../../src/engine.ts';

/** An endless game in which the player gives these orders, and then does nothing but call the waves. */
export function idleEndless(options = {}, orders = []) {
  const game = createGame('defense', { mission: 'endless', seed: 'idle', ...options });
  for (const order of orders) assert.ok(game.dispatch(order).ok);
  for (let turns = 0; !game.over && turns < 20_000; turns++) {
    game.dispatch({ type: 'startWave' });
    game.step();
  }
  return game;
}
