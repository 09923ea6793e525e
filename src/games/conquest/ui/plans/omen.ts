import type { TagContext } from '../../../../runtime/tag-context.ts';
import { forecast } from '../../rules/preview.ts';
import { total } from '../../rules/troops.ts';
import type { ConquestSnapshot } from '../../rules/types.ts';
import type { Send } from './muster.ts';

export interface Omen {
  /** When the troops arrive, then on a second line what comes of it. */
  text: string;
  tone: 'good' | 'bad' | '';
}

/** Puts the rules' forecast of some orders into words. They all have the same target. */
export function omen(snapshot: ConquestSnapshot, orders: Send[], tag: TagContext): Omen {
  const { to } = orders[0];
  const { seat, turn, castles } = snapshot;
  const future = forecast(snapshot, orders, to);
  if (!future) return { text: tag.t('omen.none'), tone: '' };
  const [first, count] = [future.firstArrival - turn, future.lastArrival - turn];
  const when = tag.t(first < count ? 'omen.between' : 'omen.after', { first, count });
  const ours = future.owner === seat;
  const result = ours ? (castles[to].owner === seat ? 'joins' : 'takes') : 'fails';
  const what = tag.t(`omen.${result}`, { count: total(future.garrison) });
  return { text: `${when}\n${what}`, tone: ours ? 'good' : 'bad' };
}
