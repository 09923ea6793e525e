import { filter, take } from 'rxjs';
import { randomSeed } from '../../../engine/random.ts';
import type { Services } from '../../../runtime/services.ts';
import type { Store } from '../../../runtime/store.ts';
import type { Defense } from '../rules/types.ts';
import { currentCampaign } from './current-campaign.ts';
import { isDaily, resultCounts, resultOf } from './record.ts';

/** Tells this fighting of a battle from any other. One that comes half fought from a file has none. */
function attemptOf({ snapshot$, extras }: Store<Defense>): string | undefined {
  const known = extras.get('attempt');
  if (typeof known === 'string' && /^\w{1,16}$/.test(known)) return known;
  if (snapshot$.value.wave || snapshot$.value.undoable) return undefined;
  const attempt = randomSeed();
  extras.set({ attempt });
  return attempt;
}

/**
 * Adds a battle's result to the campaign at the moment that it ends, if the player fought it alone and it
 * is no scenario. If it will not count, the player is told as it begins.
 */
export function recordBattle(services: Services, store: Store<Defense>): void {
  const { game, snapshot$, playable } = store;
  const { tag, session } = services;
  if (game.seats > 1) return;
  const campaign = currentCampaign(services);
  campaign.clearReward();
  if (!playable || snapshot$.value.scenario || game.over || game.bots[snapshot$.value.seat]) return;
  // The daily game is fought on other terms than endless, so its score is no best of the campaign's.
  if (isDaily(game.seed) && snapshot$.value.mission === 'endless') return;
  const attempt = attemptOf(store);
  snapshot$
    .pipe(
      filter(({ outcome }) => Boolean(outcome)),
      take(1),
    )
    .subscribe((snapshot) => {
      campaign.addResult(resultOf(snapshot, attempt));
      void tag.attempt(() => campaign.read());
    });
  // Loading a game does not read the campaign, and the last screen needs it.
  void tag.attempt(async () => {
    const counts = resultCounts(await campaign.read(), resultOf(snapshot$.value));
    // Where the site allows only one mission, there is no campaign to speak of.
    const onlyMission = tag.settings.get('locked') && tag.settings.get('mission');
    if (!counts && !onlyMission && !game.over && Object.is(session.store, store))
      tag.notify(tag.t('campaign.apart'));
  });
}
