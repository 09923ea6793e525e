import { playFrom } from '../../../../src/engine/play.ts';
import { conquestRules } from '../../../../src/games/conquest/rules/index.ts';
import { conquestReader } from '../../../../src/games/conquest/rules/reader.ts';
import { troops } from '../rules/support.js';

/** Too strong to attack. As a neutral, it threatens nobody and keeps the game from ending. */
export const FORTRESS = { x: 150, y: 90, troops: troops(0, 0, 5000) };

/** A hand-laid game with one NPC, in seat 0, of a character or of none. Two people sit in the other seats. */
export function gameOf(level, castles, { character, rules, turn = 0 } = {}) {
  const options = { seed: 'test', rules, dukes: [level, 'human', 'human'], castles: [...castles, FORTRESS] };
  const state = conquestRules.create(conquestReader.options(options));
  state.dukes[0].character = character;
  state.turn = turn;
  return playFrom(conquestRules, state);
}

/** The orders that seat 0 has given, each with its turn. */
export const ordersOf = (game) =>
  JSON.parse(game.serialize())
    .replay.commands.map(([turn, order]) => ({ turn, ...order }))
    .filter(({ seat }) => seat === 0);
