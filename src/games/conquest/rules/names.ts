import type { Random } from '../../../engine/random.ts';

// There are more first names than seats, and more places than castles, so a search for a free one ends.
const FIRST_NAMES = (
  'Aliénor Amaury Aude Baudouin Blanche Clotilde Enguerrand Eudes Foulques Gaston Geoffroy Hugues ' +
  'Isabeau Jehanne Lothaire Mahaut Margot Perrine Raoul Renaud Sibylle Thibaut Tristan Yolande'
).split(' ');
const STEMS = (
  'Beau Belle Bois Bran Champ Châtel Clair Cour Fonte Grand ' + 'Mar Mire Mont Pierre Roche Sau Val Ver'
).split(' ');
const ENDINGS = 'bray court fleur fort gny lac lieu mont nay rand rieux sac vaux ville'.split(' ');
const SURNAMES = 'le-Vieux le-Haut le-Duc le-Roi sur-Aube sur-Orne ès-Prés en-Brie'.split(' ');

function placeName(random: Random): string {
  const stem = random.pick(STEMS);
  // Neither "Montmont" nor "Montgny" sounds French.
  const endings = ENDINGS.filter(
    (ending) => ending !== stem.toLowerCase() && (ending !== 'gny' || /[eu]$/.test(stem)),
  );
  return stem + random.pick(endings);
}

export function dukeName(random: Random): string {
  return `${random.pick(FIRST_NAMES)} de ${placeName(random)}`;
}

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
