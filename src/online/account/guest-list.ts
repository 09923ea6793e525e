import type { Guest } from '../../protocol/api.ts';
import { GuestStorage } from './guest-storage.ts';

/** A guest and its secrets. */
export interface Credentials extends Guest {
  token: string;
  /** Known only to a device that was given it. */
  recoveryCode?: string;
  /** Whether it came to this browser by its code, and so may be somebody else's. */
  isRecovered?: boolean;
  /** The forgotten or erased guest in whose place this one was made, and whose progress it goes on with. */
  successorOf?: string;
}

interface StoredGuests {
  present: Credentials | null;
  /** Guests that this browser was before, newest first. It can go back to them. */
  former: Credentials[];
  /** The guest that the player has asked to erase, until there is another. */
  erased?: string;
  /** The ids of former guests that the player has taken off this browser. */
  removed?: string[];
}

export const isValid = ({ id, name, token }: Credentials): boolean =>
  [id, name, token].every((field) => typeof field === 'string');

/** The guests that this browser is and has been on one server. It is read afresh, since other tabs write it too. */
export class GuestList extends GuestStorage<StoredGuests> {
  constructor(http: string, persistent: boolean) {
    super(
      ['guest', http],
      persistent,
      ({ present, former }) => (!present || isValid(present)) && former.every(isValid),
    );
  }

  get present(): Credentials | null {
    return this.read()?.present ?? null;
  }

  get former(): Credentials[] {
    return this.read()?.former ?? [];
  }

  get erasedId(): string | undefined {
    return this.read()?.erased;
  }

  get pastIds(): string[] {
    return [...this.former.map(({ id }) => id), ...(this.read()?.removed ?? [])];
  }

  /** The guest who was present becomes a former one, unless it is erased. One that a server has forgotten may be restored. */
  setPresent(present: Credentials | null): void {
    const erased = present && present.id !== this.erasedId ? undefined : this.erasedId;
    this.#change({ present, former: this.#allBut(present?.id, erased), erased });
  }

  setForgotten(guest: Credentials): void {
    this.#change({ present: null, former: [guest, ...this.#allBut(guest.id)], erased: undefined });
  }

  markErased(erased: string | undefined): void {
    this.#change({ erased });
  }

  remove(formerId: string): void {
    this.#change({
      former: this.former.filter(({ id }) => id !== formerId),
      removed: [...new Set(this.read()?.removed).add(formerId)],
    });
  }

  #change(changes: Partial<StoredGuests>): void {
    this.write({ present: null, former: [], ...this.read(), ...changes });
  }

  #allBut(...ids: (string | undefined)[]): Credentials[] {
    return [this.present ?? [], this.former].flat().filter(({ id }) => !ids.includes(id));
  }
}
