const ORDERS_A_TURN = 20;

/**
 * Lets the advisor play the first human's seat until its fate is settled, or for `turns` at most.
 * @param {import('../engine.ts').Game} game
 */
export function playAdvised(game, turns = 10_000) {
  for (; turns-- && !game.snapshot().outcome; game.step()) {
    for (let left = ORDERS_A_TURN; left--;) {
      const order = game.suggest();
      if (!order || !game.dispatch(order).ok) break;
    }
  }
  return game;
}
