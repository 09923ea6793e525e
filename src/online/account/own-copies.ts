import type { SaveSummary } from '../../protocol/api.ts';
import type { Account } from './account.ts';
import { GuestStorage } from './guest-storage.ts';

export type Slot = Pick<SaveSummary, 'mode' | 'slot'>;

/** Equal for the copies of one save. */
export const slotKey = ({ mode, slot }: Slot): string => `${mode}/${slot}`;

/** Which of the server's copies of each save this browser last wrote or opened. */
export class OwnCopies {
  readonly #ids: GuestStorage<Record<string, string>>;

  constructor({ http, persistent }: Account) {
    this.#ids = new GuestStorage(['bases', http], persistent, () => true);
  }

  /** Earlier releases noted no guest. An id that is another guest's replaces nothing. */
  get(guestId: string, slot: Slot): string | null {
    const ids = this.#ids.read();
    return ids?.[`${guestId}/${slotKey(slot)}`] ?? ids?.[slotKey(slot)] ?? null;
  }

  set(guestId: string, save: SaveSummary): void {
    this.#ids.write({ ...this.#ids.read(), [`${guestId}/${slotKey(save)}`]: save.id });
  }
}
