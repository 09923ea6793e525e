import localforage from 'localforage';
import { DukesError } from '../../engine/error.ts';
import { randomSeed } from '../../engine/random.ts';
import { TaskQueue } from '../../engine/task-queue.ts';
import { obsoleteAutosaves } from './autosave-retention.ts';
import { draftNames, dropDraft, readDraft } from './drafts.ts';
import type { Address, Draft, Entry, GameRecord, Stored } from './entries.ts';
import { DATABASE, indexedDbDriver, STORE } from './indexed-db-driver.ts';
import { interruptible, whileOnPage } from './interruptions.ts';
import { askToPersist } from './persistence.ts';
import { itemName } from '../storage-key.ts';

void localforage.defineDriver(indexedDbDriver);

const timeOf = (stored: Stored | null): number => (stored ? Number(stored.savedAt) || 0 : -1);

function describe(address: Address, { turn, savedAt, signature, from, over, slot }: Stored): Entry {
  const time = new Date(Number(savedAt)).getTime();
  return { ...address, turn: Number(turn) || 0, savedAt: time || 0, signature, from, over, slot };
}

/** Given a record and its pending drafts, oldest first: any new text, and whether to keep a backup of the old. */
export type Amendment = (
  existing: Stored | null,
  drafts: Stored[],
) => [text: string | undefined, backUp: boolean];

