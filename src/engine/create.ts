import type { Game, Reader, Rules, Shape } from './contract.ts';
import { badOption } from './fields.ts';
import { isRecord, isWhole } from './guards.ts';
import { startGame } from './play.ts';
import { withScenarios } from './scenario-rules.ts';

/** Starts a game from options that came from outside: the game's own, a scenario's, and `bots`. */
export function createChecked<S extends Shape>(
  ownRules: Rules<S>,
  ownReader: Reader<S>,
  options: unknown,
): Game<S> {
  const [rules, reader] = withScenarios(ownRules, ownReader);
  if (!isRecord(options)) return startGame(rules, reader.options(options));
  const { bots = {}, ...own } = options;
  const game = startGame(rules, reader.options(own));
  if (typeof bots !== 'object' || !bots) throw badOption('bots', 'Object', typeof bots);
  for (const [key, bot] of Object.entries(bots)) {
    if (bot == null) continue;
    const field = `bots.${key.slice(0, 20)}`;
    if (typeof bot !== 'function') throw badOption(field, 'Function', typeof bot);
    const seat = Number(key);
    if (!isWhole(seat, 0, game.seats - 1)) throw badOption('bots', `0…${game.seats - 1}`, field);
    game.bots[seat] = bot;
  }
  return game;
}
