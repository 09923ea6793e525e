import { html, type TemplateResult } from 'lit';
import type { TagContext } from '../../../../runtime/tag-context.ts';
import { price } from '../../rules/production.ts';
import type { Castle, ConquestSnapshot } from '../../rules/types.ts';
import type { Item } from '../state/orders.ts';

/** What an item costs in a castle, and what it is good for. */
export function itemTip(
  item: Item,
  castle: Castle,
  { numbers, rules }: ConquestSnapshot,
  tag: TagContext,
): TemplateResult {
  const { income, troops, drill, walls, pikes } = numbers;
  const name = tag.t(`troop.${item}`);
  return html`<b>${tag.t('panel.price', { name, ...price(numbers, castle, item) })}</b>
    ${item === 'level' ? tag.t('panel.income', { gold: income }) : tag.t('panel.stats', { ...troops[item] })}
    ${rules === 'siege' ? html`<br />${tag.t(`siege.${item}`, { drill, walls, pikes })}` : ''}`;
}
