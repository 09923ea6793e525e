import { createRandom } from '../../../engine/random.ts';

export const PRESETS = {
  skirmish: { gridWidth: 100, gridHeight: 70, npcs: 1, neutrals: 5 },
  realm: { gridWidth: 160, gridHeight: 100, npcs: 3, neutrals: 12 },
  // 15 is only the middle of its range: see `presetNeutrals`.
  classic: { gridWidth: 300, gridHeight: 110, npcs: 5, neutrals: 15 },
} as const;

export type Preset = keyof typeof PRESETS;

/** How many neutral castles a preset has. Classic draws the number from the seed. */
export function presetNeutrals(preset: Preset, seed: string): number {
  return preset === 'classic' ? createRandom(`${seed}/neutrals`).int(10, 20) : PRESETS[preset].neutrals;
}
