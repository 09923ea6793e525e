import { isScenario } from '../../../engine/is-scenario.ts';
import { startGame } from '../../../engine/play.ts';
import { randomSeed } from '../../../engine/random.ts';
import type { Services } from '../../../runtime/services.ts';
import type { Choices } from '../../../runtime/settings-store.ts';
import { mergeProgress, usualProgress } from '../rules/progress.ts';
import type { DefenseSetup } from '../rules/types.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { currentCampaign } from './current-campaign.ts';
import { isDaily } from './record.ts';

/** Adds the player's technology and heroes to a battle's options, unless it is to be the same for everyone. */
export async function withCampaignProgress(services: Services, options: DefenseSetup): Promise<DefenseSetup> {
  const { settings } = services.tag;
  const fixedBySite = settings.get('spectate') || (settings.get('locked') && settings.get('mission'));
  const severalSeats = options.duel || (options.players ?? 1) > 1;
  const sameForAll = fixedBySite || isDaily(String(options.seed)) || isScenario(options);
  if (sameForAll || severalSeats || options.progress !== undefined) return options;
  const { mission = 1 } = options;
  const own = await currentCampaign(services).read();
  const reached = mission !== 'endless' && mission <= own.won + 1;
  return { ...options, progress: reached ? own : mergeProgress(own, usualProgress(mission)) };
}

/** The choices that tell one battle from another, apart from its seed. */
export const choicesOf = ({ mission, difficulty }: DefenseSnapshot): Choices =>
  ({ mission, difficulty }) as Choices;

/** Starts a battle that was picked on the map, or is being tried again. The tag's settings stay as they are. */
export function startBattle(services: Services, picked: Choices): Promise<void> {
  const { launcher } = services;
  const { settings } = services.tag;
  return launcher.enqueue(async (module) => {
    const choices = { ...settings.choices, ...picked };
    const values = settings.all(module, choices);
    values.seed ??= randomSeed();
    const ignoreWarning = (): void => {};
    const asked = module.setup.options(values, {}, ignoreWarning) as DefenseSetup;
    const options = await withCampaignProgress(services, asked);
    // Where the tag names no mission, the signature names none, so `autostart` resumes whichever was unfinished.
    const signature = settings.signature(module, {}, settings.get('mission') ? choices : undefined);
    launcher.begin({ module, game: startGame(module.rules, options) }, { signature });
  });
}

/** The task that tries the same mission again. A scenario, or a game for several seats, is no part of a campaign. */
export function retryTask(services: Services, snapshot: DefenseSnapshot): (() => Promise<void>) | undefined {
  if (snapshot.scenario || snapshot.players > 1) return undefined;
  return async () => {
    // A ranked game that was continued from a save is followed by another, on a new seed from the server.
    if (!services.session.play?.store.extras.get('ranked')) return startBattle(services, choicesOf(snapshot));
    const { rankedEndless } = await services.tag.download(() => import('../online-endless.ts'));
    return rankedEndless.play(services);
  };
}
