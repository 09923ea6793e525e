import type { TagContext } from '../../../../runtime/tag-context.ts';
import { forecast, type Forecast } from '../../rules/preview.ts';
import { total } from '../../rules/troops.ts';
import type { ConquestSnapshot } from '../../rules/types.ts';
import type { ForecastText } from '../state/target-forecast.ts';
import type { SendOrder } from './send-orders.ts';

function outcomeKey({ owner, garrison }: Forecast, holder: number | null, seat: number): string {
  if (owner === seat) return holder === seat ? 'omen.joins' : 'omen.takes';
  if (owner !== holder) return 'omen.rival';
  return total(garrison) ? 'omen.fails' : 'omen.draw';
}

/** Puts the rules' forecast of some orders into words. They all have the same target. */
export function forecastText(snapshot: ConquestSnapshot, orders: SendOrder[], tag: TagContext): ForecastText {
  const { to } = orders[0];
  const { seat, turn, castles } = snapshot;
  const future = forecast(snapshot, orders, to);
  if (!future) return { text: tag.t('omen.none'), tone: '' };
  const first = future.firstArrival - turn;
  const last = future.lastArrival - turn;
  const when = tag.t(first < last ? 'omen.between' : 'omen.after', { first, count: last });
  const what = tag.t(outcomeKey(future, castles[to].owner, seat), { count: total(future.garrison) });
  return { text: `${when}\n${what}`, tone: future.owner === seat ? 'good' : 'bad' };
}
