import { CELL, GROUND } from '../rules/kinds.ts';
import { quote, rangeAt, routesWith, upgradesOf } from '../rules/preview.ts';
import type { Battlefield } from './field/field.ts';
import { apart, type Hand } from './hand.ts';
import { costWords } from './parts.ts';

type Marks = Battlefield['marks'];

/** What the field should show of the order in hand or advised, or else of the selected building. */
export function marks(hand: Hand): Marks {
  const { now, tool, advice, selected, considered } = hand;
  const order = tool ? hand.draft : !selected && advice && 'x' in advice ? advice : undefined;
  const shown: Marks = {
    cursor: hand.pointing && !hand.touch ? hand.cell : undefined,
    plots: tool?.type === 'build' ? tool.kind : undefined,
  };
  if (order) {
    const cell = { x: order.x, y: order.y };
    if (order.type === 'build') {
      const { kind } = order;
      const ok = !quote(now, order).refusal;
      shown.ghost = { ...cell, kind, ok };
      if (ok) {
        shown.range = { ...cell, radius: rangeAt(now, kind, cell) };
        shown.routes = routesWith(now, kind, cell);
      }
    } else {
      const power = order.type === 'cast' ? now.powers.find(({ power }) => power === order.power) : undefined;
      shown.aim = { ...cell, radius: power?.radius || CELL };
    }
  } else if (selected) {
    const { id, kind, x, y, range, levels } = selected;
    const longer = upgradesOf(now, id).find(({ stat }) => stat === 'range');
    // A finger cannot rest on the upgrade's button, so it always sees the ring that it would buy.
    const asked =
      hand.touch || [considered, advice].some((it) => it?.type === 'upgrade' && it.line === longer?.line);
    shown.selected = id;
    shown.range = { x, y, radius: range };
    if (asked && longer?.next)
      shown.range.next = rangeAt(now, kind, { x, y }, { ...levels, [longer.line]: longer.level + 1 });
  }
  return shown;
}

/** The cursor's accessible name: what is in its cell, and what Enter would do there. */
export function cellName(hand: Hand): string {
  const { now, cell, tool, t } = hand;
  const here = (other: typeof cell): boolean => !apart(other, cell);
  const building = hand.find(here);
  const [ground] = Object.entries(GROUND).find(([, letter]) => letter === now.map[cell.y]![cell.x])!;
  const what = t(building ? `name.${building.kind}` : `ground.${ground}`);
  const words = [t('cell', { what, x: cell.x + 1, y: cell.y + 1 })];
  if (now.routes.some((route) => route.some(here))) words.push(t('onRoute'));
  if (here(now.rally)) words.push(t('name.rally'));
  if (tool) {
    const { cost, refusal } = quote(now, { ...tool, ...cell });
    const name = t(`name.${tool.type === 'build' ? tool.kind : tool.type === 'cast' ? tool.power : 'rally'}`);
    words.push(name, ...(refusal ? [hand.tag.t(`refused.${refusal}`)] : costWords(hand, cost)));
  }
  return words.join(', ');
}
