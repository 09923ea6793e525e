import { filter, merge, takeUntil, tap } from 'rxjs';
import { randomSeed } from '../../engine/random.ts';
import type { Play, Session } from '../session.ts';
import { itemName } from '../storage-key.ts';
import type { TagContext } from '../tag-context.ts';
import { writeDraft } from './write-draft.ts';
import type { Draft } from './entries.ts';
import { recordOf, type SaveService } from './save-service.ts';

/** Milliseconds of play between autosaves. */
const AUTOSAVE_EVERY = 10_000;
/** A longer draft would crowd the host's own data out of `localStorage`. */
const LONGEST_DRAFT = 500_000;

/** The autosave of one opening of a game. */
export class Autosave {
  readonly #tag: TagContext;
  readonly #session: Session;
  readonly #saves: SaveService;
  readonly #play: Play;
  readonly #name = randomSeed();
  #dirty = true;
  #paused = false;
  #pendingWrites = 0;
  #failed = false;
  #savedAt = Date.now();

  constructor(tag: TagContext, session: Session, saves: SaveService, play: Play) {
    this.#session = session;
    this.#tag = tag;
    this.#saves = saves;
    this.#play = play;
  }

  /** Writes now and then while time runs, at once when it stops or the tag is hidden, and when the game is left. */
  run(): void {
    const left$ = this.#session.play$.pipe(filter((play) => play !== this.#play));
    const { snapshot$, running$, extras } = this.#play.store;
    const { settings } = this.#tag;
    const clockSettings$ = settings
      .select(() => `${settings.get('paused')} ${settings.get('turnDuration')}`)
      .pipe(
        // While a replay covers the game, these are the replay's.
        filter(() => this.#session.store === this.#play.store),
        tap(() => (this.#paused = settings.get('paused'))),
      );
    const due$ = merge(clockSettings$, snapshot$, extras.values$).pipe(
      tap(() => (this.#dirty = true)),
      filter(() => !this.#pendingWrites && (!running$.value || Date.now() - this.#savedAt > AUTOSAVE_EVERY)),
    );
    const stopped$ = merge(running$, this.#tag.visible$).pipe(filter((active) => !active));
    const write = (): void => void this.#write();
    merge(due$, stopped$).pipe(takeUntil(left$)).subscribe({ next: write, complete: write });
  }

  async #write(): Promise<void> {
    const { storage } = this.#tag;
    if (!this.#dirty || !storage.enabled || !this.#saves.available) return;
    this.#dirty = false;
    this.#pendingWrites++;
    this.#savedAt = Math.max(Date.now(), this.#savedAt + 1);
    let changed: boolean;
    try {
      const draft = this.#draft();
      if (draft.text.length <= LONGEST_DRAFT)
        writeDraft(itemName(storage.key, draft.mode), draft.name, draft);
      await this.#saves.use((games) => games.autosave(draft));
      changed = this.#dirty;
      this.#failed = false;
    } catch (error) {
      // A run of failures is reported once.
      if (!this.#failed) this.#tag.report(error, () => void this.#write());
      changed = this.#dirty;
      this.#dirty = true;
      this.#failed = true;
    }
    this.#pendingWrites--;
    // A stopped game may have changed during the write, and nothing else would save that.
    if (changed && !this.#pendingWrites && !this.#play.store.running$.value) void this.#write();
  }

  #draft(): Draft {
    const { store, resumedFrom } = this.#play;
    const over = store.game.over || !!store.snapshot$.value.outcome;
    return {
      ...recordOf(this.#play, this.#tag.settings),
      paused: this.#paused,
      name: this.#name,
      from: resumedFrom,
      savedAt: this.#savedAt,
      over,
    };
  }
}
