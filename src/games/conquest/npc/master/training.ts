import { cancelAll, price } from '../../rules/production.ts';
import { TROOPS, type ConquestCommand, type Troop } from '../../rules/types.ts';
import { foresee, foreseeReply } from './outlook.ts';
import { merge, strikeOn } from './waves.ts';
import type { Position, Post } from './position.ts';
import { outputOf, spending } from './measures.ts';

/** Drops a castle's queue if spearmen, begun at once, would hold it where the queue would not. */
export function dropSlowWork(position: Position, post: Post): ConquestCommand[] {
  const { castle, outlook, prospect } = post;
  if (!outlook.falls || castle.queue.every(({ item }) => item === 'spearman')) return [];
  const freed = { ...prospect, waves: prospect.waves.filter(({ queued }) => !queued), busy: 0 };
  const refunded = { ...castle, queue: [...castle.queue] };
  cancelAll(refunded);
  const saved = foreseeReply(position.stakes, { ...post, castle: refunded }, freed);
  if (saved.falls) return [];
  post.castle = refunded;
  post.prospect = freed;
  position.commit([[post, saved]]);
  return [{ type: 'cancelAll', castle: castle.id }];
}

/** What each turn of training one kind of troop would gain. */
function meritOf(position: Position, post: Post, troop: Troop): number {
  const { numbers, weights } = position.stakes;
  const { castle, prospect } = post;
  const gold = weights.batch * spending(numbers, troop, castle.level, castle.gold);
  const troops = { ...prospect.troops };
  troops[troop] += gold / numbers.troops[troop].cost;
  const outlook = foreseeReply(position.stakes, post, { troops, waves: prospect.waves, busy: prospect.busy });
  return position.weigh([[post, outlook]]) / weights.batch;
}

function chooseWork(position: Position, post: Post): Troop | 'level' {
  const { stakes } = position;
  const { view, seat, numbers, weights } = stakes;
  const { castle, prospect, output } = post;
  if (foresee(stakes, post, { ...prospect, busy: Infinity }).falls) return 'spearman';

  const merits = TROOPS.map((troop) => meritOf(position, post, troop));
  const worths = TROOPS.map(
    (troop, index) => merits[index] + weights[troop] * spending(numbers, troop, castle.level, castle.gold),
  );
  const { cost, duration } = price(numbers, castle, 'level');
  const steady = outputOf(numbers, castle.level, 0);
  const patience =
    weights.patience + weights.patienceGrowth * view.turn + weights.leisure * position.mood.lull;
  const gain = (outputOf(numbers, castle.level + 1, 0) - steady) * (patience - duration);
  // A castle that earns more than its queue can spend pays for a level in time, not in gold.
  const pause = Math.max(duration, steady < numbers.income * castle.level ? 0 : cost / output);
  const loss = pause * (output + weights.urgency * Math.max(...merits));
  // Rivals go on training while the level is built.
  const later = { ...post, strike: strikeOn(view, seat, post.links, weights.buildUp + duration) };
  const isSafe = () =>
    !foresee(stakes, later, {
      ...prospect,
      waves: merge(prospect.waves, later.strike),
      busy: prospect.busy + duration,
    }).falls;
  if (gain > loss && gain < loss + weights.wariness * output * stakes.horizon && !isSafe()) return 'spearman';
  return gain > loss ? 'level' : TROOPS[worths.indexOf(Math.max(...worths))];
}

/** Keeps a castle's queue busy until the master next looks at it, or saves up for what it wants. */
export function chooseTraining(position: Position, post: Post, untilNextLook: number): ConquestCommand[] {
  const { castle } = post;
  let { busy } = post.prospect;
  if (busy >= untilNextLook) return [];
  const work = chooseWork(position, post);
  const { cost, duration } = price(position.stakes.numbers, castle, work);
  if (work === 'level') return castle.gold >= cost ? [{ type: 'upgrade', castle: castle.id }] : [];
  const orders: ConquestCommand[] = [];
  for (let { gold } = castle; busy < untilNextLook && gold >= cost; gold -= cost, busy += duration) {
    orders.push({ type: 'train', castle: castle.id, troop: work });
  }
  return orders;
}
