import type { DukesError } from '../../../engine/error.ts';
import { NO_PROGRESS, type Progress } from '../rules/progress.ts';
import type { Keeper } from './keeper.ts';
import { readRecord, same, withDeed, writeRecord, type CampaignRecord } from './record.ts';

/** Where there is no storage to be had, a campaign lasts as long as the tag. */
const NO_STORAGE = ['storage-off', 'storage-unavailable'];

const earned = ({ won, quests }: Progress): number => won + quests.length;

/** One campaign. Every change is made to the record as it is stored now, so two tabs add to each other. */
export class Ledger {
  /** As last read, with every deed since. */
  progress = NO_PROGRESS;
  /** The battle in play, once it is over, and the laurels that it has earned. */
  reward?: { deed: CampaignRecord; laurels: number };
  /** Called after each `amend`, for a server's sake. */
  declare amended?: () => void;
  readonly #keeper: Keeper;
  readonly #report: (fault: unknown) => void;
  #unfiled: CampaignRecord[] = [];
  #known = false;

  constructor(keeper: Keeper, report: (fault: unknown) => void) {
    this.#keeper = keeper;
    this.#report = report;
  }

  /** Storage that fails is reported, and play goes on. Only a failed download, which can be retried, rejects. */
  async read(): Promise<Progress> {
    await this.amend((progress) => progress).catch((error: DukesError) => {
      if (error.code === 'download-failed') throw error;
      this.#report(error);
    });
    return this.progress;
  }

  /** Takes a finished battle. It is safe on return, and filed by the next `read` or `amend`. */
  enter(deed: CampaignRecord): void {
    this.#keeper.post(writeRecord(deed));
    this.#unfiled.push(deed);
    const before = this.progress;
    this.progress = withDeed(before, deed);
    this.reward = { deed, laurels: earned(this.progress) - earned(before) };
  }

  /** If it rejects, nothing has changed. */
  async amend(change: (progress: Progress) => Progress): Promise<void> {
    const filing = [...this.#unfiled];
    const faults: unknown[] = [];
    const open = (text: string): CampaignRecord[] => {
      try {
        return [readRecord(text)];
      } catch (fault) {
        faults.push(fault);
        return [];
      }
    };
    let next!: Progress;
    try {
      await this.#keeper.amend((record, posted) => {
        const held = (record === null ? [] : open(record))[0]?.progress ?? NO_PROGRESS;
        const aside = faults.length > 0;
        // What this tag remembers stands in for a record that was spoilt under it.
        next = change([...posted.flatMap(open), ...filing].reduce(withDeed, aside ? this.progress : held));
        // A battle may end before its campaign has been read, and only the record knows what was new.
        if (this.reward && !this.#known) this.reward.laurels = earned(next) - earned(held);
        return [aside || !same(next, held) ? writeRecord({ progress: next }) : undefined, aside];
      });
    } catch (error) {
      if (!NO_STORAGE.includes((error as DukesError).code)) throw error;
      next = change(this.progress);
    }
    this.#known = true;
    this.#unfiled = this.#unfiled.filter((deed) => !filing.includes(deed));
    this.progress = this.#unfiled.reduce(withDeed, next);
    for (const fault of faults) this.#report(fault);
    this.amended?.();
  }
}
