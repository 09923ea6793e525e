import { merge, startWith, Subject, type Observable } from 'rxjs';
import { isRecord } from '../engine/guards.ts';
import { ignoringFailure } from './saves/ignoring-failure.ts';
import type { Services } from './services.ts';
import { itemName } from './storage-key.ts';
import type { TagContext } from './tag-context.ts';

/** A browser's first profile, and the only one until a second guest has been on it. */
const FIRST_PROFILE = '';

export interface ProfileTable {
  /** The profile that is being played. */
  current: string;
  /** Each guest's profile, by the guest's id. */
  guests: Record<string, string>;
  /** By guest, the profile that was being played before, until the player has said whether it is theirs too. */
  offers: Record<string, string>;
}

const NO_GUESTS: ProfileTable = { current: FIRST_PROFILE, guests: {}, offers: {} };

const isTable = (value: unknown): value is ProfileTable =>
  isRecord(value) && typeof value.current === 'string' && isRecord(value.guests) && isRecord(value.offers);

/** The name of the record that holds one profile's progress in a game. */
export const progressRecordName = (mode: string, profile: string): string =>
  `${mode}-campaign${profile && `:${profile}`}`;

/**
 * Each guest's progress has records of its own, together called a profile. A change of guest only rewrites this
 * table, so no progress is ever moved, and none can be caught halfway.
 */
export class Profiles {
  readonly #tag: TagContext;
  /** The tables that could not be stored, by item. */
  readonly #inMemory = new Map<string, ProfileTable>();
  readonly #written$ = new Subject<void>();

  /** Fires at once, and whenever this tag may have changed `value`. */
  readonly changes$: Observable<unknown>;

  constructor(tag: TagContext) {
    this.#tag = tag;
    this.changes$ = merge(this.#written$, tag.settings.changes$).pipe(startWith(undefined));
  }

  /** The table of the tag's storage key. It is read afresh, since other tabs write it too. */
  get value(): ProfileTable {
    const item = this.#item;
    const stored: unknown = ignoringFailure(() => JSON.parse(localStorage.getItem(item)!));
    return this.#inMemory.get(item) ?? (isTable(stored) ? stored : NO_GUESTS);
  }

  write(table: ProfileTable): void {
    const text = JSON.stringify(table);
    if (text === JSON.stringify(this.value)) return;
    const item = this.#item;
    this.#inMemory.set(item, table);
    if (this.#tag.storage.enabled)
      ignoringFailure(() => {
        localStorage.setItem(item, text);
        this.#inMemory.delete(item);
      });
    this.#written$.next();
  }

  get #item(): string {
    return itemName(this.#tag.storage.key, 'profiles');
  }
}

export const profilesOf = ({ instances, tag }: Services): Profiles => instances.get(Profiles, tag);
