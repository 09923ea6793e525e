import { html } from 'lit';
import type { Services } from '../../../runtime/services.ts';
import { currentCampaign } from './current-campaign.ts';
import { unfinishedBattles } from './unfinished.ts';

/** The task that shows the campaign's map, unless the settings already decide which battle is fought. */
export function startScreen(services: Services): (() => Promise<void>) | undefined {
  const { session, launcher, saves } = services;
  const { settings } = services.tag;
  // During a battle only the site's `mission` counts, and not one that the player chose.
  const mission = settings.given('mission', session.store ? {} : undefined);
  const severalPlayers = session.store?.game.humans[1];
  const apart = severalPlayers || session.store?.snapshot$.value.scenario;
  if (mission || settings.get('spectate') || settings.get('src') || apart) return undefined;
  return () =>
    launcher.enqueue(async () => {
      const { won } = await currentCampaign(services).read();
      // Reading the campaign has reported any fault of storage.
      const unfinished = await saves.use((games) => unfinishedBattles(services, games)).catch(() => []);
      // A newcomer is shown the first mission's story at once.
      const dialog = !won && !session.store ? 1 : undefined;
      settings.resetToAttribute('mission');
      session.showStartScreen(
        html`<dukes-campaign .dialog=${dialog} .unfinished=${unfinished}></dukes-campaign>`,
      );
    });
}
