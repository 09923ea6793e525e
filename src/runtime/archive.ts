import { DukesError } from '../engine/error.ts';
import { writeMark } from './drafts.ts';
import {
  QUICK_SLOT,
  slotName,
  stampOf,
  type Address,
  type Draft,
  type Entry,
  type Played,
} from './entries.ts';
import { markOf } from './mark.ts';
import type { Session } from './session.ts';
import { Vault, type Amendment } from './vault.ts';

/** One tag's stored games: lists, opens and writes them, and keeps the title screen's mark true. */
export class Archive {
  /** Stands in for the marks, in a browser that has IndexedDB but no `localStorage`. */
  readonly unfinished = new Map<string, boolean>();
  /** The stamp of the autosave whose game is being put in play. */
  resuming?: string;
  readonly #session: Session;
  #vault?: Vault;

  constructor(session: Session) {
    this.#session = session;
  }

  get #mode(): string {
    return this.#session.tag.setup.get('mode');
  }

  /** Newest first. */
  async list(mode = this.#mode): Promise<Entry[]> {
    const vault = await this.#reach();
    const entries = await vault.list(mode);
    const setups = entries.filter(({ kind }) => kind === 'auto').map(({ signature }) => signature ?? '');
    const mark = markOf(vault.key, mode);
    const text = setups.length ? JSON.stringify(setups) : '';
    this.unfinished.set(mark, !!text);
    writeMark(mark, text);
    this.#session.changed$.next();
    return entries;
  }

  /** Learns whether there is any storage. That there is none is no fault. */
  async survey(): Promise<void> {
    await this.list().catch((error: unknown) => {
      if (this.#session.saves.available) throw error;
    });
  }

  async continue(): Promise<void> {
    const entry = (await this.list()).find(({ kind }) => kind === 'auto');
    if (!entry) throw new DukesError('no-autosave', 'There is no unfinished game to continue.');
    await this.open(entry);
  }

  /** For `autostart`. A failed download rejects, since the autosave may well be sound. */
  async resume(signature: string): Promise<boolean> {
    try {
      const entry = (await this.list()).find((each) => each.kind === 'auto' && each.signature === signature);
      if (entry) await this.open(entry);
      return !!entry;
    } catch (error) {
      if ((error as DukesError).code === 'download-failed') throw error;
      // Told once the new game has begun, which clears the notices.
      this.#session.inTurn(() => this.#session.tag.report(error)).catch(() => {});
      return false;
    }
  }

  async open(entry: Entry): Promise<void> {
    const opened = await this.#read(entry);
    if (entry.kind === 'auto') this.resuming = stampOf(entry);
    this.#session.begin(...opened, entry.signature);
    this.resuming = undefined;
  }

  async load(slot = QUICK_SLOT): Promise<void> {
    await this.#reach();
    this.#session.begin(...(await this.#read({ kind: 'slot', mode: this.#mode, name: slotName(slot) })));
  }

  async save(played: Played | null, slot = QUICK_SLOT): Promise<void> {
    const vault = await this.#reach();
    if (!played) throw new DukesError('no-game', 'There is no game to save.');
    if (this.#session.store?.game.tape) throw new DukesError('replay', 'A replay is exported, not saved.');
    await vault.save(slotName(slot), played);
  }

  async autosave(draft: Draft): Promise<void> {
    await (await this.#reach()).autosave(draft);
    await this.list(draft.mode);
  }

  async amend(record: string, change: Amendment): Promise<void> {
    await (await this.#reach()).amend(record, change);
  }

  async remove(entry: Entry): Promise<void> {
    await (await this.#reach()).remove(entry);
  }

  async #read(address: Address) {
    const text = await (await this.#reach()).read(address);
    return (await this.#session.files()).read(text);
  }

  async #reach(): Promise<Vault> {
    const { saves, tag, changed$ } = this.#session;
    const { key, wanted } = saves;
    // Without its strings a fault is told in English, which is no reason not to save.
    await tag.language.load(['saves']).catch(() => {});
    if (!wanted) throw new DukesError('storage-off', 'Saving is turned off on this page.');
    if (this.#vault?.key !== key) this.#vault = new Vault(key);
    const vault = this.#vault;
    saves.available = await vault.usable();
    if (saves.available) return vault;
    changed$.next();
    throw new DukesError('storage-unavailable', 'Saving is unavailable: storage is blocked.');
  }
}
