import { DukesError } from '../../../engine/error.ts';
import type { Entry } from '../../../runtime/saves/entries.ts';
import type { SavedGames } from '../../../runtime/saves/saved-games.ts';
import type { Services } from '../../../runtime/services.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { currentCampaign } from './current-campaign.ts';
import { isDaily, resultCounts, resultOf } from './record.ts';

export interface UnfinishedBattle {
  entry: Entry;
  snapshot: DefenseSnapshot;
}

/** The autosaved battles that count for the campaign, newest first. */
export async function unfinishedBattles(services: Services, games: SavedGames): Promise<UnfinishedBattle[]> {
  const { progress } = currentCampaign(services);
  const battles: UnfinishedBattle[] = [];
  for (const entry of await games.list()) {
    // A damaged one is left to the list of saved games, which says what is wrong with it.
    const opened = entry.kind === 'auto' && (await games.preview(entry).catch(() => undefined));
    if (!opened || opened.game.mode !== entry.mode) continue;
    const snapshot = opened.game.snapshot() as DefenseSnapshot;
    const { players, seed, wave, undoable, scenario } = snapshot;
    const begun = wave || undoable;
    if (begun && !scenario && players === 1 && !isDaily(seed) && resultCounts(progress, resultOf(snapshot)))
      battles.push({ entry, snapshot });
  }
  return battles;
}

/** It looks again, since this tab or another may have written the autosave since the map was shown. */
export const resumeBattle = (services: Services, mission: DefenseSnapshot['mission']): Promise<void> =>
  services.saves.enqueue(async (games) => {
    const battles = await unfinishedBattles(services, games);
    const battle = battles.find(({ snapshot }) => snapshot.mission === mission);
    if (!battle) throw new DukesError('no-autosave', 'There is no unfinished game to continue.');
    await games.loadEntry(battle.entry);
  });
