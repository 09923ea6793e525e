import { distinctUntilChanged, filter, map, skip, Subject } from 'rxjs';
import { DukesError } from '../../engine/error.ts';
import type { Services } from '../services.ts';
import type { Play } from '../session.ts';
import type { SettingsStore } from '../settings-store.ts';
import { itemName } from '../storage-key.ts';
import type { GameRecord } from './entries.ts';
import { ResumeMarkers } from './resume-markers.ts';
import type { SavedGames } from './saved-games.ts';

export const recordOf = ({ store, signature, id }: Play, settings: SettingsStore): GameRecord => ({
  mode: store.game.mode,
  turn: store.game.turn,
  text: store.game.serialize(),
  signature,
  game: id,
  extras: store.extras.values$.value,
  turnDuration: settings.choices.turnDuration ?? null,
});

/** What is known of a tag's stored games without the database, whose code `open` downloads. */
export class SaveService {
  readonly #services: Services;
  readonly #markers = new ResumeMarkers();
  readonly #changes$ = new Subject<void>();
  #games?: SavedGames;
  #available = true;

  /** Fires when `available` or `hasUnfinished` may have changed. */
  readonly changes$ = this.#changes$.asObservable();

  constructor(services: Services) {
    this.#services = services;
    this.#markers.changes$.subscribe(this.#changes$);
    const returnsToTitle$ = services.session.screen$.pipe(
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
    const { storage, settings } = this.#services.tag;
    return this.#markers.has(itemName(storage.key, settings.get('mode')), signature);
  }

  /** Brings `hasUnfinished` up to date. Where `localStorage` is blocked, that takes the database. */
  async refresh(): Promise<void> {
    const { tag } = this.#services;
    if (tag.storage.enabled && this.hasUnfinished() === undefined) {
      await tag.attempt(() =>
        this.use((games) => games.list()).catch((error: unknown) => {
          // Having no storage at all is not a fault.
          if (this.#available) throw error;
        }),
      );
    }
    this.#changes$.next();
  }

  /** Downloads and opens the database if need be, then runs `task` with it. */
  async use<T>(task: (games: SavedGames) => Promise<T>): Promise<T> {
    const { tag } = this.#services;
    const { key, enabled } = tag.storage;
    // Without its strings a fault is reported in English, which is no reason not to save.
    await tag.language.load(['saves']).catch(() => {});
    if (!enabled) throw new DukesError('storage-off', 'Saving is turned off on this page.');
    const { SavedGames } = await tag.download(() => import('./saved-games.ts'));
    if (this.#games?.key !== key) this.#games = new SavedGames(this.#services, key, this.#markers);
    const games = this.#games;
    this.#available = await games.usable();
    if (this.#available) return task(games);
    this.#changes$.next();
    throw new DukesError('storage-unavailable', 'Saving is unavailable: storage is blocked.');
  }

  /** The same for a task that changes the game in play, and so waits for its turn among those. */
  enqueue<T>(task: (games: SavedGames) => Promise<T>): Promise<T> {
    return this.#services.launcher.enqueue(() => this.use(task));
  }

  /** Saves the game as it stands at the call, unless a change of game was asked for before it. */
  async save(slot?: string, options?: { keepOtherGame: boolean }): Promise<boolean> {
    const { session, tag } = this.#services;
    const { play } = session;
    const recordAtCall = play ? recordOf(play, tag.settings) : undefined;
    return this.enqueue((games) =>
      games.save(slot, session.play === play ? recordAtCall : undefined, options),
    );
  }
}
