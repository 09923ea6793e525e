import type { Game } from '../../engine/contract.ts';
import { asDukesError } from '../../engine/error.ts';
import type { BaseStore } from '../../runtime/base-store.ts';
import type { GameModule } from '../../runtime/game-module.ts';
import type { ListedBoard } from '../../runtime/online-listing.ts';
import { Ranking } from '../../runtime/ranking.ts';
import type { Services } from '../../runtime/services.ts';
import type { Session } from '../../runtime/session.ts';
import type { TagContext } from '../../runtime/tag-context.ts';
import type { Accounts } from './accounts.ts';
import { guestRanking } from './ranking-server.ts';
import { mayBeAboutRelease, trueCause } from './release-check.ts';
import { Score, type ScoredGame } from './score.ts';

/** The board that the game on show has earned a place on, if any. */
export function boardEarned(
  { store, module }: Session,
  boards: readonly ListedBoard[],
): ListedBoard | undefined {
  if (!store?.playable) return undefined;
  const { game } = store;
  const playedAlone = game.humans.length === 1 && !Object.values(game.bots).some(Boolean);
  if (!game.over || game.tape || !playedAlone) return undefined;
  // A scenario is never ranked, even if it has a ranked game's seed and options.
  if (game.snapshot().scenario) return undefined;
  return boards.find(({ solo }) => solo?.mode === game.mode && solo.counts(game, module!.rules));
}

const scoredGame = (tag: TagContext, module: GameModule, game: Game, { solo }: ListedBoard): ScoredGame => ({
  async exportReplay() {
    const { exportReplay } = await tag.download(() => import('../../engine/replay.ts'));
    return exportReplay(game);
  },
  async diagnose(error) {
    if (!solo || !mayBeAboutRelease(error)) return error;
    try {
      return trueCause(error, game, solo.ranked, module.rules, await tag.download(module.reader));
    } catch (failure) {
      return asDukesError(failure);
    }
  },
});

/** Makes a score of each ranked game that ends in the tag, and sends it if there is a guest. */
export class Scores {
  readonly #services: Services;
  readonly #accounts: Accounts;
  readonly #boards: readonly ListedBoard[];
  readonly #byStore = new WeakMap<BaseStore, Score>();
  #latestBoard?: string;
  /** The last game that was on show before it ended. */
  #playedHere?: BaseStore;

  constructor(services: Services, accounts: Accounts, boards: readonly ListedBoard[]) {
    this.#services = services;
    this.#accounts = accounts;
    this.#boards = boards;
    services.instances.get(Ranking).connect(guestRanking(services.tag, accounts));
    services.session.store$.subscribe((store) => {
      if (store && !store.game.over) this.#playedHere = store;
    });
    services.session.ended$.subscribe(() => this.ofGameOnShow());
  }

  /** The board of the last ranked game that ended. */
  get latestBoard(): string | undefined {
    return this.#latestBoard;
  }

  /** There is none unless the game is over and ranked. */
  ofGameOnShow(): Score | undefined {
    const { store } = this.#services.session;
    return store ? (this.#byStore.get(store) ?? this.#create(store)) : undefined;
  }

  #create(store: BaseStore): Score | undefined {
    const { tag, session } = this.#services;
    const account = this.#accounts.current;
    const board = boardEarned(session, this.#boards);
    if (!account || !board) return undefined;
    const { game, extras } = store;
    const score = new Score(
      account.outbox,
      {
        kind: 'score',
        board: board.name,
        name: board.solo?.playerName?.(game),
        score: board.solo?.ranked.score(game),
      },
      // A seed ranks only for the guest that it was issued to.
      {
        ...scoredGame(tag, session.module!, game, board),
        guest: account.find(String(extras.get('ranked')))?.id,
      },
    );
    this.#byStore.set(store, score);
    this.#latestBoard = board.name;
    // A game that was opened already finished may be anyone's, so the player is asked first.
    if (store === this.#playedHere) void (account.guest ? score.send() : score.hold());
    return score;
  }
}
