import { BehaviorSubject, Subject } from 'rxjs';
import type { DukesError } from '../../../engine/error.ts';
import type { State } from '../../../runtime/state.ts';
import { NO_STORAGE } from '../../../runtime/storage-key.ts';
import { NO_PROGRESS, type Progress } from '../rules/progress.ts';
import type { CampaignStorage } from './campaign-storage.ts';
import { uncredited, type Campaign, type Experience } from './ledger.ts';
import {
  laurelsEarned,
  normalized,
  readRecord,
  textOf,
  withResult,
  writeRecord,
  type CampaignRecord,
} from './record.ts';

export interface CampaignState {
  /** As last read, with every result since. */
  progress: Campaign;
  /** The result of the battle in play, once it is over, and the laurels and experience that it added. */
  reward?: { result: CampaignRecord; laurels: number; experience: Experience };
}

export type ProgressChange = (progress: Campaign) => Campaign;

const rewardOf = (result: CampaignRecord, before: Campaign, after: Campaign): CampaignState['reward'] => ({
  result,
  laurels: laurelsEarned(after) - laurelsEarned(before),
  experience: uncredited(before, result.progress.battles),
});

/** One campaign. Every change is made to the record as it is stored now, so two tabs add to each other. */
export class CampaignStore {
  readonly #storage: CampaignStorage;
  readonly #report: (fault: unknown) => void;
  readonly #state$ = new BehaviorSubject<CampaignState>({ progress: NO_PROGRESS });
  readonly #updated$ = new Subject<Campaign>();
  #unsaved: CampaignRecord[] = [];
  #hasRead = false;

  readonly state$: State<CampaignState> = this.#state$;
  /** The progress after each `read` or `update` that succeeds, changed or not. */
  readonly updated$ = this.#updated$.asObservable();

  constructor(storage: CampaignStorage, report: (fault: unknown) => void) {
    this.#storage = storage;
    this.#report = report;
  }

  get progress(): Campaign {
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
    return normalized(this.progress);
  }

  /** The result survives a page that closes at once. The next `read` or `update` merges it into the record. */
  addResult(result: CampaignRecord): void {
    this.#storage.addDraft(writeRecord(result));
    this.#unsaved.push(result);
    const progress = withResult(this.progress, result);
    this.#setState({ progress, reward: rewardOf(result, this.progress, progress) });
  }

  clearReward(): void {
    this.#setState({ reward: undefined });
  }

  /** If it rejects, the progress has not changed. */
  async update(change: ProgressChange): Promise<void> {
    const saving = [...this.#unsaved];
    const faults: unknown[] = [];
    let next: Campaign;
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
  ): Promise<Campaign> {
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
      // A battle may end before the first read, and only the record shows how much of its reward is new.
      const { reward } = this.#state$.value;
      if (reward && !this.#hasRead) this.#setState({ reward: rewardOf(reward.result, stored, next) });
      const mustWrite = !record || textOf(next) !== textOf(stored);
      return { text: mustWrite ? textOf(next) : undefined, backUp: !record };
    });
    return next;
  }

  #setState(changes: Partial<CampaignState>): void {
    this.#state$.next({ ...this.#state$.value, ...changes });
  }
}
