import { blow } from '../rules/combat.ts';
import { health, project, type Future, type View } from '../rules/forecast.ts';
import { noTroops, total } from '../rules/troops.ts';
import type { Army, Castle, Troop } from '../rules/types.ts';
import type { CastleIndex } from './castle-index.ts';
import type { Traits } from './traits.ts';

/** A look-ahead fights a long column in at most this many groups, which bounds its work. */
const MAX_LUMPS = 8;
/** Caution fades to nothing by this turn, or two wary dukes would face each other for ever. */
const CAUTION_ENDS = 4000;
/** A castle fears the strongest of the few nearest rival castles among its `SIGHT` neighbours. */
const RIVALS = 3;
const SIGHT = 8;
/** Where a few pikes stop knights, a guard is cheap, so it expects this many more knights than it sees. */
const RAID = 3;
/** Without walls a guard is no cheaper than an attack, and a duke who matched every rival would never march. */
const UNWALLED = 0.6;

/** What a duke knows while deciding on one turn's orders. It never reads a rival's queue. */
export interface Situation extends View, CastleIndex {
  seat: number;
  traits: Traits;
  owned: Castle[];
  inbound(castle: Castle): Army[];
  future(castle: Castle): Future;
  /** The nearest castles of other dukes that are in sight of a castle. */
  rivals(castle: Castle, count: number): Castle[];
  /** The damage that one troop does to a castle's garrison. */
  troopDamage(troop: Troop, castle: Castle): number;
  /** The damage that a nearby rival garrison could do to a castle. */
  threatTo(castle: Castle): number;
}

export function assess(view: View, castleIndex: CastleIndex, seat: number, traits: Traits): Situation {
  const { turn, numbers, dukes, castles, armies } = view;
  const bound: Army[][] = [];
  for (const army of armies) (bound[army.to] ??= []).push(army);
  const futures: Future[] = [];
  const inbound = ({ id }: Castle) => bound[id] ?? [];
  const rivals = (castle: Castle, count: number) =>
    castleIndex.near(castle, count, ({ owner }) => owner !== null && owner !== seat, SIGHT);
  return {
    turn,
    numbers,
    dukes,
    castles,
    armies,
    near: castleIndex.near,
    distance: castleIndex.distance,
    seat,
    traits,
    owned: castles.filter((castle) => castle.owner === seat),
    inbound,
    rivals,
    future: (castle) =>
      (futures[castle.id] ??= inbound(castle).some(({ owner }) => owner !== seat || castle.owner !== seat)
        ? project(view, castle, inbound(castle), MAX_LUMPS)
        : { castle, falls: 0, lowestHealth: Infinity }),
    troopDamage(troop, castle) {
      const troops = noTroops();
      troops[troop] = 100;
      const piked = blow(numbers, troops, castle);
      const bare = blow(numbers, troops, { level: castle.level, troops });
      // Pikes last only as long as the spearmen do.
      const pikes = castle.troops.spearman * numbers.troops.spearman.health;
      return (bare + ((piked - bare) * pikes) / (health(view, castle) + 1)) / 100;
    },
    threatTo(castle) {
      if (!traits.guard) return 0;
      const threats = rivals(castle, RIVALS).map(({ troops }) => {
        // Catapults are seen coming, so they count for half.
        const knight = troops.knight + (numbers.pikes && total(troops) && RAID);
        return blow(numbers, { ...troops, knight, catapult: troops.catapult * 0.5 }, castle);
      });
      return Math.max(0, ...threats) * (numbers.walls ? 1 : UNWALLED) * Math.max(0, 1 - turn / CAUTION_ENDS);
    },
  };
}
