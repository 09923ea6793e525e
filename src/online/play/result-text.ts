import type { Game } from '../../engine/contract.ts';
import type { ServerMessages } from '../../protocol/messages.ts';
import type { TagContext } from '../../runtime/tag-context.ts';
import type { SharedStore } from './shared-store.ts';

/** What a game counted for, if anything. */
export function resultText(
  tag: TagContext,
  { rating, change, score }: ServerMessages['result'],
): string | null {
  if (rating === null) return score === null ? null : tag.t('room.score', { count: score });
  const points = change ?? 0;
  return tag.t('room.rating', { rating, change: `${points < 0 ? '−' : '+'}${tag.number(Math.abs(points))}` });
}

/** A note takes the place of the one before, so this one follows the news of a resignation, and repeats it. */
export function noteResult(tag: TagContext, store: SharedStore, result: ServerMessages['result']): void {
  const text = resultText(tag, result);
  if (!text) return;
  store.afterPlay(() => {
    const { lastToResign, seat, names, game } = store;
    if (game.over) return;
    const isByRival = lastToResign !== undefined && lastToResign !== seat;
    tag.notify(isByRival ? `${tag.t('room.resigned', { name: names[lastToResign] })} ${text}` : text);
  });
}

/** Only the people are rated, so among computer dukes a rating can rise in a game that is lost, or not yet won. */
export const isGainWithoutVictory = (game: Game, { change }: ServerMessages['result']): boolean =>
  (change ?? 0) > 0 && game.seats > game.humans.length && game.snapshot().outcome !== 'won';
