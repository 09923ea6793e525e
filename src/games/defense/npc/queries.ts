import type { Cell, DefenseCommand } from '../rules/commands.ts';
import { cellsOf, distance, middle, sameCell } from '../rules/ground.ts';
import { allBuildings, quote } from '../rules/quote.ts';
import type { BuildingView, DefenseSnapshot } from '../rules/view.ts';

export function sum<T>(items: readonly T[], value: (item: T, index: number) => number) {
  let total = 0;
  for (let index = 0; index < items.length; index++) total += value(items[index], index);
  return total;
}

export const countOf = <T>(items: readonly T[], test: (item: T) => boolean) =>
  sum(items, (item) => (test(item) ? 1 : 0));

export const covers = (tower: BuildingView, cell: Cell) =>
  distance(middle(tower), middle(cell)) <= tower.range;

export const isGate = ({ buildings }: DefenseSnapshot, cell: Cell) =>
  buildings.some((it) => it.kind === 'gate' && sameCell(it, cell));

export const isLegal = (view: DefenseSnapshot, order: DefenseCommand) => !quote(view, order).refusal;

/** Free cells that no enemy walks on, so that building there never seals a way. */
export function plots(view: DefenseSnapshot, ground: string): Cell[] {
  const used = [...allBuildings(view), ...view.routes.flat(), view.rally];
  return cellsOf(view.map, ground).filter((cell) => !used.some((other) => sameCell(cell, other)));
}
