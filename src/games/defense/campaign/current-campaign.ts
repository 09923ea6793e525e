import { distinctUntilChanged, map, switchMap, type Observable } from 'rxjs';
import { profilesOf, progressRecordName } from '../../../runtime/profiles.ts';
import type { Services } from '../../../runtime/services.ts';
import { browserStorage } from './campaign-storage.ts';
import { CampaignStore, type CampaignState } from './campaign-store.ts';

/** One tag's campaigns, by storage key and profile. */
class Campaigns extends Map<string, CampaignStore> {}

/** One profile's campaign under the tag's storage key. */
export function campaignOf(services: Services, profile: string): CampaignStore {
  const campaigns = services.instances.get(Campaigns);
  const key = JSON.stringify([services.tag.storage.key, profile]);
  const report = (fault: unknown): void => void services.launcher.reportAfterStart(fault);
  const storage = browserStorage(services, progressRecordName('defense', profile));
  const campaign = campaigns.get(key) ?? new CampaignStore(storage, report);
  campaigns.set(key, campaign);
  return campaign;
}

/** The campaign that is being played. */
export const currentCampaign = (services: Services): CampaignStore =>
  campaignOf(services, profilesOf(services).value.current);

/** The current campaign's state. It follows a change of storage key or of guest. */
export const campaignState = (services: Services): Observable<CampaignState> =>
  profilesOf(services).changes$.pipe(
    map(() => currentCampaign(services)),
    distinctUntilChanged(),
    switchMap(({ state$ }) => state$),
  );
