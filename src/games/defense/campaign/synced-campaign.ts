import type { Services } from '../../../runtime/services.ts';
import type { SyncedProgress } from '../../../runtime/synced-progress.ts';
import { laurels, NO_PROGRESS } from '../rules/progress.ts';
import { campaignOf } from './current-campaign.ts';
import type { Campaign } from './ledger.ts';
import { added, reconcile } from './reconcile.ts';
import { readRecord, textOf } from './record.ts';

const WORDING = {
  anew: { question: 'heirloom.anew', warning: 'heirloom.sure' },
  technology: { question: 'heirloom.technology', warning: 'heirloom.technology-sure' },
};

const progressOf = (text: string): Campaign => readRecord(text).progress;

/** One profile's campaign, as a server keeps it. */
export function syncedCampaign(services: Services, profile: string): SyncedProgress {
  const campaign = campaignOf(services, profile);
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
    add: (text) => campaign.update((own) => added(own, progressOf(text))),
    onChange(listener) {
      campaign.updated$.subscribe((progress) => listener(textOf(progress)));
    },
    check: (text) => textOf(progressOf(text)),
    merge(local, copies, common) {
      const merged = reconcile(progressOf(local), copies.map(progressOf), progressOf(common));
      if (!('outcomes' in merged)) return textOf(merged);
      return { ...WORDING[merged.about], outcomes: merged.outcomes.map(textOf) };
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
