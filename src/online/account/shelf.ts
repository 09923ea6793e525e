import type { Game } from '../../engine/contract.ts';
import { slotName } from '../../runtime/saves/entries.ts';
import type { SaveSummary } from '../../protocol/api.ts';
import type { Account } from './guest.ts';
import { Pocket } from './pocket.ts';
import { CAMPAIGN } from './sync.ts';

/** The guest's saved games on the server. A save replaces only the copy that this device last wrote or opened. */
export class Shelf {
  readonly #account: Account;
  /** Those copies' ids, by mode and slot. */
  readonly #bases: Pocket<Record<string, string>>;

  constructor(account: Account) {
    this.#account = account;
    this.#bases = new Pocket(['bases', account.http], account.remembered, () => true);
  }

  /** Newest first. */
  async list(): Promise<SaveSummary[]> {
    if (!this.#account.guest) return [];
    const { saves } = await this.#account.ask('GET /saves');
    return saves.filter(({ mode }) => mode !== CAMPAIGN).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Answers whether another copy of that name is kept beside this one. */
  async keep(game: Game, name: string): Promise<boolean> {
    const save = { mode: game.mode, slot: slotName(name), text: game.serialize() };
    await this.#account.enrol();
    const body = { ...save, base: this.#bases.value?.[placeOf(save)] ?? null };
    const { saved, rivals } = await this.#account.ask('POST /saves', { body });
    this.#note(saved);
    return rivals.length > 0;
  }

  /** Reads and checks a save. The task that it answers with puts the game in play. */
  async fetch(kept: SaveSummary): Promise<() => Promise<void>> {
    const { online } = this.#account;
    const { text } = await this.#account.ask('GET /saves/:id', { id: kept.id });
    const opened = await (await online.services.launcher.files()).read(text);
    return () =>
      online.services.launcher.enqueue(() => {
        online.services.launcher.begin(opened);
        this.#note(kept);
      });
  }

  /** Whether this is the copy that a save under its name would replace. */
  owns(kept: SaveSummary): boolean {
    return this.#bases.value?.[placeOf(kept)] === kept.id;
  }

  #note(kept: SaveSummary): void {
    this.#bases.value = { ...this.#bases.value, [placeOf(kept)]: kept.id };
  }
}

export const placeOf = ({ mode, slot }: Pick<SaveSummary, 'mode' | 'slot'>): string => `${mode}/${slot}`;

export const shelfOf = (account: Account): Shelf =>
  (account.online.kept[`shelf ${account.http} ${account.online.tag.storage.enabled}`] ??= new Shelf(
    account,
  )) as Shelf;
