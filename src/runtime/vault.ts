import localforage from 'localforage';
import { DukesError } from '../engine/error.ts';
import { draftNames, dropDraft, readDraft } from './drafts.ts';
import {
  describe,
  stampOf,
  type Address,
  type Draft,
  type Entry,
  type Played,
  type Stored,
} from './entries.ts';
import { markOf } from './mark.ts';

/** Unfinished games kept for each of a tag's modes. */
const AUTOSAVES_KEPT = 5;

const timeOf = (stored: Stored | null): number => (stored ? Number(stored.savedAt) || 0 : -1);

/** Given a record and the drafts left for it, oldest first: its new text, and whether to set the old aside. */
export type Amendment = (held: Stored | null, drafts: Stored[]) => [text: string | undefined, aside: boolean];

/** The saves under one storage key. Each is one item, so that a write is whole or does not happen. */
export class Vault {
  readonly key: string;
  readonly #writer = Math.random().toString(36).slice(2);
  readonly #items = localforage.createInstance({
    name: 'dukes-of-the-realm',
    storeName: 'saves',
    driver: [localforage.INDEXEDDB, localforage.LOCALSTORAGE],
  });
  #queue: Promise<unknown> = Promise.resolve();

  constructor(key: string) {
    this.key = key;
  }

  usable(): Promise<boolean> {
    return this.#items.length().then(
      () => true,
      () => false,
    );
  }

  /** Newest first. On the way it files the drafts, and drops the autosaves that are of no more use. */
  list(mode: string): Promise<Entry[]> {
    return this.#alone(async () => {
      const entries = await this.#entries(mode);
      const replaced = new Set(entries.map(({ from }) => from));
      const kept: Entry[] = [];
      let room = AUTOSAVES_KEPT;
      // Oldest first, so that an interruption cannot bring back a game that a newer autosave replaced.
      const spent: Entry[] = [];
      for (const entry of entries) {
        const useless = entry.kind === 'auto' && (entry.over || replaced.has(stampOf(entry)) || room-- <= 0);
        if (useless) spent.unshift(entry);
        else kept.push(entry);
      }
      for (const entry of spent) await this.remove(entry, entry.savedAt);
      for (const name of draftNames(markOf(this.key, mode))) {
        const draft = readDraft(markOf(this.key, mode), name);
        // A draft that finds no room stays where it is, and can be read there.
        if (draft) await this.#file({ kind: 'auto', mode, name }, draft).catch(() => {});
      }
      return kept;
    });
  }

  async read(address: Address): Promise<string> {
    const stored = await this.#newest(address);
    const slot = address.name;
    if (!stored) throw new DukesError('no-save', `Nothing is saved as "${slot}".`, { slot });
    if (typeof stored.text !== 'string') throw new DukesError('damaged-entry', 'The stored game is damaged.');
    return stored.text;
  }

  save(name: string, played: Played): Promise<void> {
    const address = { kind: 'slot', mode: played.mode, name } as const;
    return this.#alone(async () => {
      const held = await this.#get(address);
      if (held?.text && held.writer !== this.#writer) await this.#put({ ...address, kind: 'earlier' }, held);
      await this.#put(address, { ...played, savedAt: Date.now(), writer: this.#writer });
    });
  }

  autosave(draft: Draft): Promise<void> {
    return this.#alone(() => this.#file({ kind: 'auto', mode: draft.mode, name: draft.name }, draft));
  }

  /** Rewrites a record that is no saved game, such as a campaign. No other tab comes between read and write. */
  amend(record: string, change: Amendment): Promise<void> {
    const address = { kind: 'slot', mode: record, name: '' } as const;
    const mark = markOf(this.key, record);
    return this.#alone(async () => {
      const held = await this.#get(address);
      const names = draftNames(mark).sort();
      const [text, aside] = change(
        held,
        names.map((name) => readDraft(mark, name) ?? {}),
      );
      const savedAt = Date.now();
      if (aside) await this.#put({ ...address, kind: 'earlier', name: `${savedAt}` }, held!);
      if (text) await this.#put(address, { text, savedAt });
      for (const name of names) dropDraft(mark, name);
    });
  }

  /** Spares a draft written after `until`: drafts take no lock, so one may come at any moment. */
  async remove(address: Address, until = Infinity): Promise<void> {
    await this.#items.removeItem(this.#keyOf(address)).catch(fail);
    this.#dropDraft(address, until);
  }

  async #file(address: Address, draft: Stored): Promise<void> {
    if (timeOf(await this.#get(address)) < timeOf(draft)) await this.#put(address, draft);
    this.#dropDraft(address, timeOf(draft));
  }

  async #entries(mode: string): Promise<Entry[]> {
    const prefix = `${JSON.stringify([this.key, mode]).slice(0, -1)},`;
    const keys = new Set((await this.#items.keys().catch(fail)).filter((key) => key.startsWith(prefix)));
    for (const name of draftNames(markOf(this.key, mode)))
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
    return kind === 'auto' ? readDraft(markOf(this.key, mode), name) : null;
  }

  #dropDraft(address: Address, until: number): void {
    const draft = this.#draft(address);
    if (draft && timeOf(draft) <= until) dropDraft(markOf(this.key, address.mode), address.name);
  }

  async #newest(address: Address): Promise<Stored | null> {
    const draft = this.#draft(address);
    const filed = await this.#get(address);
    return timeOf(draft) > timeOf(filed) ? draft : filed;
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
  }

  /** Keeps other work out between a read and the write that depends on it: other tabs' too, given locks. */
  #alone<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(async () => {
      let begun = false;
      try {
        return await navigator.locks.request(markOf(this.key, ''), () => ((begun = true), task()));
      } catch (error) {
        if (begun) throw error;
        return task();
      }
    });
    this.#queue = result.catch(() => {});
    return result;
  }
}

function fail(error: unknown): never {
  throw (error as Error | null)?.name === 'QuotaExceededError'
    ? new DukesError('storage-full', 'Not saved: storage is full. Earlier saves are untouched.')
    : new DukesError('storage-failed', `Storage failed: ${String(error)}`);
}
