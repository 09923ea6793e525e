import { blow } from '../rules/combat.ts';
import { health } from '../rules/forecast.ts';
import { arrivalTurn } from '../rules/marching.ts';
import { total } from '../rules/troops.ts';
import { TROOPS, type Castle, type ConquestCommand } from '../rules/types.ts';
import type { Situation } from './situation.ts';
import { output } from './economy.ts';
import { trackSpareTroops } from './spare-troops.ts';

/** Foreign castles that each own castle considers attacking. */
const TARGETS = 4;
/** The duke will march this many cells further to meet one spearman less. */
const CELLS_PER_SPEARMAN = 6;
/** The share of a rival castle's output that is expected to go into its defence. */
const GROWTH = 0.4;
/** What a foe's castle is worth, against a neutral one. */
const REVENGE = 20;
/** The neighbours among which a castle looks for a foe's. */
const FOE_SIGHT = 16;
/** Reserves move only to a castle this many cells nearer the enemy, by a way at most `DETOUR` times as long. */
const MIN_ADVANCE = 10;
const DETOUR = 1.3;

/** Every march that a duke orders now: relief first, then attacks, then reserves. */
export function planMarches(situation: Situation): ConquestCommand[] {
  const { numbers, turn, seat, traits, owned, near, distance, future, troopDamage } = situation;
  const { spearman } = numbers.troops;
  const mine = ({ owner }: Castle) => owner === seat;
  const hated = ({ id, owner }: Castle) =>
    traits.prizes?.includes(id) ? owner !== seat : owner !== null && owner === traits.foe;
  const foreign = (castle: Castle) =>
    !mine(castle) && (turn >= traits.truce || castle.owner === null || hated(castle));
  const { spare, orders, send, muster } = trackSpareTroops(situation);

  const targets = new Set<Castle>();
  for (const castle of owned) {
    for (const target of near(castle, TARGETS, foreign)) targets.add(target);
    // A rival who sends out all he has leaves his home open, however many neutrals lie between.
    for (const target of situation.rivals(castle, 1)) if (foreign(target)) targets.add(target);
    for (const target of near(castle, 1, hated, FOE_SIGHT)) targets.add(target);
    const { castle: end, falls } = future(castle);
    if (mine(end) || !traits.defends) continue;
    const relief = muster(
      castle,
      ({ troop, turns }) => (turn + turns < falls ? numbers.troops[troop].health : 0),
      () => blow(numbers, end.troops, castle) + 1,
    );
    for (const { from, troop, count } of relief) send(from, castle, troop, count);
    if (relief.length) continue;
    // A garrison that cannot be saved is worth more on the road, and the castle can be retaken.
    targets.add(castle);
    if (traits.cunning) spare[castle.id] = { ...castle.troops };
  }

  // Guards are set aside only now, so that they can relieve a neighbour but not join an attack.
  for (const castle of owned) {
    const troops = spare[castle.id];
    if (!troops.spearman) continue;
    const guard = Math.ceil((traits.guard * situation.threatTo(castle)) / spearman.health);
    troops.spearman = Math.max(0, Math.min(troops.spearman, castle.troops.spearman - guard));
  }

  const prospects = [...targets].map((castle) => {
    // Only a `cunning` duke allows for what rivals have on the road.
    const { castle: end, falls } = future(castle);
    const seen = traits.cunning || mine(end) || mine(castle) || end.owner === castle.owner ? end : castle;
    // The wave that kills the last defender may die with it, so another must follow.
    const need = mine(seen)
      ? -blow(numbers, seen.troops, castle)
      : health(situation, seen) +
        1 +
        (total(seen.troops) && numbers.doorRate * troopDamage('spearman', seen));
    const held = castle.owner !== null || (!mine(seen) && seen.owner !== null);
    const [base = castle] = near(castle, 1, mine);
    const cells = base === castle ? 0 : distance(base, castle);
    const prize =
      output(situation, castle.level, castle.gold) * (hated(castle) ? REVENGE : held ? traits.envy : 1);
    const effort = (Math.max(0, need) / spearman.health + cells / CELLS_PER_SPEARMAN) / prize;
    return { castle, seen, need, held, effort, after: mine(seen) || seen === castle ? 0 : falls + 1 - turn };
  });

  for (const { castle, seen, need, held, after } of prospects.sort((a, b) => a.effort - b.effort)) {
    const margin = traits.margin * situation.threatTo(castle);
    // A rival goes on training while the attack is on its way.
    const growth = held
      ? (output(situation, castle.level, castle.gold) / spearman.cost) * spearman.health
      : 0;
    const bands = muster(
      castle,
      ({ troop }) => troopDamage(troop, seen),
      ({ troop, turns }) =>
        need +
        (margin * troopDamage(troop, seen)) / numbers.troops[troop].health +
        GROWTH * growth * (turns + traits.pace),
      // An attack that is only just enough fails for ever against a duke who trains faster than expected.
      traits.cunning && need > 0,
    );
    if (!bands.length) continue;
    let landing = Math.max(after, ...bands.map((band) => band.turns));
    for (const { owner, columns, distance } of held ? situation.inbound(castle) : []) {
      if (owner === seat) landing = Math.max(landing, arrivalTurn(numbers, columns[0], distance) - turn);
    }
    // Nearer bands stay set aside, and leave at a later look so that all land together.
    for (const { from, troop, count, turns } of bands) {
      const due = turns + 1 >= after && (!held || turns + traits.pace > landing);
      if (due || !traits.cunning) send(from, castle, troop, count);
    }
  }

  for (const castle of owned) {
    if (total(spare[castle.id]) < traits.reserve) continue;
    const [enemy] = near(castle, 1, foreign);
    if (!enemy) break;
    const [front] = near(enemy, 1, mine);
    const way = distance(castle, enemy);
    // A step that leads straight towards the enemy costs the attack no time.
    const [step] = near(castle, traits.allies, mine).filter(
      (other) =>
        front !== castle &&
        distance(other, enemy) < way - MIN_ADVANCE &&
        distance(castle, other) + distance(other, enemy) < DETOUR * way + MIN_ADVANCE,
    );
    for (const troop of TROOPS) {
      if (step && spare[castle.id][troop]) send(castle, step, troop, spare[castle.id][troop]);
    }
  }
  return [...orders.values()];
}
