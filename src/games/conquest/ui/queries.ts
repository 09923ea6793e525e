// What the elements and the help look up.
import { total } from '../rules/troops.ts';
import type { Castle, ConquestSnapshot } from '../rules/types.ts';

/** The other dukes' troops on the way to a castle, and the turns until the first arrive. */
export interface Threat {
  troops: number;
  turns: number;
  /** How many of the troops are each attacker's. */
  byDuke: Map<number, number>;
}

/** The player's castles. */
export const castlesOf = ({ castles, seat }: ConquestSnapshot): Castle[] =>
  castles.filter((castle) => castle.owner === seat);

/** Where the keyboard starts. A spectator starts at the first castle of all. */
export const firstOwnCastle = (snapshot: ConquestSnapshot): number => castlesOf(snapshot)[0]?.id ?? 0;

/** Whether one of the player's castles sends its new troops to another. */
export const hasRally = (snapshot: ConquestSnapshot): boolean =>
  castlesOf(snapshot).some(({ rally }) => rally !== null);

/** The CSS selector of a castle's button on the map. */
export const castleSelector = (id: number): string => `[data-castle="${id}"]`;

/** Whether no rival is left, so that the advisor may be asked to finish. */
export const onlyNeutralsLeft = ({ dukes, seat }: ConquestSnapshot): boolean =>
  dukes.every(({ id, out }) => out === (id !== seat));

/**
 * The name that goes with a castle. A neutral one has a duke of its own, unless its duke has resigned.
 * The snapshot keeps that name, since pages of every release must agree on its checksum.
 */
export const lordOf = ({ dukes }: ConquestSnapshot, { owner, dukeName }: Castle): string =>
  owner === null && dukes.some(({ name }) => name === dukeName) ? '' : dukeName;

/** The threats to the player's castles, by castle. */
export function threatsOf({ armies, castles, seat, turn }: ConquestSnapshot): Map<number, Threat> {
  const threats = new Map<number, Threat>();
  for (const { owner, to, waiting, marching, nextArrival } of armies) {
    if (owner === seat || castles[to].owner !== seat) continue;
    const { troops = 0, turns = Infinity, byDuke = new Map<number, number>() } = threats.get(to) ?? {};
    const count = total(waiting) + total(marching);
    threats.set(to, {
      troops: troops + count,
      byDuke: byDuke.set(owner, (byDuke.get(owner) ?? 0) + count),
      turns: Math.min(turns, nextArrival - turn),
    });
  }
  return threats;
}
