import { DukesError } from '../../engine/error.ts';
import type { OpenedGame } from '../launcher.ts';
import type { Services } from '../services.ts';
import { itemName } from '../storage-key.ts';
import {
  QUICK_SLOT,
  slotName,
  stampOf,
  type Address,
  type Draft,
  type Entry,
  type GameRecord,
  type Stored,
} from './entries.ts';
import { indexedDbDriver } from './indexed-db-driver.ts';
import type { ResumeMarkers } from './resume-markers.ts';
import { recordOf } from './save-service.ts';
import { SaveStore, type Amendment } from './save-store.ts';

/** localforage's own type for this is a global, which a site's compiler would not find. */
export interface TextStore {
  getItem<T>(key: string): Promise<T | null>;
  setItem(key: string, text: string): Promise<unknown>;
  removeItem(key: string): Promise<void>;
  keys(): Promise<string[]>;
}

/** The outbox takes it from here, so that storage stays one download. */
export const textStore: TextStore = indexedDbDriver;

/** Characters of the longest save that is opened merely to be described. */
const LONGEST_PREVIEW = 1_000_000;

/** The games under one storage key. Those methods that put one in play are for `SaveService.enqueue`. */
export class SavedGames {
  readonly key: string;
  readonly #services: Services;
  readonly #markers: ResumeMarkers;
  readonly #database: SaveStore;

  constructor(services: Services, key: string, markers: ResumeMarkers) {
    this.key = key;
    this.#services = services;
    this.#markers = markers;
    this.#database = new SaveStore(key);
  }

  usable(): Promise<boolean> {
    return this.#database.usable();
  }

  /** Newest first. */
  async list(mode = this.#mode): Promise<Entry[]> {
    const entries = await this.#database.list(mode);
    const signatures = entries.filter(({ kind }) => kind === 'auto').map(({ signature }) => signature ?? '');
    this.#markers.write(itemName(this.key, mode), signatures);
    return entries;
  }

  /** Without a `record`, it saves the game in play. Answers whether another game was in the slot, and was kept. */
  save(slot = QUICK_SLOT, record?: GameRecord, { keepOtherGame = false } = {}): Promise<boolean> {
    const { session, tag } = this.#services;
    const { play, replay } = session.screen;
    if (replay) throw new DukesError('replay', 'A replay is exported, not saved.');
    record ??= play && recordOf(play, tag.settings);
    if (!record) throw new DukesError('no-game', 'There is no game to save.');
    return this.#database.save(slotName(slot), record, keepOtherGame);
  }

  /** Opens a slot for a script. */
  load(slot = QUICK_SLOT): Promise<void> {
    return this.#begin({ kind: 'slot', mode: this.#mode, name: slotName(slot) }, { byPlayer: false });
  }

  loadEntry(entry: Entry): Promise<void> {
    return this.#begin(entry, {
      byPlayer: true,
      resumedFrom: entry.kind === 'auto' ? stampOf(entry) : undefined,
    });
  }

  /** Opens the newest autosave. */
  async continue(): Promise<void> {
    const entry = (await this.list()).find(({ kind }) => kind === 'auto');
    if (!entry) throw new DukesError('no-autosave', 'There is no unfinished game to continue.');
    await this.loadEntry(entry);
  }

  /** Opens the newest autosave of this signature, and answers whether there was one. */
  async resume(signature: string): Promise<boolean> {
    const entry = (await this.list()).find((each) => each.kind === 'auto' && each.signature === signature);
    if (entry) await this.loadEntry(entry);
    return !!entry;
  }

  /** A stored game for looking at, which is not put in play. Undefined if it is too long to open at once. */
  async preview(address: Address): Promise<OpenedGame | undefined> {
    const { text } = await this.#database.read(address);
    return text.length > LONGEST_PREVIEW ? undefined : (await this.#services.launcher.files()).read(text);
  }

  async autosave(draft: Draft): Promise<void> {
    // The draft leaves `localStorage` once the database has it, and the page may close at that moment.
    if (!draft.over) this.#markers.add(itemName(this.key, draft.mode), draft.signature);
    await this.#database.autosave(draft);
    await this.list(draft.mode);
  }

  read(address: Address): Promise<Stored> {
    return this.#database.read(address);
  }

  /** Rewrites a record that is not a saved game, such as a campaign. */
  amend(recordName: string, change: Amendment): Promise<void> {
    return this.#database.amend(recordName, change);
  }

  remove(entry: Entry): Promise<void> {
    return this.#database.remove(entry);
  }

  get #mode(): string {
    return this.#services.tag.settings.get('mode');
  }

  async #begin(
    address: Address,
    { byPlayer, resumedFrom }: { byPlayer: boolean; resumedFrom?: string },
  ): Promise<void> {
    const { launcher } = this.#services;
    const stored = await this.#database.read(address);
    const files = await launcher.files();
    const opened = await files.read(stored.text);
    launcher.begin(opened, {
      ...files.restoreSetup(opened, stored, byPlayer),
      ...(typeof stored.game === 'string' && { id: stored.game }),
      extras: Object(stored.extras),
      resumedFrom,
      leftPaused: !!resumedFrom && stored.paused === true && !!opened.module.time?.pace,
    });
  }
}
