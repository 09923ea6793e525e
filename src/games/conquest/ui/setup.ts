import { DukesError } from '../../../engine/error.ts';
import type { Settings } from '../../../runtime/settings.ts';
import type { Choices } from '../../../runtime/settings-store.ts';
import type { Setup } from '../rules/options.ts';
import { capacity } from '../rules/placement.ts';
import { presetNeutrals, PRESETS } from '../rules/presets.ts';

export function presetDefaults({ preset }: Settings): Choices {
  const { gridWidth, gridHeight, npcs, neutrals } = PRESETS[preset];
  const size = { gridWidth, gridHeight, npcs };
  // Classic draws its number of neutrals from the seed.
  return preset === 'classic' ? { ...size, neutrals: null, difficulty: 'classic' } : { ...size, neutrals };
}

export function conquestOptions(
  settings: Settings,
  given: Record<string, unknown>,
  warn: (fault: DukesError) => void,
): Setup {
  const { rules, difficulty, playerName, spectate, gridWidth, gridHeight } = settings;
  const seed = String(given.seed ?? settings.seed);
  const realm: Setup = {
    seed,
    rules,
    dukes: [spectate ? difficulty : 'human', ...Array(settings.npcs).fill(difficulty)],
    names: [playerName],
    gridWidth,
    gridHeight,
    neutrals: settings.neutrals ?? presetNeutrals(settings.preset, seed),
    ...given,
  };
  if (realm.castles) return realm;

  const fit = capacity(realm.gridWidth, realm.gridHeight);
  const asked = realm.dukes?.length + realm.neutrals;
  // A grid too small to play on at all is left for the engine to refuse.
  if (asked > fit && fit > 1) {
    warn(
      new DukesError('fewer-castles', `Only ${fit} of the ${asked} castles fit on this grid.`, {
        fit,
        asked,
      }),
    );
    realm.dukes = realm.dukes.slice(0, fit);
    realm.neutrals = fit - realm.dukes.length;
  }
  return realm;
}
