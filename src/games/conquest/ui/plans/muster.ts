import { noTroops, total } from '../../rules/troops.ts';
import { TROOPS, type Castle, type Troops } from '../../rules/types.ts';

export interface Send {
  type: 'send';
  from: number;
  to: number;
  troops: Troops;
}

/** Orders for those castles that part with any troops. With none, an empty order, for the rules to refuse. */
function sends(castles: Castle[], to: number, take: (castle: Castle) => Troops): Send[] {
  const all = castles.map((castle): Send => ({ type: 'send', from: castle.id, to, troops: take(castle) }));
  const manned = all.filter(({ troops }) => total(troops));
  return manned.length ? manned : all.slice(0, 1);
}

/** Takes `part` in `whole` of one heap after another, rounding up their running sum and not each heap. */
function portion(part: number, whole: number): (heap: number) => number {
  let seen = 0;
  const due = () => Math.ceil((seen * part) / (whole || 1));
  return (heap) => {
    const before = due();
    seen += heap;
    return due() - before;
  };
}

/** A percentage of each garrison, in the same mix. */
export const sendShare = (castles: Castle[], to: number, percent: number): Send[] =>
  sends(castles, to, (castle) => {
    const take = portion(percent, 100);
    const troops = noTroops();
    for (const troop of TROOPS) troops[troop] = take(castle.troops[troop]);
    return troops;
  });

/** Exactly these troops, from each castle in proportion to what it has. */
export function sendTroops(castles: Castle[], to: number, wanted: Troops): Send[] {
  const all = pool(castles);
  const takers = TROOPS.map((troop) => portion(wanted[troop], all[troop]));
  return sends(castles, to, (castle) => {
    const troops = noTroops();
    TROOPS.forEach((troop, kind) => (troops[troop] = takers[kind](castle.troops[troop])));
    return troops;
  });
}

export function pool(holders: { troops: Troops }[]): Troops {
  const all = noTroops();
  for (const { troops } of holders) for (const troop of TROOPS) all[troop] += troops[troop];
  return all;
}
