import { ignoringFailure } from '../../../runtime/saves/ignoring-failure.ts';
import { itemName, type StorageKey } from '../../../runtime/storage-key.ts';

export interface StoredDraft {
  text: string;
  /** The fingerprint of the `value` that the page last gave, if it gave one. */
  origin?: string;
}

/** Keeps one editor's draft in `localStorage`, which is written at once, and so survives any reload. */
export class DraftStorage {
  readonly #key: StorageKey;

  constructor(key: StorageKey) {
    this.#key = key;
  }

  read(): StoredDraft | undefined {
    if (!this.#key.enabled) return undefined;
    const stored = ignoringFailure((): Partial<StoredDraft> => JSON.parse(localStorage.getItem(this.#item)!));
    return typeof stored?.text === 'string' ? (stored as StoredDraft) : undefined;
  }

  /** Answers false if the browser refuses. */
  write(stored: StoredDraft): boolean {
    try {
      if (this.#key.enabled) localStorage.setItem(this.#item, JSON.stringify(stored));
      return true;
    } catch {
      return false;
    }
  }

  get #item(): string {
    return itemName(this.#key.key, 'editor');
  }
}
