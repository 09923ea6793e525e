import { BehaviorSubject } from 'rxjs';
import type { State } from './state.ts';
import { itemName, type StorageKey } from './storage-key.ts';

/** The settings that a later visit takes up again. */
export const REMEMBERED = ['lang', 'theme', 'playerName'] as const;

/** Where a game's level stands. Each game has its own, since to master one says nothing of the others. */
export const levelKey = (mode: string): string => `difficulty-${mode}`;

/** Under a game's mode stands whether the player has seen its guide. */
export interface PreferenceValues {
  mode?: string;
  lang?: string;
  theme?: string;
  playerName?: string;
  sound?: boolean;
  /** Whether castles keep training by themselves. They do unless it is false. */
  keepTraining?: boolean;
  [mode: string]: string | boolean | undefined;
}

/** What the player has chosen for one tag. Where storage fails or is off, a choice lasts as long as the tag. */
export class Preferences {
  readonly #storage: StorageKey;
  readonly #values$ = new BehaviorSubject<Readonly<PreferenceValues>>({});
  readonly values$: State<Readonly<PreferenceValues>> = this.#values$;

  constructor(storage: StorageKey) {
    this.#storage = storage;
  }

  get values(): Readonly<PreferenceValues> {
    return this.#values$.value;
  }

  /** Reads what an earlier visit left. */
  restore(): void {
    if (!this.#storage.enabled) return;
    try {
      this.#values$.next({ ...this.values, ...JSON.parse(localStorage.getItem(this.#item) ?? '{}') });
    } catch {
      // Storage is blocked, or the item is garbled.
    }
  }

  set(changes: PreferenceValues): void {
    this.#values$.next({ ...this.values, ...changes });
    if (!this.#storage.enabled) return;
    try {
      localStorage.setItem(this.#item, JSON.stringify(this.values));
    } catch {
      // Storage is blocked or full.
    }
  }

  get #item(): string {
    return itemName(this.#storage.key, '');
  }
}
