import type { TagContext } from '../../runtime/tag-context.ts';
import type { Account } from './account.ts';
import { GuestStorage } from './guest-storage.ts';

/**
 * Which name an account's guest has, or is to take. The site's name and the one in Settings are the visitor's, and
 * a guest who came by a recovery code may be somebody else, so neither renames that guest.
 */
export class Naming {
  readonly #tag: TagContext;
  readonly #account: Account;
  readonly #draft: GuestStorage<string | null>;

  constructor(tag: TagContext, account: Account) {
    this.#tag = tag;
    this.#account = account;
    const { enabled } = tag.storage;
    this.#draft = new GuestStorage(['name', account.http], enabled, (name) => typeof name === 'string');
  }

  /** The name that the site gives its player, who cannot change it here. */
  get siteName(): string | null {
    return this.#settingsName ? null : this.#tag.settings.given('playerName');
  }

  /** A name that the player has typed, which the guest is yet to take. It is dropped when the guest is switched. */
  get draft(): string | null {
    return this.#draft.read();
  }

  /** The name that the guest has once all is sent, or that a new guest would take. */
  get intended(): string | undefined {
    const { guest } = this.#account;
    const siteName = guest?.isRecovered ? null : this.siteName;
    return siteName ?? (this.draft?.trim() || guest?.name || this.#settingsName);
  }

  get #settingsName(): string | undefined {
    return this.#tag.settings.choices.playerName ?? undefined;
  }

  setDraft(name: string | null): void {
    this.#draft.write(name);
  }

  /** A change of the name in Settings is meant for the guest who is present at that moment, if it was made here. */
  draftFromSettings(): void {
    const { guest } = this.#account;
    if (guest?.isRecovered) return;
    const name = this.#settingsName;
    this.setDraft(guest && name && name !== guest.name ? name : null);
  }

  /** Never rejects: a name that the server will not take is no reason not to play. */
  async sendIntended(): Promise<void> {
    const { guest } = this.#account;
    const name = this.intended;
    if (guest && name && name !== guest.name) await this.rename(name).catch(() => {});
  }

  /** Makes the guest if there is none. A name in Settings follows, unless the guest came by a code. */
  async rename(name: string): Promise<void> {
    const { draft } = this;
    const settingsName = this.#settingsName;
    await this.#account.rename(name);
    if (draft !== null && draft === this.draft) this.setDraft(null);
    const { guest } = this.#account;
    if (!settingsName || !guest || guest.isRecovered) return;
    // The player may have typed on meanwhile.
    if (settingsName !== this.#settingsName || this.draft) return;
    const playerName = guest.name;
    this.#tag.settings.choose({ playerName });
    this.#tag.preferences.set({ playerName });
  }
}
