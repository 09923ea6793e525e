import { asDukesError } from '../../engine/error.ts';
import { randomSeed } from '../../engine/random.ts';
import type { RankedStart, RankingServer } from '../../runtime/ranking.ts';
import type { TagContext } from '../../runtime/tag-context.ts';
import type { Accounts } from './accounts.ts';
import { isRefusal } from './request.ts';

/** Ranked games as the tag's guest begins them. */
export function guestRanking(tag: TagContext, accounts: Accounts): RankingServer {
  async function issued(board: string): Promise<RankedStart> {
    const account = accounts.current;
    if (!account || account.erased) return { seed: randomSeed() };
    await tag.language.load(['account']);
    tag.notify(tag.t('account.busy'));
    const guest = await account.ensureGuest();
    const { seed } = await account.requestAs(guest, 'POST /seeds', { body: { board } });
    return { seed: String(seed), guest: guest.id };
  }

  function ownSeed(error: unknown): RankedStart {
    // An older server has no such route, and ranks any seed.
    const cause = isRefusal(error, 404) ? tag.t('ranks.no-seeds') : tag.explain(asDukesError(error));
    return { seed: randomSeed(), note: tag.language.find('ranks.own-seed', { cause }) };
  }

  return {
    playerName: () => accounts.current?.naming.intended,
    start: (board) => issued(board).catch(ownSeed),
  };
}