/** The saves under one storage key. Each is one item, so that a write is whole or does not happen. */
export class SaveStore {
  readonly key: string;
  /** Tells this visit's saves from those of another tab or visit, of which a backup is kept. */
  readonly #writer = randomSeed();
  readonly #items = localforage.createInstance({
    name: DATABASE,
    storeName: STORE,
    driver: [indexedDbDriver._driver, localforage.LOCALSTORAGE],
  });
  readonly #queue = new TaskQueue();
  #hasStored = false;

  constructor(key: string) {
    this.key = key;
  }

  /** False where the browser blocks storage. Storage that has merely failed is tried again by the next call. */
  usable(): Promise<boolean> {
    return whileOnPage(() => this.#items.ready()).then(
      () => true,
      () => false,
    );
  }

  /** Newest first. It also moves drafts into the database, and drops autosaves that are no longer needed. */
  list(mode: string): Promise<Entry[]> {
    return this.#exclusively(async () => {
      const entries = await this.#entries(mode);
      const obsolete = obsoleteAutosaves(entries);
      for (const entry of obsolete) await this.#remove(entry, entry.savedAt);
      for (const name of draftNames(itemName(this.key, mode))) {
        const draft = readDraft(itemName(this.key, mode), name);
        // If the database is full, the draft stays in `localStorage` and is read from there.
        if (draft) await this.#commitDraft({ kind: 'auto', mode, name }, draft).catch(() => {});
      }
      return entries.filter((entry) => !obsolete.includes(entry));
    });
  }

  async read(address: Address): Promise<Stored & { text: string }> {
    const stored = await this.#exclusively(() => this.#newest(address));
    const slot = address.name;
    if (!stored) throw new DukesError('no-save', `Nothing is saved as "${slot}".`, { slot });
    if (typeof stored.text !== 'string') throw new DukesError('damaged-entry', 'The stored game is damaged.');
    return { ...stored, text: stored.text };
  }

  /**
   * What the slot held of another game, tab or visit becomes its one earlier copy. With `keepOtherGame`, another
   * game gets a copy of its own, which no later save replaces. Answers whether one did.
   */
  save(name: string, record: GameRecord, keepOtherGame: boolean): Promise<boolean> {
    const address = { kind: 'slot', mode: record.mode, name } as const;
    return this.#exclusively(async () => {
      const existing = await this.#get(address);
      const otherGame = !!existing?.text && existing.game !== record.game;
      const keeps = otherGame && keepOtherGame;
      if (keeps)
        await this.#put({ ...address, kind: 'earlier', name: randomSeed() }, { ...existing, slot: name });
      else if (otherGame || (existing?.text && existing.writer !== this.#writer))
        await this.#put({ ...address, kind: 'earlier' }, existing!);
      await this.#put(address, { ...record, savedAt: Date.now(), writer: this.#writer });
      return keeps;
    });
  }

  autosave(draft: Draft): Promise<void> {
    return this.#exclusively(() =>
      this.#commitDraft({ kind: 'auto', mode: draft.mode, name: draft.name }, draft),
    );
  }

  /** Rewrites a record that is no saved game, such as a campaign. No other tab comes between read and write. */
  amend(recordName: string, change: Amendment): Promise<void> {
    const address = { kind: 'slot', mode: recordName, name: '' } as const;
    const prefix = itemName(this.key, recordName);
    return this.#exclusively(async () => {
      const existing = await this.#get(address);
      const names = draftNames(prefix).sort();
      const [text, backUp] = change(
        existing,
        names.map((name) => readDraft(prefix, name) ?? {}),
      );
      const savedAt = Date.now();
      if (backUp) await this.#put({ ...address, kind: 'earlier', name: `${savedAt}` }, existing!);
      if (text) await this.#put(address, { text, savedAt });
      for (const name of names) dropDraft(prefix, name);
    });
  }

  remove(address: Address): Promise<void> {
    return this.#exclusively(() => this.#remove(address, Infinity));
  }

  /** Spares a draft written after `until`: drafts take no lock, so one may come at any moment. */
  async #remove(address: Address, until: number): Promise<void> {
    await this.#items.removeItem(this.#keyOf(address)).catch(fail);
    this.#dropDraft(address, until);
  }

  async #commitDraft(address: Address, draft: Stored): Promise<void> {
    if (timeOf(await this.#get(address)) < timeOf(draft)) await this.#put(address, draft);
    this.#dropDraft(address, timeOf(draft));
  }

  async #entries(mode: string): Promise<Entry[]> {
    const prefix = `${JSON.stringify([this.key, mode]).slice(0, -1)},`;
    const keys = new Set((await this.#items.keys().catch(fail)).filter((key) => key.startsWith(prefix)));
    for (const name of draftNames(itemName(this.key, mode)))
      keys.add(this.#keyOf({ kind: 'auto', mode, name }));
    const entries: Entry[] = [];
    for (const key of keys) {
      const [, , kind, name] = JSON.parse(key) as [string, string, Address['kind'], string];
      const stored = await this.#newest({ kind, mode, name });
      if (stored) entries.push(describe({ kind, mode, name }, stored));
    }
    return entries.sort((a, b) => b.savedAt - a.savedAt);
  }

  #keyOf({ mode, kind, name }: Address): string {
    return JSON.stringify([this.key, mode, kind, name]);
  }

  #draft({ kind, mode, name }: Address): Stored | null {
    return kind === 'auto' ? readDraft(itemName(this.key, mode), name) : null;
  }

  #dropDraft(address: Address, until: number): void {
    const draft = this.#draft(address);
    if (draft && timeOf(draft) <= until) dropDraft(itemName(this.key, address.mode), address.name);
  }

  async #newest(address: Address): Promise<Stored | null> {
    const draft = this.#draft(address);
    const committed = await this.#get(address);
    return timeOf(draft) > timeOf(committed) ? draft : committed;
  }

  /** An item that cannot be parsed counts as one without a game, so that it can be listed and deleted. */
  #get(address: Address): Promise<Stored | null> {
    return this.#items.getItem<Stored>(this.#keyOf(address)).then(
      (stored) => (stored === null ? null : Object(stored)),
      (error: unknown) => (error instanceof SyntaxError ? {} : fail(error)),
    );
  }

  async #put(address: Address, stored: Stored): Promise<void> {
    await this.#items.setItem(this.#keyOf(address), stored).catch(fail);
    if (!this.#hasStored) void askToPersist();
    this.#hasStored = true;
  }

  /** Lets nothing come between a read and the write that depends on it, in this tab or another. */
  #exclusively<T>(task: () => Promise<T>): Promise<T> {
    return this.#queue.run(() => whileOnPage(() => withLock(itemName(this.key, ''), task)));
  }
}

function withLock<T>(name: string, task: () => Promise<T>): Promise<T> {
  return interruptible(async (signal) => {
    let granted = false;
    try {
      // The signal ends only the wait for the lock.
      return await navigator.locks.request(name, { signal }, () => {
        granted = true;
        return task();
      });
    } catch (error) {
      if (granted) throw error;
      // An insecure or sandboxed page has no locks.
      return signal.aborted ? fail(error) : task();
    }
  });
}

function fail(error: unknown): never {
  throw (error as Error | null)?.name === 'QuotaExceededError'
    ? new DukesError('storage-full', 'Not saved: storage is full. Earlier saves are untouched.')
    : new DukesError('storage-failed', `Storage failed: ${String(error)}`);
}
