import { filter, take } from 'rxjs';
import type { Services } from '../../../runtime/services.ts';
import type { Store } from '../../../runtime/store.ts';
import type { Defense } from '../rules/types.ts';
import { currentCampaign } from './current-campaign.ts';
import { resultOf } from './record.ts';

/** Adds a battle's result to the campaign at the moment that it ends, if the player fought it alone. */
export function recordBattle(services: Services, { game, snapshot$, playable }: Store<Defense>): void {
  if (game.seats > 1) return;
  const campaign = currentCampaign(services);
  const syncWithStorage = (): void => void services.tag.attempt(() => campaign.read());
  campaign.clearReward();
  if (!playable || game.over || game.bots[snapshot$.value.seat]) return;
  snapshot$
    .pipe(
      filter(({ outcome }) => Boolean(outcome)),
      take(1),
    )
    .subscribe((snapshot) => {
      campaign.addResult(resultOf(snapshot));
      syncWithStorage();
    });
  // Loading a game does not read the campaign, and the last screen needs it.
  syncWithStorage();
}
