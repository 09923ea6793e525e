import type { ConquestEvent } from '../rules/types.ts';

export type Capture = Extract<ConquestEvent, { type: 'capture' }> & { turn: number };

/** How the castles changed hands, from the first turn that a game has a record of. */
export interface Captures {
  turn: number;
  /** By seat, the castles held on that turn. */
  held: number[];
  list: Capture[];
  /** By seat, the turn on which each duke went out, for those who did so since. */
  outOn: Record<number, number>;
}

export interface TurningPoint {
  /** Absent if no capture changed the course of the game. */
  capture?: Capture;
  /** For a defeat: the most castles that the duke ever held. */
  peak?: number;
}

/** The last capture that ended a state of affairs, which `holds` tells from the castles of each seat. */
function lastToEnd({ held, list }: Captures, holds: (held: number[]) => boolean): Capture | undefined {
  const now = [...held];
  let last: Capture | undefined;
  for (const capture of list) {
    const heldBefore = holds(now);
    now[capture.owner]++;
    if (capture.previousOwner !== null) now[capture.previousOwner]--;
    if (heldBefore && !holds(now)) last = capture;
  }
  return last;
}

/** The capture after which the winner always held more castles than any rival. */
export function turnToVictory(captures: Captures, winner: number): TurningPoint {
  const isMatched = (held: number[]) => held.some((count, seat) => seat !== winner && count >= held[winner]);
  return { capture: lastToEnd(captures, isMatched) };
}

/** The loss after which a fallen duke never again held as many castles as at their height. */
export function turnToDefeat(captures: Captures, seat: number): TurningPoint {
  let count = captures.held[seat];
  let peak = count;
  for (const { owner, previousOwner } of captures.list) {
    if (owner === seat) peak = Math.max(peak, ++count);
    if (previousOwner === seat) count--;
  }
  return { capture: lastToEnd(captures, (held) => held[seat] === peak), peak };
}
