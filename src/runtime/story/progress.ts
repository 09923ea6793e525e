import { BehaviorSubject } from 'rxjs';
import { DukesError } from '../../engine/error.ts';
import { writeDraft } from '../saves/write-draft.ts';
import type { Services } from '../services.ts';
import type { State } from '../state.ts';
import { itemName, NO_STORAGE } from '../storage-key.ts';
import { mergeWins, readWins, writeWins, type Wins } from './progress-record.ts';

/** One story's progress, under one storage key. It only ever grows. */
export class StoryProgress {
  readonly #services: Services;
  readonly #story: string;
  readonly #wins$ = new BehaviorSubject<Wins>(new Map());

  readonly wins$: State<Wins> = this.#wins$;

  constructor(services: Services, story: string) {
    this.#services = services;
    this.#story = story;
  }

  get #recordName(): string {
    return `story:${this.#story}`;
  }

  /** The wins survive a page that closes at once. */
  add(wins: Wins): Promise<void> {
    const { storage } = this.#services.tag;
    // The random name keeps two tabs' drafts apart.
    if (storage.enabled)
      writeDraft(itemName(storage.key, this.#recordName), `${Math.random()}`, {
        text: writeWins(this.#story, wins),
      });
    this.#wins$.next(mergeWins(this.#wins$.value, wins));
    return this.sync();
  }

  /** Merges what is stored, by any tab, with what is in memory, both ways. A record that cannot be read is set aside. */
  async sync(): Promise<void> {
    let isDamaged = false;
    const parse = (text: unknown): Wins | undefined => {
      try {
        return readWins(this.#story, String(text));
      } catch {
        isDamaged = true;
        return undefined;
      }
    };
    try {
      await this.#services.saves.use((games) =>
        games.amend(this.#recordName, (stored, drafts) => {
          const kept: Wins | undefined = stored ? parse(stored.text) : new Map();
          const pending = drafts.flatMap(({ text }) => parse(text) ?? []);
          const wins = mergeWins(kept ?? new Map(), ...pending, this.#wins$.value);
          this.#wins$.next(wins);
          const text = writeWins(this.#story, wins);
          return [kept && text === writeWins(this.#story, kept) ? undefined : text, !kept];
        }),
      );
    } catch (error) {
      if (!NO_STORAGE.includes((error as DukesError).code)) throw error;
    }
    if (isDamaged)
      throw new DukesError('damaged-progress', 'This story’s stored progress could not be read.');
  }
}

class ProgressByName extends Map<string, StoryProgress> {}

/** A story's progress under the tag's present storage key. */
export function progressOf(services: Services, story: string): StoryProgress {
  const known = services.instances.get(ProgressByName);
  const name = itemName(services.tag.storage.key, story);
  if (!known.has(name)) known.set(name, new StoryProgress(services, story));
  return known.get(name)!;
}
