import type { View } from '../../rules/forecast.ts';
import { income, price } from '../../rules/production.ts';
import type { Castle, Numbers, Troops } from '../../rules/types.ts';
import { Garrison } from './battle.ts';
import type { Terrain } from './terrain.ts';
import { merge, type Wave } from './waves.ts';
import type { Weights } from './weights.ts';

/** Turns between two looks at the map. Each seat has its own turn, which spreads the work. */
export const PACE = 4;
/** Turns that a new owner needs to begin training. */
const REACTION = 2;
/** However late a castle is taken, it keeps this share of its worth. */
const LEAST_WORTH = 0.3;

/** What the master's forecasts share during one look at the map. */
export interface Stakes {
  view: View;
  seat: number;
  numbers: Numbers;
  weights: Weights;
  terrain: Terrain;
  /** The turns of output that a castle is worth. */
  horizon: number;
  /** What a rival's loss is worth to the master. */
  spite: number;
  /** The castles that a scenario's goal names. */
  prizes: number[];
}

/** What is settled about a castle, whatever the master orders. */
export interface Site {
  castle: Castle;
  /** The gold that it turns into troops each turn. */
  output: number;
  /** What it is worth to hold, in output: more than its own if a scenario's goal names it. */
  value: number;
  /** The health that a rival's neighbouring castles could send to it. */
  relief: number;
  /** What the nearest rival castles could throw at it now, in order of arrival. */
  strike: Wave[];
}

/** A castle's part in a plan. */
export interface Prospect {
  troops: Troops;
  /** In order of arrival. */
  waves: Wave[];
  /** Turns until its queue is free. */
  busy: number;
}

/** What becomes of a castle if nobody orders another march. */
export interface Outlook {
  owner: number | null;
  garrison: Garrison;
  /** The last owner's troops, each counting for less the later it arrives. */
  presence: Troops;
  /** The gold that the master gains by its battles and changes of owner. */
  gain: number;
  /** Whether its present owner loses it at any time. */
  falls: boolean;
  /** The turn of its last change of owner, from now. */
  taken: number;
  /** For a castle that will be the master's: the gold that it would lose by the rivals' `strike`. */
  exposure: number;
}

const sideOf = ({ seat, spite }: Stakes, owner: number | null): number =>
  owner === seat ? 1 : owner === null ? 0 : -spite;

/** The spearmen that an owner raises in some turns. A rival's queue is secret, so that is a guess. */
function trained(
  { numbers, seat, weights }: Stakes,
  { level, gold }: Castle,
  owner: number,
  turns: number,
): number {
  if (turns <= 0) return 0;
  const isRival = owner !== seat;
  const { cost, duration } = price(numbers, { level, queue: [] }, 'spearman');
  // Gold that comes in between two looks waits for the second.
  const earning = Math.max(0, turns - duration - (isRival ? 0 : PACE - 1));
  const paid = (gold + income(numbers, { level, owner }) * earning) / cost;
  const most = Math.max(0, Math.min(turns / duration, paid));
  return Math.floor(isRival ? most * weights.rivalTraining + weights.rivalQueue : most);
}

/** Plays out a castle's arrivals. Whoever holds it is taken to train spearmen while it is under attack. */
export function foresee(
  stakes: Stakes,
  { castle, value, relief }: Site,
  { troops, waves, busy }: Prospect,
): Outlook {
  const { numbers, weights, terrain, horizon } = stakes;
  const { spearman, knight, catapult } = numbers.troops;
  const { wounds, level } = castle;
  const garrison = new Garrison(
    Math.max(0, troops.spearman * spearman.health - wounds.spearman),
    Math.max(0, troops.knight * knight.health - wounds.knight),
    Math.max(0, troops.catapult * catapult.health - wounds.catapult),
  );
  const presence = { spearman: troops.spearman, knight: troops.knight, catapult: troops.catapult };
  let { owner } = castle;
  let gain = 0;
  let falls = false;
  let trainsFrom = busy;
  let raised = 0;
  let taken = 0;

  for (const wave of waves) {
    const { turns, kind } = wave;
    let { count } = wave;
    if (wave.owner !== owner) {
      if (owner !== null) {
        const sent = falls ? 0 : Math.floor((relief * (1 - terrain.fade(turns))) / spearman.health);
        const total = trained(stakes, castle, owner, turns - trainsFrom) + sent;
        garrison.add(numbers, spearman, total - raised);
        raised = total;
      }
      const before = garrison.price(numbers);
      count = garrison.fight(numbers, level, kind, count);
      gain -= sideOf(stakes, owner) * (before - garrison.price(numbers));
      gain -= sideOf(stakes, wave.owner) * (wave.count - count) * kind.cost;
      presence.spearman = Math.min(presence.spearman, garrison.spearman / spearman.health);
      presence.knight = Math.min(presence.knight, garrison.knight / knight.health);
      presence.catapult = Math.min(presence.catapult, garrison.catapult / catapult.health);
      if (!count) continue;
      const worth = value * Math.max(LEAST_WORTH * horizon, horizon - turns);
      // A rival has the whole march in which to answer it.
      const trust = wave.owner === stakes.seat && owner !== null ? terrain.fade(turns * weights.doubt) : 1;
      gain += (sideOf(stakes, wave.owner) - sideOf(stakes, owner)) * worth * trust;
      if (owner === stakes.seat) gain -= weights.upset * worth;
      owner = wave.owner;
      falls = true;
      taken = turns;
      trainsFrom = turns + REACTION;
      raised = 0;
    }
    garrison.add(numbers, kind, count);
    const bearing = count * terrain.fade(turns * (falls ? weights.settling : weights.transit));
    if (kind === spearman) presence.spearman += bearing;
    else if (kind === knight) presence.knight += bearing;
    else presence.catapult += bearing;
  }
  return { owner, garrison, presence, gain, falls, taken, exposure: 0 };
}

/** A castle's outlook, with what the rivals' strongest reply would do to it. They would time that for its capture. */
export function foreseeReply(stakes: Stakes, site: Site, prospect: Prospect): Outlook {
  const outlook = foresee(stakes, site, prospect);
  if (outlook.owner !== stakes.seat || !site.strike.length) return outlook;
  const { troops, waves, busy } = prospect;
  const strike = outlook.taken
    ? site.strike.map(({ turns, owner, kind, count }) => ({
        turns: Math.max(turns, outlook.taken + 1),
        owner,
        kind,
        count,
        queued: false,
      }))
    : site.strike;
  // Under attack it would drop its queue, so that is no hindrance.
  const struck = foresee(stakes, site, {
    troops,
    waves: merge(waves, strike),
    busy: Math.min(busy, REACTION),
  });
  outlook.exposure = Math.max(0, outlook.gain - struck.gain);
  return outlook;
}
