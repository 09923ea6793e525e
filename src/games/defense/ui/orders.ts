import type { DefenseCommand } from '../rules/commands.ts';
import { isOneOf, TOWERS } from '../rules/kinds.ts';
import type { Tab } from './keys.ts';

/** The `data-order` of the button that gives an order, such as `build-farm`. */
export function orderName(order: DefenseCommand): string {
  const { type, kind, hero, power, line } = order as Record<string, unknown>;
  return `${type}-${kind ?? hero ?? power ?? line ?? ''}`;
}

export const orderSelector = (order: DefenseCommand): string => `[data-order=${orderName(order)}]`;

/** Whether one button gives both orders. */
export const sameButton = (order: DefenseCommand, other: DefenseCommand | undefined): boolean =>
  other !== undefined && orderName(other) === orderName(order);

const PURCHASES: DefenseCommand['type'][] = ['recruit', 'arm', 'summon', 'upgrade', 'repair', 'send'];

/** Whether an order's button must be pressed twice. A finger slips easily, and a sale in battle has no undo. */
export const asksFirst = ({ type }: DefenseCommand, touch: boolean, inBattle: boolean): boolean =>
  type === 'sell' ? touch || inBattle : touch && PURCHASES.includes(type);

const TAB_BY_ORDER: Partial<Record<DefenseCommand['type'], Tab>> = {
  recruit: 'army',
  arm: 'weapons',
  summon: 'heroes',
};

/** The tab that holds an order's button, if any does. */
export function tabOf(order: DefenseCommand): Tab | undefined {
  if (order.type === 'build') return isOneOf(TOWERS, order.kind) ? 'towers' : 'works';
  return TAB_BY_ORDER[order.type];
}
