import { armyTroops, travelTurns } from '../rules/marching.ts';
import { cellsBetween } from '../rules/routes.ts';
import { might, noTroops, total } from '../rules/troops.ts';
import { TROOPS, type Castle, type ConquestCommand, type ConquestState } from '../rules/types.ts';

/** The advisor will march this many cells further to meet one point of health less. */
const CELLS_PER_HEALTH = 4;

const apart = (a: Castle, b: Castle) => cellsBetween([a.x, a.y], [b.x, b.y]);

/** Keeps every queue busy, one item at a time so that gold stays free. */
function train({ numbers }: ConquestState, owned: Castle[], seat: number): ConquestCommand | null {
  const { spearman, knight } = numbers.troops;
  const idle = owned.find((castle) => !castle.queue.length && castle.gold >= spearman.cost);
  if (!idle) return null;
  // Knights turn gold into damage faster, which only matters once gold piles up.
  return {
    type: 'train',
    seat,
    castle: idle.id,
    troop: idle.gold >= 2 * knight.cost ? 'knight' : 'spearman',
  };
}

/** By castle, its garrison's health once every army on the way has arrived, as this seat should count it. */
function forecast({ numbers, castles, armies }: ConquestState, seat: number): number[] {
  const health = castles.map((castle) => might(numbers, castle.troops, 'health') - total(castle.wounds));
  for (const army of armies) {
    const { owner } = castles[army.to];
    // Troops on their way to our castles cannot be sent on yet, and rivals' quarrels are not to be relied on.
    if (army.owner === owner)
      health[army.to] += owner === seat ? 0 : might(numbers, armyTroops(army), 'health');
    else if (army.owner === seat || owner === seat)
      health[army.to] -= might(numbers, armyTroops(army), 'damage');
  }
  return health;
}

/** Picks the cheapest castle that all spare troops together can take, and sends the nearest one's share. */
function attack(state: ConquestState, owned: Castle[], seat: number): ConquestCommand | null {
  const { numbers } = state;
  const health = forecast(state, seat);
  const spare = (castle: Castle) => {
    const threatened = health[castle.id] < might(numbers, castle.troops, 'health') - total(castle.wounds);
    return threatened ? health[castle.id] - 1 : might(numbers, castle.troops, 'damage');
  };
  const sources = owned.filter((castle) => spare(castle) > 0);
  const available = sources.reduce((sum, castle) => sum + spare(castle), 0);

  let best: { from: Castle; to: Castle; needed: number; effort: number } | undefined;
  for (const to of state.castles) {
    if (to.owner === seat) continue;
    // The wave that kills the last defender may die with it, so another must follow.
    let needed = health[to.id] + 1 + (total(to.troops) && numbers.doorRate);
    if (needed <= 0 || needed > available) continue;
    const from = sources.reduce((a, b) => (apart(b, to) < apart(a, to) ? b : a));
    const distance = apart(from, to);
    // A duke trains on while we march.
    if (to.owner !== null)
      needed += Math.ceil(travelTurns(numbers, 'spearman', distance) / numbers.troops.spearman.turns);
    const effort = distance + CELLS_PER_HEALTH * needed;
    if (needed <= available && effort < (best?.effort ?? Infinity)) best = { from, to, needed, effort };
  }
  if (!best) return null;

  const troops = noTroops();
  let wanted = Math.min(best.needed, spare(best.from));
  for (const troop of TROOPS) {
    const { damage } = numbers.troops[troop];
    troops[troop] = Math.min(best.from.troops[troop], Math.ceil(wanted / damage));
    wanted = Math.max(0, wanted - troops[troop] * damage);
  }
  return { type: 'send', seat, from: best.from.id, to: best.to.id, troops };
}

/** A sound next order, or null to wait. Following it again and again within a turn always ends in null. */
export function advise(state: ConquestState, seat: number): ConquestCommand | null {
  const owned = state.castles.filter((castle) => castle.owner === seat);
  return train(state, owned, seat) ?? attack(state, owned, seat);
}
