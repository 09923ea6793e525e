import { html, type TemplateResult } from 'lit';
import { merge } from 'rxjs';
import type { Online } from '../index.ts';
import type { BaseStore } from '../../runtime/base-store.ts';
import { define } from '../../ui/define.ts';
import { findAccount } from './guest.ts';
import { rankingOf, Score } from './score.ts';

/** What a tag with `server` adds to two dialogs. */
export interface DialogExtensions {
  serverSaves(): Promise<TemplateResult>;
  /** The finished game's place on a leaderboard, if it may have one. */
  ranking(): Promise<TemplateResult | undefined>;
}

/** Brings `<dukes-account>`, `<dukes-leaderboard>` and their words. */
export async function defineAccount({ tag }: Online): Promise<void> {
  const [{ ELEMENTS }] = await Promise.all([
    tag.download(() => import('./ui/elements.ts')),
    tag.language.load(['account', 'dialogs']),
  ]);
  define(ELEMENTS);
}

/** Called once for a tag that has `server`. It asks nothing of the server until there is a guest. */
export function attend(online: Online): DialogExtensions {
  const { tag, session } = online.services;
  const scores = new WeakMap<BaseStore, Score>();
  /** The game on show, if it was still undecided when it was opened. */
  let played: BaseStore | null = null;
  let followed = '';

  const scoreOf = (store: BaseStore): Score | undefined => {
    const account = findAccount(online);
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

  const extensions: DialogExtensions = {
    async serverSaves() {
      await defineAccount(online);
      return html`<dukes-server-saves .mode=${tag.settings.get('mode')}></dukes-server-saves>`;
    },
    async ranking() {
      const score = scoreOf(session.store!);
      if (!score) return undefined;
      await defineAccount(online);
      return html`<dukes-score .score=${score}></dukes-score>`;
    },
  };

  const follow = (): void => {
    const { store, module } = session;
    const account = findAccount(online);
    if (store && !store.game.over) played = store;
    if (!account?.guest || !module?.online?.progress) return;
    const subject = JSON.stringify([account.http, tag.storage.key, module.rules.mode]);
    if (subject === followed) return;
    followed = subject;
    void tag.attempt(async () =>
      (await tag.download(() => import('./steward.ts'))).stewardOf(account, module),
    );
  };

  merge(online.changed$, session.screen$, tag.settings.changes$).subscribe(follow);
  session.ended$.subscribe(() => scoreOf(session.store!));
  return extensions;
}
