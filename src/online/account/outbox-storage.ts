import { DukesError } from '../../engine/error.ts';
import { ignoringFailure } from '../../runtime/saves/ignoring-failure.ts';
import type { TextStore } from '../../runtime/saves/saved-games.ts';
import { isItem, type OutboxItem } from './outbox-item.ts';

export const MOST_ITEMS = 20;
export const MOST_CHARACTERS = 16_000_000;

/**
 * One server's outbox, which all of a browser's tags and tabs share. Each item has a `localStorage` item of its own,
 * so two tabs never write over each other. One that cannot be stored lasts as long as the tag.
 */
export class OutboxStorage {
  readonly #prefix: string;
  /** For the items' texts, which are too large for `localStorage`. */
  readonly #openTexts?: () => Promise<TextStore>;
  readonly #inMemory = new Map<string, { item: OutboxItem; text: string }>();

  /** Without `openTexts`, it neither reads nor writes the browser's storage. */
  constructor(http: string, openTexts?: () => Promise<TextStore>) {
    this.#prefix = `dukes-online:["outbox",${JSON.stringify(http)},`;
    this.#openTexts = openTexts;
  }

  /** Oldest first. */
  get items(): OutboxItem[] {
    const names = (this.#openTexts && ignoringFailure(() => Object.keys(localStorage))) ?? [];
    const stored = names
      .filter((name) => name.startsWith(this.#prefix))
      .map((name): unknown => ignoringFailure(() => JSON.parse(localStorage.getItem(name)!)))
      .filter(isItem);
    const inMemory = Array.from(this.#inMemory.values(), ({ item }) => item);
    return [...stored, ...inMemory].sort((a, b) => a.madeAt - b.madeAt);
  }

  find(id: string): OutboxItem | undefined {
    return this.items.find((item) => item.id === id);
  }

  outlivesPage(id: string): boolean {
    return !this.#inMemory.has(id);
  }

  /** Throws `outbox-full` rather than give up anything that the player wants sent. */
  async add(item: OutboxItem, text: string, replaced: OutboxItem[] = []): Promise<void> {
    const outdated = [...replaced, ...this.#roomFor(item, replaced)];
    if (!(await this.#store(item, text))) this.#inMemory.set(item.id, { item, text });
    for (const { id } of outdated) await this.remove(id);
  }

  async text(id: string): Promise<string> {
    const text = this.#inMemory.get(id)?.text ?? (await this.#storedText(id));
    if (typeof text !== 'string') throw new DukesError('outbox-lost', 'The browser has not kept this.');
    return text;
  }

  /** Does nothing to an item that is gone. */
  update(id: string, changes: Partial<Omit<OutboxItem, 'kind'>>): void {
    const before = this.find(id);
    if (!before) return;
    const item = { ...before, ...changes };
    const kept = this.#inMemory.get(id);
    if (kept) kept.item = item;
    else ignoringFailure(() => localStorage.setItem(this.#nameOf(id), JSON.stringify(item)));
  }

  async remove(id: string): Promise<void> {
    if (this.#inMemory.delete(id) || !this.#openTexts) return;
    localStorage.removeItem(this.#nameOf(id));
    // A text that stays behind is never read again.
    await this.#openTexts()
      .then((texts) => texts.removeItem(this.#nameOf(id)))
      .catch(() => {});
  }

  /** The oldest scores that were refused, or never asked to be sent, make room. */
  #roomFor(item: OutboxItem, replaced: OutboxItem[]): OutboxItem[] {
    const kept = new Set([...this.items.filter(({ id }) => !replaced.some((old) => old.id === id)), item]);
    const fits = (): boolean =>
      kept.size <= MOST_ITEMS && [...kept].reduce((sum, { size }) => sum + size, 0) <= MOST_CHARACTERS;
    const dropped: OutboxItem[] = [];
    for (const other of kept) {
      if (fits()) break;
      if (other === item || other.kind !== 'score' || !['held', 'refused'].includes(other.state)) continue;
      kept.delete(other);
      dropped.push(other);
    }
    if (!fits()) throw new DukesError('outbox-full', 'Too much is waiting to be sent.');
    return dropped;
  }

  /** The text comes first, so that no tab finds an item without one. */
  async #store(item: OutboxItem, text: string): Promise<boolean> {
    if (!this.#openTexts) return false;
    try {
      await (await this.#openTexts()).setItem(this.#nameOf(item.id), text);
      localStorage.setItem(this.#nameOf(item.id), JSON.stringify(item));
      return true;
    } catch {
      await this.remove(item.id).catch(() => {});
      return false;
    }
  }

  async #storedText(id: string): Promise<unknown> {
    const texts = await this.#openTexts?.();
    return texts?.getItem(this.#nameOf(id)).catch((error: unknown) => {
      throw new DukesError('storage-failed', `Storage failed: ${String(error)}`);
    });
  }

  #nameOf(id: string): string {
    return `${this.#prefix}${JSON.stringify(id)}]`;
  }
}
