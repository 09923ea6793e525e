import { BehaviorSubject } from 'rxjs';
import type { DukesError } from '../../engine/error.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { State } from '../../runtime/state.ts';
import type { Account } from './account.ts';
import type { Answer } from './request.ts';

export interface ScoreState {
  sending: boolean;
  result?: Answer<'POST /scores'>;
  error?: DukesError;
}

/** What a score needs of its game. */
export interface ScoredGame {
  exportReplay(): Promise<string>;
  /** The error to show for a failure to rank it. Never rejects. */
  diagnose(error: DukesError): Promise<DukesError>;
}

export const needsUpdate = (error?: DukesError): boolean =>
  error instanceof Refusal && error.reason === 'update-needed';

/** A finished game on its way to a leaderboard. */
export class Score {
  readonly board: string;
  readonly #account: Account;
  readonly #game: ScoredGame;
  readonly #state$ = new BehaviorSubject<ScoreState>({ sending: false });

  readonly state$: State<ScoreState> = this.#state$;

  constructor(account: Account, board: string, game: ScoredGame) {
    this.board = board;
    this.#account = account;
    this.#game = game;
  }

  /** False once the server has judged the game itself, whether it ranked it or not. One that needs an update has not. */
  get sendable(): boolean {
    const { result, error } = this.#state$.value;
    const rejected = error instanceof Refusal && error.status < 500 && error.status !== 429;
    return !result && (!rejected || needsUpdate(error));
  }

  /** Never rejects: a failure goes to `state$`. */
  async send(): Promise<void> {
    if (this.#state$.value.sending) return;
    this.#state$.next({ ...this.#state$.value, sending: true });
    try {
      await this.#account.ensureGuest();
      const body = { board: this.board, replay: await this.#game.exportReplay() };
      this.#state$.next({ sending: false, result: await this.#account.request('POST /scores', { body }) });
    } catch (error) {
      this.#state$.next({ sending: false, error: await this.#game.diagnose(error as DukesError) });
    }
  }
}
