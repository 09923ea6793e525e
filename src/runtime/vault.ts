import localforage from 'localforage';
import { DukesError } from '../engine/error.ts';
import { markOf } from './saves.ts';

/** Unfinished games kept for each of a tag's modes. */
const AUTOSAVES_KEPT = 5;
export const LONGEST_SLOT = 60;

/** A stored game, less its text. An `earlier` one is what a slot held before another visit saved over it. */
export interface Entry {
  kind: 'slot' | 'auto' | 'earlier';
  mode: string;
  name: string;
  turn: number;
  savedAt: number;
  /** Tells this write from every other, and starts with its vault's own token. */
  stamp: string;
  signature?: string;
}

type Stored = Entry & { text: string };
type Address = Pick<Entry, 'kind' | 'mode' | 'name'>;
type Played = Pick<Stored, 'mode' | 'turn' | 'text' | 'signature'>;

const token = (): string => Math.random().toString(36).slice(2);

/** The saves under one storage key. Each is one item, so that a write is whole or does not happen. */
export class Vault {
  readonly key: string;
  readonly #token = token();
  readonly #items = localforage.createInstance({
    name: 'dukes-of-the-realm',
    storeName: 'saves',
    driver: [localforage.INDEXEDDB, localforage.LOCALSTORAGE],
  });

  constructor(key: string) {
    this.key = key;
  }

  usable(): Promise<boolean> {
    return this.#items.length().then(
      () => true,
      () => false,
    );
  }

  /** Newest first. */
  async list(mode: string): Promise<Entry[]> {
    const prefix = JSON.stringify([this.key, mode]).slice(0, -1);
    const keys = (await this.#items.keys()).filter((key) => key.startsWith(prefix));
    const entries = await Promise.all(
      keys.map(async (key) => {
        const [, , kind, name] = JSON.parse(key) as [string, string, Entry['kind'], string];
        return this.#entry({ kind, mode, name });
      }),
    );
    return entries.filter((entry) => !!entry).sort((a, b) => b.savedAt - a.savedAt);
  }

  async find(mode: string, slot: string): Promise<Entry> {
    return (await this.#entry({ kind: 'slot', mode, name: slotName(slot) })) ?? missing(slot);
  }

  async read(address: Address): Promise<string> {
    const { text } = (await this.#get(address)) ?? missing(address.name);
    if (typeof text !== 'string') throw new DukesError('damaged-entry', 'The stored game is damaged.');
    return text;
  }

  async save(slot: string, played: Played): Promise<void> {
    const address = { kind: 'slot', mode: played.mode, name: slotName(slot) } as const;
    await this.#alone(async () => {
      const held = await this.#get(address);
      if (held?.text && !String(held.stamp).startsWith(this.#token)) {
        await this.#put({ ...held, ...address, kind: 'earlier' });
      }
      await this.#put(this.#stamped(address, played));
    });
  }

  /** Replaces the game's `previous` autosave, unless another tab has played on from it: then both are kept. */
  autosave(played: Played, previous?: Entry): Promise<Entry> {
    return this.#alone(async () => {
      const ours = previous && (await this.#unchanged(previous));
      const stored = this.#stamped(
        { kind: 'auto', mode: played.mode, name: ours ? previous.name : token() },
        played,
      );
      await this.#put(stored);
      if (!ours) {
        const autosaves = (await this.list(played.mode)).filter((entry) => entry.kind === 'auto');
        await Promise.all(autosaves.slice(AUTOSAVES_KEPT).map((entry) => this.remove(entry)));
      }
      return describe(stored, stored);
    });
  }

  /** Drops the autosave of a game that has ended. */
  retire(entry?: Entry): Promise<void> {
    return this.#alone(async () => {
      if (entry && (await this.#unchanged(entry))) await this.remove(entry);
    });
  }

  remove(address: Address): Promise<void> {
    return this.#items.removeItem(this.#keyOf(address));
  }

  #keyOf({ mode, kind, name }: Address): string {
    return JSON.stringify([this.key, mode, kind, name]);
  }

  #stamped(address: Address, { turn, text, signature }: Played): Stored {
    return { ...address, turn, text, signature, savedAt: Date.now(), stamp: this.#token + token() };
  }

  async #unchanged(entry: Entry): Promise<boolean> {
    return (await this.#get(entry))?.stamp === entry.stamp;
  }

  /** An item that cannot be parsed counts as one without a game, so that it can be listed and deleted. */
  #get(address: Address): Promise<Stored | null> {
    return this.#items.getItem<Stored>(this.#keyOf(address)).catch((error: unknown) => {
      if (error instanceof SyntaxError) return {} as Stored;
      throw failure(error);
    });
  }

  async #entry(address: Address): Promise<Entry | undefined> {
    const stored = await this.#get(address);
    return stored === null ? undefined : describe(address, stored);
  }

  async #put(stored: Stored): Promise<void> {
    try {
      await this.#items.setItem(this.#keyOf(stored), stored);
    } catch (error) {
      throw failure(error);
    }
    try {
      localStorage.setItem(markOf(this.key), '1');
    } catch {
      // Without the mark there is no Continue button, but Load still lists the game.
    }
  }

  /** Keeps other tabs out between a read and the write that depends on it, where the page may take locks. */
  async #alone<T>(task: () => Promise<T>): Promise<T> {
    let begun = false;
    try {
      return await navigator.locks.request(markOf(this.key), () => ((begun = true), task()));
    } catch (error) {
      if (begun) throw error;
      return task();
    }
  }
}

const describe = ({ kind, mode, name }: Address, { turn, savedAt, stamp, signature }: Stored): Entry => ({
  kind,
  mode,
  name,
  turn: Number(turn) || 0,
  savedAt: Number(savedAt) || 0,
  stamp,
  signature,
});

function slotName(slot: string): string {
  const name = String(slot).trim().normalize();
  if (name && name.length <= LONGEST_SLOT) return name;
  throw new DukesError('bad-slot', `A save's name has 1 to ${LONGEST_SLOT} characters.`, {
    most: LONGEST_SLOT,
  });
}

function missing(slot: string): never {
  throw new DukesError('no-save', `Nothing is saved as "${slot}".`, { slot: String(slot) });
}

const failure = (error: unknown): DukesError =>
  (error as Error | null)?.name === 'QuotaExceededError'
    ? new DukesError('storage-full', 'Not saved: storage is full. Earlier saves are untouched.')
    : new DukesError('storage-failed', `Storage failed: ${String(error)}`);
