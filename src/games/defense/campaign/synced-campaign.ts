import type { Services } from '../../../runtime/services.ts';
import type { SyncedProgress } from '../../../runtime/synced-progress.ts';
import { laurels, NO_PROGRESS } from '../rules/progress.ts';
import { currentCampaign } from './current-campaign.ts';
import type { Campaign } from './ledger.ts';
import { reconcile } from './reconcile.ts';
import { readRecord, textOf } from './record.ts';

const progressOf = (text: string): Campaign => readRecord(text).progress;

/** The campaign, as a server keeps it. */
export function syncedCampaign(services: Services): SyncedProgress {
  const campaign = currentCampaign(services);
  const { tag } = services;
  return {
    blank: textOf(NO_PROGRESS),
    async read() {
      // Unlike `campaign.read`, this rejects if storage fails.
      await campaign.update((progress) => progress);
      return textOf(campaign.progress);
    },
    async replace(read, next) {
      await campaign.update((current) => (textOf(current) === read ? progressOf(next) : current));
      return textOf(campaign.progress) === next;
    },
    onChange(listener) {
      campaign.updated$.subscribe((progress) => listener(textOf(progress)));
    },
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
