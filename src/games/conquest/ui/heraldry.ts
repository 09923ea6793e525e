import type { TemplateResult } from 'lit';
import { armsColor, armsPattern, coatOfArms, NEUTRAL_COLOR } from '../../../ui/arms.ts';
import type { Duke } from '../rules/types.ts';

export { SHIELD, SHIELD_INK, SHIELD_METAL } from '../../../ui/arms.ts';

/** What the arms need of a snapshot. */
interface Seating {
  dukes: readonly Pick<Duke, 'controller'>[];
  seat: number;
}

/** 0 for the first human; the others count from 1, in order. */
function rank({ dukes }: Seating, owner: number): number {
  const player = dukes.findIndex((duke) => duke.controller === 'human');
  if (owner === player) return 0;
  return player < 0 || owner < player ? owner + 1 : owner;
}

/** A duke's colour, as a CSS value that follows the theme. */
export function dukeColor(snapshot: Seating, owner: number | null): string {
  if (owner === null) return NEUTRAL_COLOR;
  const own = snapshot.dukes[snapshot.seat]?.controller === 'human' ? rank(snapshot, snapshot.seat) : 0;
  return armsColor(rank(snapshot, owner), own);
}

/** The path of the pattern on a duke's shield. A neutral's is plain. */
export const charge = (snapshot: Seating, owner: number | null): string =>
  owner === null ? '' : armsPattern(rank(snapshot, owner));

export const arms = (snapshot: Seating, owner: number | null): TemplateResult =>
  coatOfArms(dukeColor(snapshot, owner), charge(snapshot, owner));
