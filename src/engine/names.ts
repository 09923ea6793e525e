import type { Random } from './random.ts';

// The order of these lists decides the names in every seeded game, so it must not change.
export const FIRST_NAMES = (
  'Aliénor Amaury Aude Baudouin Blanche Clotilde Enguerrand Eudes Foulques Gaston Geoffroy Hugues ' +
  'Isabeau Jehanne Lothaire Mahaut Margot Perrine Raoul Renaud Sibylle Thibaut Tristan Yolande'
).split(' ');
const STEMS = (
  'Beau Belle Bois Bran Champ Châtel Clair Cour Fonte Grand ' + 'Mar Mire Mont Pierre Roche Sau Val Ver'
).split(' ');
const ENDINGS = 'bray court fleur fort gny lac lieu mont nay rand rieux sac vaux ville'.split(' ');

export function placeName(random: Random): string {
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
