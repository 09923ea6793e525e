import type { DukesError } from '../../engine/error.ts';
import { RANKINGS } from '../../games/ranked.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Session } from '../../runtime/session.ts';
import type { Ranking } from './games.ts';
import type { Account } from './guest.ts';
import type { Answer } from './request.ts';

/** The board that the game on show has earned a place on, if any. */
export function rankingOf({ store, module }: Session): Ranking | undefined {
  if (!store?.playable) return;
  const { game } = store;
  if (!game.over || game.tape || game.humans.length !== 1 || Object.values(game.bots).some(Boolean)) return;
  return RANKINGS.find(({ mode, counts }) => mode === game.mode && counts(game, module!));
}

/** A finished game on its way to a leaderboard. */
export class Score {
  sending = false;
  answer?: Answer<'POST /scores'>;
  fault?: DukesError;
  readonly board: Ranking['board'];
  readonly #account: Account;
  readonly #replay: () => Promise<string>;

  constructor(account: Account, board: Ranking['board'], replay: () => Promise<string>) {
    this.board = board;
    this.#account = account;
    this.#replay = replay;
  }

  /** Whether sending it could still get it a place: not once the server has judged the game itself. */
  get open(): boolean {
    const { fault } = this;
    return !this.answer && !(fault instanceof Refusal && fault.status < 500 && fault.status !== 429);
  }

  /** Never rejects: see `fault`. */
  async send(): Promise<void> {
    if (this.sending) return;
    const account = this.#account;
    this.sending = true;
    account.online.changed$.next();
    try {
      await account.enrol();
      const body = { board: this.board, replay: await this.#replay() };
      this.answer = await account.ask('POST /scores', { body });
      this.fault = undefined;
    } catch (error) {
      this.fault = error as DukesError;
    }
    this.sending = false;
    account.online.changed$.next();
  }
}
