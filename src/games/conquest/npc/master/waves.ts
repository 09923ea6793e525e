import type { View } from '../../rules/forecast.ts';
import { travelTurns } from '../../rules/marching.ts';
import { total } from '../../rules/troops.ts';
import { TROOPS, type Castle, type Numbers, type TroopNumbers } from '../../rules/types.ts';
import { spending } from './measures.ts';
import type { Link } from './terrain.ts';

/** More waves than this at one castle are joined, so that a forecast's steps are bounded. */
const MANY_WAVES = 16;
/** The spans of time into which they are then sorted. */
const SPANS = 6;
/** The rival castles that are expected to strike together. */
const STRIKERS = 2;

/** Troops of one kind that reach a castle together, by the road or from its own queue. */
export interface Wave {
  /** From now. */
  turns: number;
  owner: number;
  kind: TroopNumbers;
  count: number;
  /** Whether it comes from the queue. */
  queued: boolean;
}

/** A troop that leaves the queue is in time for that turn's battle. */
const byArrival = (a: Wave, b: Wave): number => a.turns - b.turns || Number(b.queued) - Number(a.queued);

/** Both lists of waves as one, in order of arrival. */
export const merge = (waves: Wave[], more: Wave[]): Wave[] => waves.concat(more).sort(byArrival);

/** The waves in order of arrival. If they are many, those of one duke and kind that land close together become one. */
export function condense(waves: Wave[]): Wave[] {
  waves.sort(byArrival);
  if (waves.length <= MANY_WAVES) return waves;
  const span = waves.at(-1)!.turns / SPANS;
  const joined: Wave[] = [];
  for (const wave of waves) {
    const last = joined.findLast(
      ({ owner, kind, queued }) => owner === wave.owner && kind === wave.kind && queued === wave.queued,
    );
    if (last && wave.turns - last.turns < span) last.count += wave.count;
    else joined.push(wave);
  }
  return joined;
}

/** What a castle's own queue will add to it, and the turns until that is done. */
export function queuedWaves({ troops }: Numbers, { queue }: Castle, owner: number, waves: Wave[]): number {
  let turns = 0;
  for (const { item, duration, elapsed } of queue) {
    turns += duration - elapsed;
    if (item !== 'level') waves.push({ turns, owner, kind: troops[item], count: 1, queued: true });
  }
  return turns;
}

/** All that the nearest rival castles have, and the knights that they could add in some turns, as if it left now. */
export function strikeOn({ numbers, castles }: View, seat: number, links: Link[], buildUp: number): Wave[] {
  const waves: Wave[] = [];
  let strikers = 0;
  for (const { to, cells } of links) {
    const { owner, troops, level, gold } = castles[to];
    if (owner === null || owner === seat) continue;
    const added = Math.floor(
      (buildUp * spending(numbers, 'knight', level, gold)) / numbers.troops.knight.cost,
    );
    if (!added && !total(troops)) continue;
    for (const troop of TROOPS) {
      const count = troops[troop] + (troop === 'knight' ? added : 0);
      const turns = travelTurns(numbers, troop, cells) + Math.floor(count / numbers.doorRate / 2);
      if (count) waves.push({ turns, owner, kind: numbers.troops[troop], count, queued: false });
    }
    if (++strikers === STRIKERS) break;
  }
  return waves;
}
