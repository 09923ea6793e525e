import { FIRST_NAMES, placeName } from '../../../engine/names.ts';
import type { Random } from '../../../engine/random.ts';

// There are more first names than seats, and more places than castles, so a search for a free one ends.
const SURNAMES = 'le-Vieux le-Haut le-Duc le-Roi sur-Aube sur-Orne ès-Prés en-Brie'.split(' ');

/** Names for rival dukes, who never share a first name. */
export function rivalNames(random: Random, count: number): string[] {
  return random
    .shuffle(FIRST_NAMES)
    .slice(0, count)
    .map((first) => `${first} de ${placeName(random)}`);
}

/** A name that is not yet `taken`, and is from now on. Short names go first. */
export function castleName(random: Random, taken: Set<string>): string {
  for (let tries = 0; ; tries++) {
    const name = placeName(random) + (tries < 4 ? '' : `-${random.pick(SURNAMES)}`);
    if (taken.has(name)) continue;
    taken.add(name);
    return name;
  }
}
