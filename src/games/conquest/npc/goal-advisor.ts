import { blow } from '../rules/combat.ts';
import { health } from '../rules/forecast.ts';
import { prizesOf } from '../rules/prizes.ts';
import { armyTroops } from '../rules/marching.ts';
import { might, noTroops, total } from '../rules/troops.ts';
import type { Castle, ConquestCommand, ConquestState } from '../rules/types.ts';
import { createCastleIndex, type CastleIndex } from './castle-index.ts';
import { invest } from './economy.ts';
import { aimAtGoal } from './goal-aims.ts';
import { planMarches } from './marches.ts';
import { assess } from './situation.ts';
import { ADVISOR } from './traits.ts';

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

/** The advisor's orders in a scenario. It goes for the goal's castles, and never gives up one that it must hold. */
export function createAdvisor(state: ConquestState): (seat: number) => ConquestCommand[] {
  const { goal, castles, numbers } = state;
  const castleIndex = createCastleIndex(castles);
  return (seat) => {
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
