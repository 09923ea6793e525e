import { map, merge, startWith, Subject, type Observable } from 'rxjs';
import { asDukesError, type DukesError } from '../../engine/error.ts';
import type { Receipt } from './deliver.ts';
import { errorOf, type OutboxItem, type ScoreContent } from './outbox-item.ts';
import type { Outbox } from './outbox.ts';

export interface ScoreState {
  sending: boolean;
  result?: Extract<Receipt, { kind: 'score' }>;
  error?: DukesError;
  /** While it is in the outbox. */
  item?: OutboxItem;
}

/** What a score needs of its game. */
export interface ScoredGame {
  /** The guest who began it, if that is known. */
  guest?: string;
  exportReplay(): Promise<string>;
  /** The error to show for a failure to rank it. Never rejects. */
  diagnose(error: DukesError): Promise<DukesError>;
}

export const needsUpdate = (error?: DukesError): boolean => error?.code === 'refused-update-needed';

/** A finished game that may go on a leaderboard, as its last screen sees it. The outbox does the sending. */
export class Score {
  readonly content: ScoreContent;
  readonly #outbox: Outbox;
  readonly #game: ScoredGame;
  readonly #changes$ = new Subject<void>();
  #id = '';
  #adding?: Promise<void>;
  #asked = false;
  /** Why the outbox does not have it. */
  #error?: DukesError;

  readonly state$: Observable<ScoreState>;

  constructor(outbox: Outbox, content: ScoreContent, game: ScoredGame) {
    this.content = content;
    this.#outbox = outbox;
    this.#game = game;
    this.state$ = merge(this.#changes$, outbox.changes$).pipe(
      startWith(undefined),
      map(() => this.state),
    );
  }

  get state(): ScoreState {
    const item = this.#outbox.find(this.#id);
    const receipt = this.#outbox.receipts.get(this.#id);
    return {
      sending: this.#asked || this.#outbox.isSending(this.#id),
      result: receipt?.kind === 'score' ? receipt : undefined,
      error: item ? errorOf(item) : this.#error,
      item,
    };
  }

  /** False once the server has judged the game itself, whether it ranked it or not. */
  get sendable(): boolean {
    const { result, item } = this.state;
    return !result && item?.state !== 'refused';
  }

  /** Keeps it until the player says whether to send it. */
  hold(): Promise<void> {
    return (this.#adding = this.#add(true));
  }

  /** Never rejects: a failure goes to `state$`. */
  async send(): Promise<void> {
    if (this.state.sending) return;
    this.#asked = true;
    this.#changes$.next();
    await this.#adding;
    if (!this.#outbox.find(this.#id)) await this.#add(false);
    if (!this.#error) await this.#outbox.send(this.#id);
    this.#asked = false;
    this.#changes$.next();
  }

  async #add(held: boolean): Promise<void> {
    const { guest, exportReplay, diagnose } = this.#game;
    try {
      this.#id = await this.#outbox.add(this.content, await exportReplay(), { guest, held, diagnose });
      this.#error = undefined;
    } catch (error) {
      this.#error = asDukesError(error);
    }
    this.#changes$.next();
  }
}
