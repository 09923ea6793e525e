import type { PlayEntry } from '../../protocol/messages.ts';

/** Turns and commands that are waiting to go somewhere. Turns in a row become one entry. */
export class EntryList {
  #entries: PlayEntry[] = [];

  add(entry: PlayEntry): void {
    const last = this.#entries.at(-1);
    if (typeof entry === 'number' && typeof last === 'number') this.#entries.splice(-1, 1, last + entry);
    else this.#entries.push(entry);
  }

  /** Empties the list. */
  take(): PlayEntry[] {
    return this.#entries.splice(0);
  }
}
