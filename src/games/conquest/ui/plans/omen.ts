import type { Table } from '../../../../runtime/services.ts';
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
export function omen(snapshot: ConquestSnapshot, orders: Send[], table: Table): Omen {
  const { to } = orders[0];
  const { seat, turn, castles } = snapshot;
  const future = forecast(snapshot, orders, to);
  if (!future) return { text: table.t('omen.none'), tone: '' };
  const [first, count] = [future.firstArrival - turn, future.lastArrival - turn];
  const when = table.t(first < count ? 'omen.between' : 'omen.after', { first, count });
  const ours = future.owner === seat;
  const result = ours ? (castles[to].owner === seat ? 'joins' : 'takes') : 'fails';
  const what = table.t(`omen.${result}`, { count: total(future.garrison) });
  return { text: `${when}\n${what}`, tone: ours ? 'good' : 'bad' };
}
