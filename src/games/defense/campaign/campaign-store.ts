import { BehaviorSubject, Subject } from 'rxjs';
import type { DukesError } from '../../../engine/error.ts';
import type { State } from '../../../runtime/state.ts';
import { NO_PROGRESS, type Progress } from '../rules/progress.ts';
import type { CampaignStorage } from './campaign-storage.ts';
import {
  laurelsEarned,
  readRecord,
  sameProgress,
  withResult,
  writeRecord,
  type CampaignRecord,
} from './record.ts';

/** With one of these errors, the campaign is kept in memory for as long as the tag lasts. */
const NO_STORAGE = ['storage-off', 'storage-unavailable'];

export interface CampaignState {
  /** As last read, with every result since. */
  progress: Progress;
  /** The result of the battle in play, once it is over, and the new laurels that it earned. */
  reward?: { result: CampaignRecord; laurels: number };
}

export type ProgressChange = (progress: Progress) => Progress;

/** One campaign. Every change is made to the record as it is stored now, so two tabs add to each other. */
export class CampaignStore {
  readonly #storage: CampaignStorage;
  readonly #report: (fault: unknown) => void;
  readonly #state$ = new BehaviorSubject<CampaignState>({ progress: NO_PROGRESS });
  readonly #updated$ = new Subject<Progress>();
  #unsaved: CampaignRecord[] = [];
  #hasRead = false;

  readonly state$: State<CampaignState> = this.#state$;
  /** The progress after each `read` or `update` that succeeds, changed or not. */
  readonly updated$ = this.#updated$.asObservable();

  constructor(storage: CampaignStorage, report: (fault: unknown) => void) {
    this.#storage = storage;
    this.#report = report;
  }

  get progress(): Progress {
    return this.#state$.value.progress;
  }

  /** Storage that fails is reported, and play goes on. Only a failed download, which can be retried, rejects. */
  async read(): Promise<Progress> {
    try {
      await this.update((progress) => progress);
    } catch (error) {
      if ((error as DukesError).code === 'download-failed') throw error;
      this.#report(error);
    }
    return this.progress;
  }

  /** The result survives a page that closes at once. The next `read` or `update` merges it into the record. */
  addResult(result: CampaignRecord): void {
    this.#storage.addDraft(writeRecord(result));
    this.#unsaved.push(result);
    const progress = withResult(this.progress, result);
    const laurels = laurelsEarned(progress) - laurelsEarned(this.progress);
    this.#setState({ progress, reward: { result, laurels } });
  }

  clearReward(): void {
    this.#setState({ reward: undefined });
  }

  /** If it rejects, the progress has not changed. */
  async update(change: ProgressChange): Promise<void> {
    const saving = [...this.#unsaved];
    const faults: unknown[] = [];
    let next: Progress;
    try {
      next = await this.#updateStored(change, saving, faults);
    } catch (error) {
      if (!NO_STORAGE.includes((error as DukesError).code)) throw error;
      next = change(this.progress);
    }
    this.#hasRead = true;
    this.#unsaved = this.#unsaved.filter((result) => !saving.includes(result));
    this.#setState({ progress: this.#unsaved.reduce(withResult, next) });
    for (const fault of faults) this.#report(fault);
    this.#updated$.next(this.progress);
  }

  /** Applies the drafts, `results` and `change` to the stored record. Unreadable texts add to `faults`. */
  async #updateStored(
    change: ProgressChange,
    results: CampaignRecord[],
    faults: unknown[],
  ): Promise<Progress> {
    const parse = (text: string): CampaignRecord | undefined => {
      try {
        return readRecord(text);
      } catch (fault) {
        faults.push(fault);
        return undefined;
      }
    };
    let next = this.progress;
    await this.#storage.update((text, drafts) => {
      const record = text === null ? { progress: NO_PROGRESS } : parse(text);
      const stored = record?.progress ?? NO_PROGRESS;
      const pending = [...drafts.flatMap((draft) => parse(draft) ?? []), ...results];
      // An unreadable record is replaced by what this tag has in memory.
      next = change(pending.reduce(withResult, record ? stored : this.progress));
      // A battle may end before the first read, and only the record shows which of its laurels are new.
      if (!this.#hasRead) this.#setRewardLaurels(laurelsEarned(next) - laurelsEarned(stored));
      const mustWrite = !record || !sameProgress(next, stored);
      return { text: mustWrite ? writeRecord({ progress: next }) : undefined, backUp: !record };
    });
    return next;
  }

  #setRewardLaurels(laurels: number): void {
    const { reward } = this.#state$.value;
    if (reward) this.#setState({ reward: { ...reward, laurels } });
  }

  #setState(changes: Partial<CampaignState>): void {
    this.#state$.next({ ...this.#state$.value, ...changes });
  }
}
