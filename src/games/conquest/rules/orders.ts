import { isRecord, isWhole } from '../../../engine/guards.ts';
import { send } from './marching.ts';
import { cancel, cancelAll, enqueue } from './production.ts';
import type { RoadFinder } from './routes.ts';
import { noTroops, total } from './troops.ts';
import { TROOPS } from './types.ts';
import type { Castle, ConquestCommand, ConquestState, Emit, Troop, Troops } from './types.ts';

export type Refusal =
  | 'bad-command'
  | 'unknown-command'
  | 'unknown-castle'
  | 'not-your-castle'
  | 'unknown-troop'
  | 'not-enough-gold'
  | 'queue-full'
  | 'nothing-to-cancel'
  | 'same-castle'
  | 'bad-count'
  | 'no-troops'
  | 'not-enough-troops';

/**
 * Once a duke's queues hold this many items in all, none of their castles may queue more than two. Sixteen dukes
 * at this limit still make a save that can be read.
 */
export const MAX_QUEUED = 5000;

const TYPES = ['train', 'upgrade', 'cancel', 'cancelAll', 'standing', 'send'] as const;

const isTroop = (name: unknown): name is Troop => TROOPS.includes(name as Troop);

function muster(castle: Castle, asked: unknown): Troops | Refusal {
  if (!isRecord(asked)) return 'bad-command';
  const troops = noTroops();
  for (const [troop, count = 0] of Object.entries(asked)) {
    if (!isTroop(troop)) return 'unknown-troop';
    if (!isWhole(count, 0, Infinity)) return 'bad-count';
    if (count > castle.troops[troop]) return 'not-enough-troops';
    troops[troop] += count;
  }
  return total(troops) ? troops : 'no-troops';
}

/** Carries out an order and returns its known fields, or changes nothing and returns why. */
export function applyCommand(
  state: ConquestState,
  roadBetween: RoadFinder,
  emit: Emit,
  order: unknown,
  seat: number,
): ConquestCommand | Refusal {
  if (!isRecord(order)) return 'bad-command';
  const type = TYPES.find((known) => known === order.type);
  if (!type) return 'unknown-command';
  const { numbers, castles } = state;
  const castleAt = (id: unknown) => (isWhole(id, 0, castles.length - 1) ? castles[id] : null);
  const castle = castleAt(type === 'send' ? order.from : order.castle);
  if (!castle) return 'unknown-castle';
  if (castle.owner !== seat) return 'not-your-castle';

  const buy = (item: Troop | 'level'): Refusal | null => {
    const queued = () =>
      castles.reduce((sum, each) => sum + (each.owner === seat ? each.queue.length : 0), 0);
    // Counting visits every castle, so it is skipped for the short queues that NPCs keep.
    if (castle.queue.length > 1 && queued() >= MAX_QUEUED) return 'queue-full';
    return enqueue(numbers, castle, item) ? null : 'not-enough-gold';
  };

  switch (type) {
    case 'train': {
      const { troop } = order;
      if (!isTroop(troop)) return 'unknown-troop';
      return buy(troop) ?? { type, castle: castle.id, troop };
    }
    case 'upgrade':
      return buy('level') ?? { type, castle: castle.id };
    case 'cancel': {
      const { index = 0 } = order;
      if (!isWhole(index, 0, castle.queue.length - 1)) return 'nothing-to-cancel';
      cancel(numbers, castle, index);
      return { type, castle: castle.id, index };
    }
    case 'cancelAll':
      if (!castle.queue.length) return 'nothing-to-cancel';
      cancelAll(castle);
      return { type, castle: castle.id };
    case 'standing': {
      const { train = castle.train, rally = castle.rally } = order;
      const target = castleAt(rally);
      if (train !== null && !isTroop(train)) return 'unknown-troop';
      if (rally !== null && !target) return 'unknown-castle';
      if (target === castle) return 'same-castle';
      if (target && target.owner !== seat) return 'not-your-castle';
      castle.train = train;
      castle.rally = target?.id ?? null;
      return { type, castle: castle.id, train, rally: castle.rally };
    }
    case 'send': {
      const target = castleAt(order.to);
      if (!target) return 'unknown-castle';
      if (target === castle) return 'same-castle';
      const troops = muster(castle, order.troops);
      if (typeof troops === 'string') return troops;
      const way = { from: castle.id, to: target.id };
      send(state, { owner: seat, ...way }, roadBetween(way.from, way.to), troops);
      emit({ type, owner: seat, ...way, troops: { ...troops } });
      return { type, ...way, troops };
    }
  }
}
