import { might, noTroops, total } from './troops.ts';
import { TROOPS, type Numbers, type Troops } from './types.ts';

export interface Side {
  troops: Troops;
  wounds: Troops;
}

export interface Battle {
  /** The attackers who live, healed. */
  survivors: Troops;
  garrison: Side;
  taken: boolean;
}

function suffer(numbers: Numbers, side: Side, damage: number): Side {
  const troops = { ...side.troops };
  const wounds = { ...side.wounds };
  for (const troop of TROOPS) {
    const { health } = numbers.troops[troop];
    const harm = damage + wounds[troop];
    const dead = Math.min(troops[troop], Math.floor(harm / health));
    const rest = harm - dead * health;
    troops[troop] -= dead;
    wounds[troop] = troops[troop] ? rest : 0;
    damage = rest - wounds[troop];
  }
  return { troops, wounds };
}

/** The damage that attackers get past a castle's walls and pikes, rounded down. */
export function blow(
  numbers: Numbers,
  attackers: Troops,
  castle: { troops: Troops; level?: number },
): number {
  const { spearman, knight, catapult } = numbers.troops;
  const charge = 100 - (castle.troops.spearman && numbers.pikes);
  const melee = 100 * attackers.spearman * spearman.damage + charge * attackers.knight * knight.damage;
  return (
    Math.floor(melee / (100 + numbers.walls * (castle.level ?? 0))) + attackers.catapult * catapult.damage
  );
}

/** One group of attackers against a garrison. It changes neither, so a preview can call it with a castle. */
export function fight(numbers: Numbers, attackers: Troops, defenders: Side & { level?: number }): Battle {
  let host: Side = { troops: { ...attackers }, wounds: noTroops() };
  let garrison: Side = { troops: { ...defenders.troops }, wounds: { ...defenders.wounds } };
  while (total(host.troops) && total(garrison.troops)) {
    const damage = blow(numbers, host.troops, { troops: garrison.troops, level: defenders.level });
    // Attackers only dwindle, so those who do no damage now will all fall without doing any.
    if (!damage) return { survivors: noTroops(), garrison, taken: false };
    host = suffer(numbers, host, might(numbers, garrison.troops, 'damage'));
    garrison = suffer(numbers, garrison, damage);
  }
  return { survivors: host.troops, garrison, taken: total(host.troops) > 0 };
}

/** Lower fights first. Over `2 × seats` turns each duke holds each place, and precedes each rival, equally. */
export function attackRank(seat: number, seats: number, turn: number): number {
  const place = (seat + Math.floor(turn / 2)) % seats;
  return turn % 2 ? -place : place;
}
