import { distinctUntilChanged, filter, map, skip, Subject } from 'rxjs';
import type { Game } from '../../engine/contract.ts';
import { DukesError } from '../../engine/error.ts';
import type { Launcher, OpenedGame } from '../launcher.ts';
import type { Session } from '../session.ts';
import { itemName } from '../storage-key.ts';
import type { TagContext } from '../tag-context.ts';
import {
  QUICK_SLOT,
  slotName,
  stampOf,
  type Address,
  type Draft,
  type Entry,
  type GameRecord,
} from './entries.ts';
import { ResumeMarkers } from './resume-markers.ts';
import type { Amendment, SaveStore } from './save-store.ts';

export const recordOf = (game: Pick<Game, 'mode' | 'turn' | 'serialize'>): GameRecord => ({
  mode: game.mode,
  turn: game.turn,
  text: game.serialize(),
});

/** One tag's stored games. The database's code is downloaded when it is first needed. */
export class SaveService {
  readonly #tag: TagContext;
  readonly #session: Session;
  readonly #launcher: Launcher;
  readonly #markers = new ResumeMarkers();
  readonly #changes$ = new Subject<void>();
  #database?: SaveStore;
  #available = true;

  /** Fires when `available` or `hasUnfinished` may have changed. */
  readonly changes$ = this.#changes$.asObservable();

  constructor(tag: TagContext, session: Session, launcher: Launcher) {
    this.#tag = tag;
    this.#session = session;
    this.#launcher = launcher;
    const returnsToTitle$ = session.screen$.pipe(
      map(({ play, replay, startScreen }) => !play && !replay && !startScreen),
      distinctUntilChanged(),
      skip(1),
      filter(Boolean),
    );
    returnsToTitle$.subscribe(() => void this.refresh());
  }

  /** False once storage has proved to be blocked. */
  get available(): boolean {
    return this.#available;
  }

  /** Whether the game on show has an autosave, of one signature or of any. Undefined if that is not known yet. */
  hasUnfinished(signature?: string): boolean | undefined {
    return this.#markers.has(itemName(this.#tag.storage.key, this.#mode), signature);
  }

  /** Brings `hasUnfinished` up to date. Where `localStorage` is blocked, that takes the database. */
  async refresh(): Promise<void> {
    if (this.#tag.storage.enabled && this.hasUnfinished() === undefined) {
      await this.#tag.attempt(() =>
        this.list().catch((error: unknown) => {
          // Having no storage at all is not a fault.
          if (this.#available) throw error;
        }),
      );
    }
    this.#changes$.next();
  }

  /** Newest first. */
  async list(mode = this.#mode): Promise<Entry[]> {
    const database = await this.#open();
    const entries = await database.list(mode);
    const signatures = entries.filter(({ kind }) => kind === 'auto').map(({ signature }) => signature ?? '');
    this.#markers.write(itemName(database.key, mode), signatures);
    this.#changes$.next();
    return entries;
  }

  /** Saves the game as it stands at the call, unless a change of game was asked for before it. */
  async save(slot = QUICK_SLOT): Promise<void> {
    const atCall = this.#session.store;
    const recordAtCall = atCall && recordOf(atCall.game);
    return this.#launcher.enqueue(async () => {
      const { store } = this.#session;
      const record = store === atCall ? recordAtCall : store && recordOf(store.game);
      const database = await this.#open();
      if (!record) throw new DukesError('no-game', 'There is no game to save.');
      if (store?.game.tape) throw new DukesError('replay', 'A replay is exported, not saved.');
      await database.save(slotName(slot), record);
    });
  }

  load(slot = QUICK_SLOT): Promise<void> {
    return this.#launcher.enqueue(async () => {
      // Blocked storage is the first thing to report, before a bad name.
      await this.#open();
      this.#launcher.begin(await this.#read({ kind: 'slot', mode: this.#mode, name: slotName(slot) }));
    });
  }

  loadEntry(entry: Entry): Promise<void> {
    return this.#launcher.enqueue(() => this.#begin(entry));
  }

  /** Opens the newest autosave. */
  continue(): Promise<void> {
    return this.#launcher.enqueue(async () => {
      const entry = (await this.list()).find(({ kind }) => kind === 'auto');
      if (!entry) throw new DukesError('no-autosave', 'There is no unfinished game to continue.');
      await this.#begin(entry);
    });
  }

  /**
   * For `autostart`, from within a task of the launcher's: opens the newest autosave of this signature, and
   * answers whether it did. A failed download rejects, since the autosave itself may well be intact.
   */
  async resume(signature: string): Promise<boolean> {
    if (!this.hasUnfinished(signature)) return false;
    try {
      const entry = (await this.list()).find((each) => each.kind === 'auto' && each.signature === signature);
      if (entry) await this.#begin(entry);
      return !!entry;
    } catch (error) {
      if ((error as DukesError).code === 'download-failed') throw error;
      void this.#launcher.reportAfterStart(error);
      return false;
    }
  }

  async autosave(draft: Draft): Promise<void> {
    const database = await this.#open();
    // The draft leaves `localStorage` once the database has it, and the page may close at that moment.
    if (!draft.over) this.#markers.add(itemName(database.key, draft.mode), draft.signature);
    await database.autosave(draft);
    await this.list(draft.mode);
  }

  /** Rewrites a record that is not a saved game, such as a campaign. */
  async amend(recordName: string, change: Amendment): Promise<void> {
    await (await this.#open()).amend(recordName, change);
  }

  async remove(entry: Entry): Promise<void> {
    await (await this.#open()).remove(entry);
  }

  get #mode(): string {
    return this.#tag.settings.get('mode');
  }

  async #begin(entry: Entry): Promise<void> {
    const resumedFrom = entry.kind === 'auto' ? stampOf(entry) : undefined;
    this.#launcher.begin(await this.#read(entry), { signature: entry.signature, resumedFrom });
  }

  async #read(address: Address): Promise<OpenedGame> {
    const text = await (await this.#open()).read(address);
    return (await this.#launcher.files()).read(text);
  }

  async #open(): Promise<SaveStore> {
    const tag = this.#tag;
    const { key, enabled } = tag.storage;
    // Without its strings a fault is reported in English, which is no reason not to save.
    await tag.language.load(['saves']).catch(() => {});
    if (!enabled) throw new DukesError('storage-off', 'Saving is turned off on this page.');
    const { SaveStore } = await tag.download(() => import('./save-store.ts'));
    if (this.#database?.key !== key) this.#database = new SaveStore(key);
    const database = this.#database;
    this.#available = await database.usable();
    if (this.#available) return database;
    this.#changes$.next();
    throw new DukesError('storage-unavailable', 'Saving is unavailable: storage is blocked.');
  }
}
