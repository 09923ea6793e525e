import { createRandom } from '../../../engine/random.ts';
import { CHARACTERS, type ConquestState } from '../rules/types.ts';
import { EDITION } from './edition.ts';
import { LEVELS } from './traits.ts';

/** Deals a new game's dukes their characters, each one once before any comes again. */
export function castDukes({ seed, dukes, minds }: ConquestState): void {
  if (dukes.every(({ controller }) => controller === 'human' || controller === 'classic')) return;
  minds.edition = EDITION;
  minds.grudges = dukes.map(() => null);
  const deck = createRandom(`${seed}/characters`).shuffle(CHARACTERS);
  for (const duke of dukes) if (duke.controller in LEVELS) duke.character = deck[duke.id % deck.length];
}
