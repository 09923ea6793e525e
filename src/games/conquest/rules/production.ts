import type { Castle, Emit, Numbers, QueueItem } from './types.ts';

type Price = Pick<QueueItem, 'cost' | 'duration'>;

const levelsIn = (queue: QueueItem[]): number =>
  queue.reduce((levels, { item }) => levels + (item === 'level' ? 1 : 0), 0);

/** What an item costs and how long it takes, if it joins the end of this castle's queue now. */
export function price(
  numbers: Numbers,
  castle: Pick<Castle, 'level' | 'queue'>,
  item: QueueItem['item'],
): Price {
  const level = castle.level + levelsIn(castle.queue);
  if (item !== 'level') {
    const { cost, turns } = numbers.troops[item];
    return { cost, duration: Math.ceil((100 * turns) / (100 + numbers.drill * (level - 1))) };
  }
  return { cost: numbers.levelCost * level, duration: numbers.levelTurns + numbers.levelTurnsEach * level };
}

/** Multiplying before dividing keeps this exact: 500 × (1 − 17/20) is not 75 in floating point. */
function refund({ cost, elapsed, duration }: QueueItem): number {
  return Math.floor((cost * (duration - elapsed)) / duration);
}

/** All the gold that `cancel` gives back: each level behind a cancelled one becomes a level cheaper. */
export function refundAt(numbers: Numbers, queue: QueueItem[], index: number): number {
  const cheaper = queue[index].item === 'level' ? levelsIn(queue.slice(index + 1)) : 0;
  return refund(queue[index]) + cheaper * numbers.levelCost;
}

export function income(numbers: Numbers, castle: Pick<Castle, 'level' | 'owner'>): number {
  return castle.level * (castle.owner === null ? numbers.neutralIncome : numbers.income);
}

/** Pays for an item and queues it. Returns false, with nothing changed, if gold is short. */
export function enqueue(numbers: Numbers, castle: Castle, item: QueueItem['item']): boolean {
  const { cost, duration } = price(numbers, castle, item);
  if (castle.gold < cost) return false;
  castle.gold -= cost;
  castle.queue.push({ item, elapsed: 0, duration, cost });
  return true;
}

export function cancel(numbers: Numbers, castle: Castle, index: number): void {
  const [cancelled] = castle.queue.splice(index, 1);
  castle.gold += refund(cancelled);
  if (cancelled.item !== 'level') return;
  // Everything behind it now starts from a lower level, and is priced afresh.
  const reached = { level: castle.level, queue: [] };
  for (const queued of castle.queue) {
    const { cost, duration } = price(numbers, reached, queued.item);
    castle.gold += queued.cost - cost;
    queued.cost = cost;
    queued.duration = duration;
    if (queued.item === 'level') reached.level++;
  }
}

export function cancelAll(castle: Castle): void {
  for (const queued of castle.queue.splice(0)) castle.gold += refund(queued);
}

/** Advances the queue by a turn, and returns the item that this finished, if any. */
export function produce(castle: Castle, emit: Emit): QueueItem['item'] | undefined {
  const first = castle.queue[0];
  if (!first || ++first.elapsed < first.duration) return;
  castle.queue.shift();
  if (first.item === 'level') castle.level++;
  else castle.troops[first.item]++;
  emit({ type: 'produce', castle: castle.id, item: first.item });
  return first.item;
}
