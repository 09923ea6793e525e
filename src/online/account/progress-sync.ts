import { BehaviorSubject } from 'rxjs';
import { asDukesError, DukesError } from '../../engine/error.ts';
import { PROGRESS_SAVE_MODE, type SaveSummary } from '../../protocol/api.ts';
import type { State } from '../../runtime/state.ts';
import type { SyncedProgress } from '../../runtime/synced-progress.ts';
import type { Account } from './account.ts';
import { GuestStorage } from './guest-storage.ts';
import { isRefusal } from './request.ts';

/** A sync gives way after this many attempts to a device or a tab that keeps writing. */
const MAX_ATTEMPTS = 4;

/** It has no text if that is damaged, or from a newer release. */
export type ServerCopy = SaveSummary & { text: string | null };

/** How the last sync ended. */
export interface SyncState {
  /** This device's progress. */
  local?: string;
  /** The server's copies, while they cannot be merged with this device's. */
  conflicts: ServerCopy[];
  error?: DukesError;
}

/** Keeps one game's progress alike in this browser and on the server. Only the player's choice discards any. */
export class ProgressSync {
  readonly progress: SyncedProgress;
  readonly #account: Account;
  readonly #slot: string;
  /** By guest, the text that this device and the server last agreed on. */
  readonly #common: GuestStorage<Record<string, string>>;
  readonly #state$ = new BehaviorSubject<SyncState>({ conflicts: [] });
  #local?: string;
  #conflicts: ServerCopy[] = [];

  readonly state$: State<SyncState> = this.#state$;

  constructor(account: Account, progress: SyncedProgress, storageKey: string, mode: string) {
    this.progress = progress;
    this.#account = account;
    this.#slot = mode;
    const isValid = (texts: Record<string, string>): boolean => Object.values(texts).every(progress.check);
    this.#common = new GuestStorage(['common', account.http, storageKey, mode], account.persistent, isValid);
  }

  /** Whether this is the text that the sync itself last read or wrote on this device. */
  hasSeen(text: string): boolean {
    return text === this.#local;
  }

  /** Never rejects: a failure goes to `state$`. */
  run(): Promise<void> {
    return this.#sync();
  }

  /** Makes `text` the only progress, in place of the copies that the player was shown and no others. */
  choose(text: string): Promise<void> {
    const { local, conflicts } = this.#state$.value;
    return this.#sync(async (guestId) => {
      if ((await this.progress.read()) !== local) return;
      // The server comes first, so that a failure there leaves this device as it was.
      await this.#upload(text, conflicts);
      if (await this.progress.replace(local, text)) this.#recordCommon(guestId, text);
    });
  }

  forgetConflicts(): void {
    this.#conflicts = [];
    this.#publish(this.#state$.value.error);
  }

  #sync(prepare?: (guestId: string) => Promise<void>): Promise<void> {
    return this.#common.withLock(async () => {
      const { guest } = this.#account;
      if (!guest) return;
      try {
        await prepare?.(guest.id);
        await this.#mergeUntilSettled(guest.id);
        this.#publish();
      } catch (error) {
        this.#publish(asDukesError(error));
      }
    });
  }

  #publish(error?: DukesError): void {
    this.#state$.next({ local: this.#local, conflicts: this.#conflicts, error });
  }

  async #mergeUntilSettled(guestId: string): Promise<void> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      if (await this.#merge(guestId)) return;
    }
    throw new DukesError('refused-busy', 'The campaign keeps changing.');
  }

  /** Answers false if either side changed meanwhile. */
  async #merge(guestId: string): Promise<boolean> {
    const { progress } = this;
    const local = await progress.read();
    this.#local = local;
    const copies = await this.#download();
    if (!copies) return false;
    const common = this.#common.read()?.[guestId] ?? progress.blank;
    const merged = copies.reduce<string | null>(
      (sum, { text }) => sum && text && progress.merge(sum, text, common),
      local,
    );
    this.#conflicts = merged ? [] : copies;
    if (!merged) return true;
    if (merged !== local) {
      this.#local = merged;
      if (!(await progress.replace(local, merged))) return false;
    }
    const serverHasIt = copies.length <= 1 && merged === (copies[0]?.text ?? progress.blank);
    if (!serverHasIt && !(await this.#upload(merged, copies))) return false;
    this.#recordCommon(guestId, merged);
    return true;
  }

  /** Null if a copy was replaced between being listed and being read. */
  async #download(): Promise<ServerCopy[] | null> {
    const { saves } = await this.#account.request('GET /saves');
    const copies: ServerCopy[] = [];
    for (const save of saves.filter(({ mode, slot }) => mode === PROGRESS_SAVE_MODE && slot === this.#slot)) {
      try {
        const { text } = await this.#account.request('GET /saves/:id', { id: save.id });
        copies.push({ ...save, text: this.#checked(text) });
      } catch (error) {
        if (isRefusal(error, 404)) return null;
        throw error;
      }
    }
    return copies;
  }

  #checked(text: string): string | null {
    try {
      return this.progress.check(text);
    } catch {
      return null;
    }
  }

  /** Writes before it deletes. Answers whether the new copy is then the only one. */
  async #upload(text: string, replaced: ServerCopy[]): Promise<boolean> {
    const body = { mode: PROGRESS_SAVE_MODE, slot: this.#slot, text, base: replaced[0]?.id ?? null };
    const { rivals } = await this.#account.request('POST /saves', { body });
    const outdated = rivals.filter((rival) => replaced.some(({ id }) => id === rival.id));
    for (const { id } of outdated) await this.#account.deleteSave(id);
    return outdated.length === rivals.length;
  }

  #recordCommon(guestId: string, text: string): void {
    this.#common.write({ ...this.#common.read(), [guestId]: text });
  }
}
