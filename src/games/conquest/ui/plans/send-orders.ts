import { noTroops, total } from '../../rules/troops.ts';
import { TROOPS, type Castle, type Troops } from '../../rules/types.ts';

export interface SendOrder {
  type: 'send';
  from: number;
  to: number;
  troops: Troops;
}

/** Orders for those castles that part with any troops. With none, an empty order, for the rules to refuse. */
function ordersFor(castles: Castle[], to: number, take: (castle: Castle) => Troops): SendOrder[] {
  const all = castles.map((castle): SendOrder => ({
    type: 'send',
    from: castle.id,
    to,
    troops: take(castle),
  }));
  const withTroops = all.filter(({ troops }) => total(troops));
  return withTroops.length ? withTroops : all.slice(0, 1);
}

/** Takes `part` in `whole` of one amount after another, rounding up their running sum and not each amount. */
function portion(part: number, whole: number): (amount: number) => number {
  let seen = 0;
  const due = () => Math.ceil((seen * part) / (whole || 1));
  return (amount) => {
    const before = due();
    seen += amount;
    return due() - before;
  };
}

/** A percentage of each garrison, in the same mix. */
export const sendShare = (castles: Castle[], to: number, percent: number): SendOrder[] =>
  ordersFor(castles, to, (castle) => {
    const take = portion(percent, 100);
    const troops = noTroops();
    for (const troop of TROOPS) troops[troop] = take(castle.troops[troop]);
    return troops;
  });

/** Exactly these troops, from each castle in proportion to what it has. */
export function sendTroops(castles: Castle[], to: number, wanted: Troops): SendOrder[] {
  const all = sumTroops(castles);
  const takers = TROOPS.map((troop) => portion(wanted[troop], all[troop]));
  return ordersFor(castles, to, (castle) => {
    const troops = noTroops();
    TROOPS.forEach((troop, kind) => (troops[troop] = takers[kind](castle.troops[troop])));
    return troops;
  });
}

export function sumTroops(holders: { troops: Troops }[]): Troops {
  const all = noTroops();
  for (const { troops } of holders) for (const troop of TROOPS) all[troop] += troops[troop];
  return all;
}
