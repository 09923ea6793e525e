import { switchMap, type Observable } from 'rxjs';
import type { Services } from '../../../runtime/services.ts';
import { browserStorage } from './campaign-storage.ts';
import { CampaignStore, type CampaignState } from './campaign-store.ts';

/** One tag's campaigns, by storage key. */
class CampaignsByKey extends Map<string, CampaignStore> {}

/** The campaign that belongs to the tag's storage key. */
export function currentCampaign(services: Services): CampaignStore {
  const campaigns = services.instances.get(CampaignsByKey);
  const { key } = services.tag.storage;
  const report = (fault: unknown): void => void services.launcher.reportAfterStart(fault);
  const campaign = campaigns.get(key) ?? new CampaignStore(browserStorage(services), report);
  campaigns.set(key, campaign);
  return campaign;
}

/** The current campaign's state. It follows a change of storage key. */
export const campaignState = (services: Services): Observable<CampaignState> =>
  services.tag.settings.select(() => currentCampaign(services)).pipe(switchMap(({ state$ }) => state$));
