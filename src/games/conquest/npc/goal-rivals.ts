import { prizesOf } from '../rules/prizes.ts';
import { travelTurns } from '../rules/marching.ts';
import { total } from '../rules/troops.ts';
import { TROOPS, type ConquestCommand, type ConquestState, type GoalStatus } from '../rules/types.ts';
import type { CastleIndex } from './castle-index.ts';
import { aimAtGoal } from './goal-aims.ts';
import { think } from './planner.ts';
import type { Traits } from './traits.ts';

/** A last assault is timed to end about this many turns before the goal is met, and is weighed this often. */
const SLACK = 20;

/** When a duke is about to win by lasting, a garrison that waits is wasted, so each leaves as late as it can. */
function lastAssault(
  state: ConquestState,
  index: CastleIndex,
  seat: number,
  goal: GoalStatus,
): ConquestCommand[] {
  const { numbers, castles } = state;
  const left = goal.target - goal.progress;
  if (!('turns' in goal) || left % SLACK) return [];
  return castles.flatMap((castle) => {
    const { id, owner, troops } = castle;
    if (owner !== seat || !total(troops)) return [];
    const [target] =
      goal.type === 'hold'
        ? [castles[goal.castle]]
        : index.near(castle, 1, (other) => other.owner === goal.seat);
    if (target?.owner !== goal.seat) return [];
    const way = index.distance(castle, target);
    const marches = TROOPS.filter((troop) => troops[troop]).map((troop) => travelTurns(numbers, troop, way));
    const needed = Math.max(...marches) + total(troops) / numbers.doorRate;
    const isDue = left <= needed + 2 * SLACK && left > Math.min(...marches);
    return isDue ? [{ type: 'send', from: id, to: target.id, troops: { ...troops } }] : [];
  });
}

/** A computer duke's orders. It goes for a goal's castles, never leaves those it has, and storms a duke who is lasting. */
export function contestGoal(
  state: ConquestState,
  index: CastleIndex,
  seat: number,
  traits: Traits,
): ConquestCommand[] {
  const { goal, castles, history } = state;
  const assault = goal && goal.seat !== seat ? lastAssault(state, index, seat, goal) : [];
  if (assault.length) return assault;
  const orders = think(state, index, seat, aimAtGoal(goal, seat, traits));
  if (!goal || !orders.length) return orders;
  // A duke who began with nothing else must march from these, or never grow.
  const prizes = prizesOf(goal);
  const owned = castles.filter(({ owner }) => owner === seat);
  if (owned.every(({ id }) => prizes.includes(id)) && owned.length >= history[0].castles[seat]) return orders;
  return orders.filter((order) => order.type !== 'send' || !prizes.includes(order.from));
}
