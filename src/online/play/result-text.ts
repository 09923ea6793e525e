import type { Game } from '../../engine/contract.ts';
import type { ServerMessages } from '../../protocol/messages.ts';
import type { TagContext } from '../../runtime/tag-context.ts';

/** What a game counted for, if anything. */
export function resultText(
  tag: TagContext,
  { rating, change, score }: ServerMessages['result'],
): string | null {
  if (rating === null) return score === null ? null : tag.t('room.score', { count: score });
  const points = change ?? 0;
  return tag.t('room.rating', { rating, change: `${points < 0 ? '−' : '+'}${tag.number(Math.abs(points))}` });
}

/** Only the people are rated, so among computer dukes a rating can rise in a game that is lost, or not yet won. */
export const isGainWithoutVictory = (game: Game, { change }: ServerMessages['result']): boolean =>
  (change ?? 0) > 0 && game.seats > game.humans.length && game.snapshot().outcome !== 'won';
