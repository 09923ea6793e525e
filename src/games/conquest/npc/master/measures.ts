// Sums that the master makes thousands of times a look, so each is written out for the three kinds of troop.
import type { Numbers, Troop, Troops } from '../../rules/types.ts';

/** A castle's savings are taken to be spent over this many turns. */
const SPENDING = 200;

/** The gold that a castle turns into one kind of troop each turn: as much as both its queue and its purse allow. */
export function spending(
  { troops, drill, income }: Numbers,
  troop: Troop,
  level: number,
  gold: number,
): number {
  const { cost, turns } = troops[troop];
  // Unrounded, or a level that saves less than a whole turn would look worthless.
  return Math.min((cost * (100 + drill * (level - 1))) / (100 * turns), income * level + gold / SPENDING);
}

export const outputOf = (numbers: Numbers, level: number, gold: number): number =>
  Math.max(
    spending(numbers, 'spearman', level, gold),
    spending(numbers, 'knight', level, gold),
    spending(numbers, 'catapult', level, gold),
  );

export const priceOf = ({ troops: kinds }: Numbers, troops: Troops): number =>
  troops.spearman * kinds.spearman.cost +
  troops.knight * kinds.knight.cost +
  troops.catapult * kinds.catapult.cost;

/** The damage that troops do to a garrison of this health, of which some is spearmen's. */
export function damageTo(
  numbers: Numbers,
  level: number,
  pikes: number,
  health: number,
  troops: Troops,
): number {
  const { spearman, knight, catapult } = numbers.troops;
  // Knights spend longer on the spearmen, so those weigh more than their share.
  const slowed = 1 + (pikes / (health || 1)) * (numbers.pikes / Math.max(1, 100 - numbers.pikes));
  const melee = troops.spearman * spearman.damage + (troops.knight * knight.damage) / slowed;
  return (100 * melee) / (100 + numbers.walls * level) + troops.catapult * catapult.damage;
}

export const healthOf = ({ troops: kinds }: Numbers, troops: Troops): number =>
  troops.spearman * kinds.spearman.health +
  troops.knight * kinds.knight.health +
  troops.catapult * kinds.catapult.health;

export const minus = (troops: Troops, gone: Troops): Troops => ({
  spearman: troops.spearman - gone.spearman,
  knight: troops.knight - gone.knight,
  catapult: troops.catapult - gone.catapult,
});
