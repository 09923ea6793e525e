import { createCastleIndex } from '../npc/castle-index.ts';
import { invest } from '../npc/economy.ts';
import { assess, type Situation } from '../npc/situation.ts';
import { ADVISOR } from '../npc/traits.ts';
import { price } from '../rules/production.ts';
import type { Castle, ConquestCommand, ConquestSnapshot } from '../rules/types.ts';
import type { KeepTraining } from '../ui/events/keep-training.ts';
import { ITEMS, type Item } from '../ui/state/orders.ts';

/** The castle and the item of a purchase that the castle cannot pay for yet. */
export function savingOf(
  order: ConquestCommand,
  { numbers, castles }: ConquestSnapshot,
): { castle: number; item: Item } | undefined {
  if (order.type !== 'train' && order.type !== 'upgrade') return undefined;
  const item = order.type === 'train' ? order.troop : 'level';
  const castle = castles[order.castle];
  return castle.gold < price(numbers, castle, item).cost ? { castle: castle.id, item } : undefined;
}

/** The first thing that the advisor would buy in an idle castle, as its gold mounts. */
function nextPurchase(situation: Situation, castle: Castle): ConquestCommand | undefined {
  const costs = ITEMS.map((item) => price(situation.numbers, castle, item).cost).sort((a, b) => a - b);
  for (const cost of costs) {
    const [order] = invest(situation, { ...castle, queue: [], gold: Math.max(castle.gold, cost) });
    if (order) return order;
  }
  return undefined;
}

/**
 * An order that a castle should save up for. The advisor suggests only what an idle castle can pay for, and one
 * that trains by itself is seldom idle and has no gold, so it would never be told to raise a level.
 */
export function savingAdvice(
  snapshot: ConquestSnapshot,
  training: Pick<KeepTraining, 'manages' | 'savingFor'>,
): ConquestCommand | null {
  const situation = assess(snapshot, createCastleIndex(snapshot.castles), snapshot.seat, ADVISOR);
  for (const castle of situation.owned) {
    const { id, queue } = castle;
    if (!training.manages(id) || training.savingFor(id)) continue;
    if (queue.some(({ item }) => item !== 'spearman')) continue;
    const order = nextPurchase(situation, castle);
    if (order?.type === 'upgrade' || (order?.type === 'train' && order.troop !== 'spearman')) return order;
  }
  return null;
}
