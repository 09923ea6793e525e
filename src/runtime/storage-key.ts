import { tagIdentifier } from './page-address.ts';
import type { SettingsStore } from './settings-store.ts';

/** The name of a web storage item under one storage key. `subject` is a game's mode, or another record's name. */
export const itemName = (key: string, subject: string): string =>
  `dukes-of-the-realm:${JSON.stringify([key, subject])}`;

/** With one of these errors there is nowhere to store, so progress is kept in memory for as long as the tag lasts. */
export const NO_STORAGE = ['storage-off', 'storage-unavailable'];

/** The name that all of one tag's stored data is kept under. */
export class StorageKey {
  readonly #element: HTMLElement;
  readonly #settings: SettingsStore;
  #default?: string;

  constructor(element: HTMLElement, settings: SettingsStore) {
    this.#element = element;
    this.#settings = settings;
  }

  get key(): string {
    const known = this.#settings.get('storageKey') || this.#default;
    if (known) return known;
    const element = this.#element;
    const key = `${element.ownerDocument.location?.pathname}#${tagIdentifier(element)}`;
    // Fixed once the tag is on a page, so that moving it or a router's new address does not strand its saves.
    if (element.isConnected) this.#default = key;
    return key;
  }

  /** Whether the site allows anything to be stored. */
  get enabled(): boolean {
    return this.key.toLowerCase() !== 'none';
  }
}
