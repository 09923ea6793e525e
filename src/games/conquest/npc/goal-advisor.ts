import { blow } from '../rules/combat.ts';
import { health } from '../rules/forecast.ts';
import { prizesOf } from '../rules/prizes.ts';
import { armyTroops } from '../rules/marching.ts';
import { might, noTroops, total } from '../rules/troops.ts';
import type { Castle, ConquestCommand, ConquestState, Troops } from '../rules/types.ts';
import { createCastleIndex, type CastleIndex } from './castle-index.ts';
import { invest } from './economy.ts';
import { aimAtGoal } from './goal-aims.ts';
import { planMarches } from './marches.ts';
import { assess } from './situation.ts';
import { ADVISOR } from './traits.ts';

/** The advisor storms a castle with this many times the force that could oppose it. */
const OVERWHELMING = 2;

/** The planner's orders, with no guard kept against the goal's castles, since rivals do not march from those. */
function planForGoal(state: ConquestState, index: CastleIndex, seat: number): ConquestCommand[] {
  const traits = aimAtGoal(state.goal, seat, ADVISOR);
  const prizes = prizesOf(state.goal);
  const near: CastleIndex['near'] = (castle, count, test, sight) =>
    index.near(castle, count, (other) => !prizes.includes(other.id) && test(other), sight);
  const { threatTo } = assess(state, { ...index, near }, seat, traits);
  const situation = { ...assess(state, index, seat, traits), threatTo };
  return [...planMarches(situation), ...situation.owned.flatMap((castle) => invest(situation, castle))];
}

/** The health that a castle would have left if the strongest rival threw every garrison at it. */
function leeway(state: ConquestState, castle: Castle): number {
  const { numbers, dukes, castles, armies } = state;
  const threats = dukes.map(() => 0);
  for (const { owner, troops } of castles) {
    if (owner !== null && owner !== castle.owner) threats[owner] += blow(numbers, troops, castle);
  }
  let left = health(state, castle) - Math.max(...threats);
  for (const army of armies.filter(({ to }) => to === castle.id)) {
    const troops = armyTroops(army);
    left += army.owner === castle.owner ? might(numbers, troops, 'health') : -blow(numbers, troops, castle);
  }
  return left;
}

/** Sends a castle the nearest garrison that is not itself under attack. */
function reinforce({ armies }: ConquestState, { near }: CastleIndex, castle: Castle): ConquestCommand[] {
  const isIdle = ({ id, owner, troops }: Castle) =>
    owner === castle.owner &&
    total(troops) >= ADVISOR.reserve &&
    !armies.some((army) => army.to === id && army.owner !== owner);
  return near(castle, 1, isIdle).map(({ id, troops }) => ({
    type: 'send',
    from: id,
    to: castle.id,
    troops: { ...troops },
  }));
}

/**
 * Every garrison at the weakest castle that the goal still lacks, the largest first, once they are far more than it
 * can withstand. The planner would time them to land together, which a player who takes one hint at a time cannot follow.
 */
function storm(state: ConquestState, seat: number): ConquestCommand[] {
  const { goal, castles, armies, numbers } = state;
  const prizes = goal?.seat === seat ? prizesOf(goal) : [];
  const [target] = prizes
    .map((id) => castles[id])
    .filter(({ owner }) => owner !== seat)
    .sort((a, b) => health(state, a) - health(state, b));
  if (!target) return [];
  const isAttacked = ({ id }: Castle) => armies.some(({ to, owner }) => to === id && owner !== seat);
  const sources = castles
    .filter((each) => each.owner === seat && total(each.troops) >= ADVISOR.reserve)
    .filter((each) => !prizes.includes(each.id) && !isAttacked(each))
    .sort((a, b) => blow(numbers, b.troops, target) - blow(numbers, a.troops, target));
  const sent = armies.filter(({ to, owner }) => to === target.id && owner === seat).map(armyTroops);
  const force = (groups: Troops[]) => groups.reduce((sum, troops) => sum + blow(numbers, troops, target), 0);
  // The castle may be relieved, and those that are emptied may be struck.
  const opposed = castles.filter(({ id, owner }) => id === target.id || (owner !== null && owner !== seat));
  const needed = OVERWHELMING * opposed.reduce((sum, each) => sum + health(state, each), 0);
  const isDue = force(sent) < needed && force([...sent, ...sources.map(({ troops }) => troops)]) > needed;
  return isDue
    ? sources.map(({ id, troops }) => ({ type: 'send', from: id, to: target.id, troops: { ...troops } }))
    : [];
}

/** The advisor's orders in a scenario. It goes for the goal's castles, and never gives up one that it must hold. */
export function createAdvisor(state: ConquestState): (seat: number) => ConquestCommand[] {
  const { goal, castles, numbers } = state;
  const castleIndex = createCastleIndex(castles);
  return (seat) => {
    const assault = storm(state, seat);
    if (assault.length) return assault;
    const orders = planForGoal(state, castleIndex, seat);
    const kept = goal?.type === 'hold' && goal.seat === seat ? castles[goal.castle] : undefined;
    if (kept?.owner !== seat) return orders;
    const spare = leeway(state, kept);
    const strips = (order: ConquestCommand) =>
      order.type === 'send' &&
      order.from === kept.id &&
      might(numbers, { ...noTroops(), ...order.troops }, 'health') > spare;
    // Relief that waits for an attack may come too late.
    return [
      ...(spare < 0 ? reinforce(state, castleIndex, kept) : []),
      ...orders.filter((order) => !strips(order)),
    ];
  };
}
