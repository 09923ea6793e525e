import { startGame } from '../engine/play.ts';
import { rankingServer } from './ranking.ts';
import type { Services } from './services.ts';
import type { Choices } from './settings-store.ts';
import { linkedFields } from './share-link.ts';

/** Starts the game's default setup on a seed made of the UTC date. Play again keeps the day. */
export function playDaily(services: Services, day = new Date().toISOString().slice(0, 10)): Promise<void> {
  const { tag, launcher } = services;
  const { settings } = tag;
  return launcher.enqueue(async (module) => {
    await tag.language.load(['dialogs']);
    const defaults = Object.fromEntries(linkedFields(module).map((name) => [name, null]));
    const choices: Choices = {
      ...settings.choices,
      ...defaults,
      ...module.setup.daily,
      seed: `daily-${day}`,
    };
    const values = settings.all(module, choices);
    // The game shows the name that its board will.
    values.playerName = rankingServer(services).playerName() ?? values.playerName;
    const options = module.setup.options(values, {}, (fault) => tag.report(fault));
    launcher.begin(
      { module, game: startGame(module.rules, options) },
      { signature: settings.signature(module, {}, choices), restart: () => playDaily(services, day) },
    );
    tag.notify(tag.t('daily.begun', { day }));
  });
}
