import type { Game } from '../../engine/contract.ts';
import { PROGRESS_SAVE_MODE, type SaveSummary } from '../../protocol/api.ts';
import type { Launcher } from '../../runtime/launcher.ts';
import { slotName } from '../../runtime/saves/entries.ts';
import type { Account } from './account.ts';
import { GuestStorage } from './guest-storage.ts';

/** Equal for the copies of one save. */
export const slotKey = ({ mode, slot }: Pick<SaveSummary, 'mode' | 'slot'>): string => `${mode}/${slot}`;

/** The guest's saved games on the server. A save replaces only the copy that this device last wrote or opened. */
export class ServerSaves {
  readonly #account: Account;
  readonly #launcher: Launcher;
  /** The ids of those copies, by `slotKey`. */
  readonly #ownCopies: GuestStorage<Record<string, string>>;

  constructor(account: Account, launcher: Launcher) {
    this.#account = account;
    this.#launcher = launcher;
    this.#ownCopies = new GuestStorage(['bases', account.http], account.persistent, () => true);
  }

  /** Newest first. */
  async list(): Promise<SaveSummary[]> {
    if (!this.#account.guest) return [];
    const { saves } = await this.#account.request('GET /saves');
    return saves.filter(({ mode }) => mode !== PROGRESS_SAVE_MODE).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Whether a save under this name would take the place of one that the server holds now. */
  async wouldReplace({ mode }: Game, name: string): Promise<boolean> {
    const ownId = this.#ownCopies.read()?.[slotKey({ mode, slot: slotName(name) })];
    return !!ownId && (await this.list()).some(({ id }) => id === ownId);
  }

  /** Answers whether another copy of that name is kept beside this one. */
  async save(game: Game, name: string): Promise<boolean> {
    const save = { mode: game.mode, slot: slotName(name), text: game.serialize() };
    await this.#account.ensureGuest();
    const body = { ...save, base: this.#ownCopies.read()?.[slotKey(save)] ?? null };
    const { saved, rivals } = await this.#account.request('POST /saves', { body });
    this.#markAsOwn(saved);
    return rivals.length > 0;
  }

  /** Reads and checks a save. The task that it answers with puts the game in play. */
  async fetch(save: SaveSummary): Promise<() => Promise<void>> {
    const launcher = this.#launcher;
    const { text } = await this.#account.request('GET /saves/:id', { id: save.id });
    const opened = await (await launcher.files()).read(text);
    return () =>
      launcher.enqueue(() => {
        launcher.begin(opened);
        this.#markAsOwn(save);
      });
  }

  /** Whether this is the copy that a save under its name would replace. */
  isOwn(save: SaveSummary): boolean {
    return this.#ownCopies.read()?.[slotKey(save)] === save.id;
  }

  #markAsOwn(save: SaveSummary): void {
    this.#ownCopies.write({ ...this.#ownCopies.read(), [slotKey(save)]: save.id });
  }
}
