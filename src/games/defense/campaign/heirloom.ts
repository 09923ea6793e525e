import type { Services } from '../../../runtime/services.ts';
import type { SyncedProgress } from '../../../runtime/synced-progress.ts';
import { ledgerOf } from './missions.ts';
import { reconcile } from './reconcile.ts';
import { readRecord, writeRecord } from './record.ts';
import { laurels, mergeProgress, NO_PROGRESS, type Progress } from '../rules/progress.ts';

const textOf = (progress: Progress): string => writeRecord({ progress: mergeProgress(progress, progress) });
const progressOf = (text: string): Progress => readRecord(text).progress;

/** The campaign, as a server keeps it. */
export default function heirloom(services: Services): SyncedProgress {
  const ledger = ledgerOf(services);
  const { tag } = services;
  return {
    blank: textOf(NO_PROGRESS),
    async read() {
      await ledger.amend((progress) => progress);
      return textOf(ledger.progress);
    },
    async replace(read, next) {
      await ledger.amend((now) => (textOf(now) === read ? progressOf(next) : now));
      return textOf(ledger.progress) === next;
    },
    onChange: (listener) => (ledger.amended = () => listener(textOf(ledger.progress))),
    check: (text) => textOf(progressOf(text)),
    merge(one, other, common) {
      const merged = reconcile(progressOf(one), progressOf(other), progressOf(common));
      return merged && textOf(merged);
    },
    describe(text) {
      const progress = progressOf(text);
      const { won, tech, heroes, best } = progress;
      const experience = Object.values(heroes).reduce((sum, each) => sum + each, 0);
      const details = [
        tag.t('campaign.laurels', { count: laurels(progress) }),
        tech.map((each) => tag.t(`tech.${each}`)).join(', '),
        experience && tag.t('heirloom.experience', { experience }),
        best && tag.t('campaign.best', { best }),
      ];
      return [tag.t('heirloom.won', { count: won }), details.filter(Boolean).join(' · ')];
    },
  };
}
