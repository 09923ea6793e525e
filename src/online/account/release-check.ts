import type { Game, Reader, Rules } from '../../engine/contract.ts';
import type { Save } from '../../engine/save.ts';
import { isSameEdition, type RankedGame } from '../../protocol/leaderboard.ts';
import { Refusal } from '../../protocol/refusal.ts';

/** A server gives one of these reasons for a game that another release has dealt. */
export const mayBeAboutRelease = (error: unknown): error is Refusal =>
  error instanceof Refusal && ['not-ranked', 'update-needed'].includes(error.reason);

/**
 * Finds the true cause of such a refusal, by comparing the game's first state with the one that this page would
 * rank. A server cannot tell an old page from an old game, nor always a later release from another setup.
 */
export function trueCause(
  refusal: Refusal,
  game: Game,
  ranked: RankedGame,
  rules: Rules,
  reader: Reader,
): Refusal {
  const { start } = (JSON.parse(game.serialize()) as Save).replay;
  const own = rules.create(reader.options(ranked.options(game.seed, start)));
  if (JSON.stringify(start) === JSON.stringify(own))
    return new Refusal(
      'update-needed',
      'This script and the server are of different releases: update the older.',
    );
  if (refusal.reason === 'update-needed' && !isSameEdition(ranked, start, own))
    return new Refusal('not-ranked', 'This game was begun in an earlier release.', {
      wording: 'begun-earlier',
    });
  return refusal;
}
