import type { Session } from '../../runtime/session.ts';
import type { GameStore } from '../../runtime/game-store.ts';
import { define } from '../../ui/define.ts';
import { findAccount } from './guest.ts';
import { rankingOf, Score } from './score.ts';

/** Brings `<dukes-account>`, `<dukes-leaderboard>` and their words. */
export async function defineAccount({ tag }: Session): Promise<void> {
  const [{ ELEMENTS }] = await Promise.all([
    tag.download(() => import('./ui/elements.ts')),
    tag.language.load(['account', 'dialogs']),
  ]);
  define(ELEMENTS);
}

/** Called once for a tag that has `server`. It asks nothing of the server until there is a guest. */
export function attend(session: Session): void {
  const { tag } = session;
  const scores = new WeakMap<GameStore, Score>();
  /** The game on show, if it was still undecided when it was opened. */
  let played: GameStore | null = null;
  let followed = '';

  const annex = async (name: string, properties = {}): Promise<Element> => {
    await defineAccount(session);
    return Object.assign(document.createElement(name), properties);
  };

  const scoreOf = (store: GameStore): Score | undefined => {
    const account = findAccount(session);
    const ranking = !scores.has(store) && store === session.store && rankingOf(session);
    if (account && ranking) {
      const score = new Score(account, ranking.board, async () =>
        (await tag.download(() => import('../../engine/replay.ts'))).exportReplay(store.game),
      );
      scores.set(store, (account.lastScore = score));
      // A game that was opened already finished may be anyone's, so it waits for the player's word.
      if (account.guest && store === played) void score.send();
    }
    return scores.get(store);
  };

  const annexes: Session['annexes'] = {
    saves: () => annex('dukes-server-saves', { mode: tag.setup.get('mode') }),
    async ending() {
      const score = scoreOf(session.store!);
      return score && annex('dukes-score', { score });
    },
  };

  const follow = (): void => {
    const { store, module, saves } = session;
    const account = findAccount(session);
    session.annexes = account ? annexes : undefined;
    if (store && !store.game.over) played = store;
    if (!account?.guest || !module?.heirloom) return;
    const subject = JSON.stringify([account.http, saves.key, module.rules.mode]);
    if (subject === followed) return;
    followed = subject;
    void tag.attempt(async () =>
      (await tag.download(() => import('./steward.ts'))).stewardOf(account, module),
    );
  };

  follow();
  session.changed$.subscribe(follow);
  session.ended$.subscribe(() => scoreOf(session.store!));
}
