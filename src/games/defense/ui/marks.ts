import { CELL } from '../rules/kinds.ts';
import { quote, rangeAt, routesWith, upgradesOf } from '../rules/preview.ts';
import type { BuildingView, DefenseSnapshot } from '../rules/view.ts';
import type { Tool } from './controls-state.ts';
import type { Controls } from './controls.ts';
import type { Marks } from './field/marks.ts';

function orderMarks(snapshot: DefenseSnapshot, order: Tool): Marks {
  const cell = { x: order.x, y: order.y };
  if (order.type !== 'build') {
    const power =
      order.type === 'cast' ? snapshot.powers.find(({ power }) => power === order.power) : undefined;
    return { aim: { ...cell, radius: power?.radius || CELL } };
  }
  const { kind } = order;
  if (quote(snapshot, order).refusal) return { ghost: { ...cell, kind, ok: false } };
  return {
    ghost: { ...cell, kind, ok: true },
    range: { ...cell, radius: rangeAt(snapshot, kind, cell) },
    routes: routesWith(snapshot, kind, cell),
  };
}

function buildingMarks(
  { snapshot, state }: Controls,
  { id, kind, x, y, range, levels }: BuildingView,
): Marks {
  const ring = { x, y, radius: range };
  const upgrade = upgradesOf(snapshot, id).find(({ stat }) => stat === 'range');
  // A finger cannot rest on the upgrade's button, so it always sees the ring that it would buy.
  const wanted =
    state.touch ||
    [state.hovered, state.advice].some((order) => order?.type === 'upgrade' && order.line === upgrade?.line);
  if (!wanted || !upgrade?.next) return { selected: id, range: ring };
  const next = rangeAt(snapshot, kind, { x, y }, { ...levels, [upgrade.line]: upgrade.level + 1 });
  return { selected: id, range: { ...ring, next } };
}

/** What the field should show of the tool, or else of the selected building, or else of a hint. */
export function marks(controls: Controls): Marks {
  const { snapshot, selected, draft } = controls;
  const { tool, advice, pointing, touch, cursor } = controls.state;
  const common: Marks = {
    cursor: pointing && !touch ? cursor : undefined,
    plots: tool?.type === 'build' ? tool.kind : undefined,
  };
  if (draft) return { ...common, ...orderMarks(snapshot, draft) };
  if (selected) return { ...common, ...buildingMarks(controls, selected) };
  if (!tool && advice && 'x' in advice) return { ...common, ...orderMarks(snapshot, advice) };
  return common;
}
