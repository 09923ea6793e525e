import type { Camera } from '../../../../ui/canvas/camera.ts';
import type { ConquestSnapshot, Troop } from '../../rules/types.ts';
import { legsInView, type Leg } from './marches.ts';

/** Troops of one kind on one leg: those that hold the door's slots from `first` up to `last`, excluded. */
export interface TroopRun {
  owner: number;
  troop: Troop;
  leg: Leg;
  first: number;
  last: number;
  /** How long the whole march takes them. */
  turns: number;
}

/** Finds who is in view by arithmetic on each column, at no cost for each troop. `time` is in turns. */
export function runsInView({ armies, numbers }: ConquestSnapshot, camera: Camera, time: number): TroopRun[] {
  const runs: TroopRun[] = [];
  for (const army of armies) {
    for (const leg of legsInView(army, camera)) {
      for (const { troop, slot, count } of army.columns) {
        const turns = Math.ceil(army.distance / numbers.troops[troop].speed);
        const past = (share: number) => (Math.floor(time - share * turns) + 1) * numbers.doorRate;
        const first = Math.max(slot, past(leg.end));
        const last = Math.min(slot + count, past(leg.start));
        if (first < last) runs.push({ owner: army.owner, troop, leg, first, last, turns });
      }
    }
  }
  return runs;
}

/** Places each troop of a run on screen. Those that left together walk abreast, `gap` pixels apart. */
export function eachTroop(
  { leg: { from, to, start, end }, first, last, turns }: TroopRun,
  time: number,
  doorRate: number,
  gap: number,
  place: (x: number, y: number) => void,
): void {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const spread = gap / Math.hypot(dx, dy);
  // Past a few thousand on one leg, troops only cover each other.
  for (let slot = first; slot < last; slot += 1 + ((last - first) >> 12)) {
    const along = ((time - Math.floor(slot / doorRate)) / turns - start) / (end - start);
    const aside = ((slot % doorRate) - (doorRate - 1) / 2) * spread;
    place(from[0] + dx * along - dy * aside, from[1] + dy * along + dx * aside);
  }
}
