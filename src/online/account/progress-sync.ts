import { BehaviorSubject } from 'rxjs';
import { asDukesError, type DukesError } from '../../engine/error.ts';
import { PROGRESS_SAVE_MODE, type SaveSummary } from '../../protocol/api.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { State } from '../../runtime/state.ts';
import type { ProgressConflict, SyncedProgress } from '../../runtime/synced-progress.ts';
import type { Account, Credentials } from './account.ts';
import type { GuestStorage } from './guest-storage.ts';
import { isRefusal } from './request.ts';
import { commonKey, commonTexts } from './stored-progress.ts';

/** A sync gives way after this many attempts to a device or a tab that keeps writing. */
const MAX_ATTEMPTS = 4;

const UNREADABLE = { question: 'heirloom.conflict', warning: 'heirloom.sure' };

/** It has no text if that is damaged, or from a newer release. */
export type ServerCopy = SaveSummary & { text: string | null };

export interface Conflict extends Omit<ProgressConflict, 'outcomes'> {
  /** What choosing this device's progress would leave. */
  local: string;
  /** The server's copies, each with the text that choosing it would leave. */
  copies: ServerCopy[];
}

/** How the last sync ended. */
export interface SyncState {
  /** This device's progress. */
  local?: string;
  conflict?: Conflict;
  error?: DukesError;
}

/** Whose progress is synced, and where it is kept on this device. */
export interface SyncTarget {
  account: Account;
  guestId: string;
  storageKey: string;
  profile: string;
  mode: string;
}

/** Keeps one guest's progress in a game alike in this browser and on the server. Only the player's choice discards any. */
export class ProgressSync {
  readonly progress: SyncedProgress;
  readonly #account: Account;
  readonly #guestId: string;
  readonly #slot: string;
  readonly #common: GuestStorage<Record<string, string>>;
  readonly #commonKey: string;
  readonly #state$ = new BehaviorSubject<SyncState>({});
  #local?: string;
  #conflict?: Conflict;

  readonly state$: State<SyncState> = this.#state$;

  constructor(progress: SyncedProgress, { account, guestId, storageKey, profile, mode }: SyncTarget) {
    this.progress = progress;
    this.#account = account;
    this.#guestId = guestId;
    this.#slot = mode;
    this.#common = commonTexts(account, storageKey, mode, progress.check);
    this.#commonKey = commonKey(guestId, profile);
  }

  /** Whether this is the text that the sync itself last read or wrote on this device. */
  hasSeen(text: string): boolean {
    return text === this.#local;
  }

  /** Never rejects: a failure goes to `state$`. */
  run(): Promise<void> {
    return this.#sync();
  }

  /** Makes one of the conflict's texts the only progress, in place of the copies that the player was shown and no others. */
  choose(text: string): Promise<void> {
    const { local, conflict } = this.#state$.value;
    return this.#sync(async (guest) => {
      if (!conflict || (await this.progress.read()) !== local) return;
      // The server comes first, so that a failure there leaves this device as it was.
      await this.#upload(guest, text, conflict.copies);
      this.#conflict = undefined;
      this.#local = text;
      if (await this.progress.replace(local, text)) this.#recordCommon(text);
    });
  }

  #sync(prepare?: (guest: Credentials) => Promise<void>): Promise<void> {
    return this.#common.withLock(async () => {
      const { guest } = this.#account;
      if (guest?.id !== this.#guestId) return;
      try {
        await prepare?.(guest);
        await this.#mergeUntilSettled(guest);
        this.#publish();
      } catch (error) {
        this.#publish(asDukesError(error));
      }
    });
  }

  #publish(error?: DukesError): void {
    this.#state$.next({ local: this.#local, conflict: this.#conflict, error });
  }

  async #mergeUntilSettled(guest: Credentials): Promise<void> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      if (await this.#merge(guest)) return;
    }
    throw new Refusal('busy', 'The campaign keeps changing.');
  }

  /** Answers false if either side changed meanwhile. */
  async #merge(guest: Credentials): Promise<boolean> {
    const { progress } = this;
    const local = await progress.read();
    // Its outcomes lack whatever has been played since.
    if (local !== this.#state$.value.local) this.#conflict = undefined;
    this.#local = local;
    const copies = await this.#download(guest);
    if (!copies) return false;
    const merged = this.#mergedWith(local, copies);
    this.#conflict = typeof merged === 'string' ? undefined : merged;
    if (typeof merged !== 'string') return true;
    if (merged !== local) {
      this.#local = merged;
      if (!(await progress.replace(local, merged))) return false;
    }
    const serverHasIt = copies.length <= 1 && merged === (copies[0]?.text ?? progress.blank);
    if (!serverHasIt && !(await this.#upload(guest, merged, copies))) return false;
    this.#recordCommon(merged);
    return true;
  }

  #mergedWith(local: string, copies: ServerCopy[]): string | Conflict {
    const common = this.#common.read()?.[this.#commonKey] ?? this.progress.blank;
    const readable = copies.flatMap(({ text }) => text ?? []);
    const merged = this.progress.merge(local, readable, common);
    if (typeof merged === 'string' && readable.length === copies.length) return merged;
    const { outcomes, ...wording } =
      typeof merged === 'string'
        ? { ...UNREADABLE, outcomes: [local, ...readable].map(() => merged) }
        : merged;
    const outcomeOf = ({ text }: ServerCopy) => text && outcomes[1 + readable.indexOf(text)];
    return {
      ...wording,
      local: outcomes[0],
      copies: copies.map((copy) => ({ ...copy, text: outcomeOf(copy) })),
    };
  }

  /** Null if a copy was replaced between being listed and being read. */
  async #download(guest: Credentials): Promise<ServerCopy[] | null> {
    const { saves } = await this.#account.requestAs(guest, 'GET /saves');
    const copies: ServerCopy[] = [];
    for (const save of saves.filter(({ mode, slot }) => mode === PROGRESS_SAVE_MODE && slot === this.#slot)) {
      try {
        const { text } = await this.#account.requestAs(guest, 'GET /saves/:id', { id: save.id });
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
  async #upload(guest: Credentials, text: string, replaced: ServerCopy[]): Promise<boolean> {
    const body = { mode: PROGRESS_SAVE_MODE, slot: this.#slot, text, base: replaced[0]?.id ?? null };
    const { rivals } = await this.#account.requestAs(guest, 'POST /saves', { body });
    const outdated = rivals.filter((rival) => replaced.some(({ id }) => id === rival.id));
    for (const { id } of outdated) await this.#account.deleteSave(id, guest);
    return outdated.length === rivals.length;
  }

  #recordCommon(text: string): void {
    this.#common.write({ ...this.#common.read(), [this.#commonKey]: text });
  }
}
