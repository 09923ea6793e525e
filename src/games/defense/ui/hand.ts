import type { Store } from '../../../runtime/store.ts';
import type { TagContext } from '../../../runtime/tag-context.ts';
import type { Cell, DefenseCommand } from '../rules/commands.ts';
import {
  CELL,
  GROUND,
  type BuildingKind,
  type EnemyKind,
  type HeroKind,
  type Power,
  type SoldierKind,
} from '../rules/kinds.ts';
import { quote } from '../rules/preview.ts';
import { allBuildings } from '../rules/quote.ts';
import type { Defense } from '../rules/types.ts';
import type { BuildingView, DefenseSnapshot, Health, Point } from '../rules/view.ts';
import type { Tab } from './keys.ts';
import type { Company } from './rivals/company.ts';

/** An order that names a cell. Taken in hand, it waits for the player to choose which. */
export type Tool = Extract<DefenseCommand, Cell>;

/** What the caption tells of. Unless the pointer rests on it, it is `passing`. */
export interface Topic {
  kind: BuildingKind | SoldierKind | HeroKind | EnemyKind | Power | 'rally';
  health?: Health;
  passing?: boolean;
  /** A second tap would buy it. */
  asks?: boolean;
}

export const apart = (a: Cell, b: Cell): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Names the button that gives an order, such as `build-farm`: its `data-order`. */
export function orderName(order: DefenseCommand): string {
  const { type, kind, hero, power, line } = order as Record<string, unknown>;
  return `${type}-${kind ?? hero ?? power ?? line ?? ''}`;
}

/** What the player holds, points at and has selected, and the orders that come of it. */
export class Hand {
  /** `raid` is a duel's. */
  tab: Tab | 'raid' = 'towers';
  /** Comes with `rivals/`, in a game that has several seats. */
  company?: Company;
  tool?: Tool;
  /** The cursor's place, and whether the player is pointing with it. */
  cell: Cell;
  pointing = false;
  /** A finger cannot hover, so its first tap only shows what a second would do. */
  touch = false;
  topic?: Topic;
  /** The name of the order whose button was pressed last, on this tab. */
  pressed?: string;
  /** The order whose button the pointer or the focus is on. */
  considered?: DefenseCommand;
  /** The order that a hint points out, and the one that the tutorial waits for. */
  advice?: DefenseCommand | null;
  lesson?: DefenseCommand;
  /** A refusal, and a selector for where it happened. */
  remark?: { text: string; at: string };

  readonly store: Store<Defense>;
  readonly tag: TagContext;
  readonly changed: () => void;
  #tapped?: Cell;
  #lastWall?: Cell;

  constructor(store: Store<Defense>, tag: TagContext, changed: () => void) {
    this.store = store;
    this.tag = tag;
    this.changed = changed;
    this.cell = this.now.rally;
  }

  readonly t: TagContext['t'] = (key, facts) => this.tag.t(`defense.${key}`, facts);

  get now(): DefenseSnapshot {
    return this.store.snapshot$.value;
  }

  get commanding(): boolean {
    return this.store.playable && !this.now.outcome;
  }

  get selected(): BuildingView | undefined {
    const id = this.store.selected$.value;
    return this.find((building) => building.id === id);
  }

  /** The order that a pick would now give. */
  get draft(): Tool | undefined {
    return this.tool && this.pointing ? { ...this.tool, ...this.cell } : undefined;
  }

  find(wanted: (building: BuildingView) => boolean): BuildingView | undefined {
    return allBuildings(this.now).find(wanted);
  }

  placeOf(order: DefenseCommand): Cell | undefined {
    return 'id' in order ? this.find(({ id }) => id === order.id) : 'x' in order ? order : undefined;
  }

  set(changes: Partial<Hand>): void {
    if (changes.tab && changes.tab !== this.tab) this.topic = this.pressed = undefined;
    Object.assign(this, changes);
    this.changed();
  }

  /** Takes a tool or, given none, empties the hand. */
  hold(tool?: Tool): void {
    this.#tapped = this.#lastWall = this.remark = undefined;
    this.store.select(null);
    this.set({ tool, pointing: this.pointing && !this.touch });
  }

  refuse(reason: string, at: string): void {
    const text = this.tag.t(`refused.${reason}`);
    this.tag.announce(text);
    this.set({ remark: { text, at } });
  }

  /** What the rules would refuse is explained here and never sent, or the shell would say it again. */
  give(order: DefenseCommand, at = '.cursor'): boolean {
    const { refusal } = quote(this.now, order);
    const onRoad = order.type === 'build' && this.now.map[order.y]?.[order.x] === GROUND.road;
    if (refusal) this.refuse(onRoad && refusal === 'forbidden' ? 'road' : refusal, at);
    else {
      this.set({ remark: undefined, advice: null });
      void this.store.dispatch(order);
    }
    return !refusal;
  }

  pick(cell: Cell): void {
    this.set({ cell, pointing: true, topic: undefined, pressed: undefined, remark: undefined });
    const order = this.draft;
    if (!order) return this.#inspect(cell);
    const building = order.type === 'build';
    const confirmed =
      (this.#tapped && !apart(cell, this.#tapped)) || (this.#lastWall && apart(cell, this.#lastWall) === 1);
    this.#tapped = cell;
    if (this.touch && building && !confirmed && !quote(this.now, order).refusal) return;
    if (!this.give(order)) return;
    // Walls come in rows: the next one is in hand already, and beside the last it needs no second tap.
    const wall = building && order.kind === 'wall';
    this.hold(wall ? order : undefined);
    this.pointing = false;
    if (wall) this.#lastWall = cell;
  }

  #inspect(cell: Cell): void {
    const { enemies, heroes, soldiers } = this.now;
    const building = this.find((other) => !apart(other, cell));
    const distance = ({ x, y }: Point): number => apart({ x: x / CELL - 0.5, y: y / CELL - 0.5 }, cell);
    const [mover] = [...enemies, ...heroes, ...soldiers]
      .filter((other) => other.hp && distance(other) < 1.2)
      .sort((a, b) => distance(a) - distance(b));
    const found = building ?? mover;
    this.store.select(building?.id ?? null);
    if (!found) return;
    const { kind, hp, maxHp } = found;
    if (!building || !this.commanding) this.topic = { kind, health: found, passing: true };
    this.tag.announce(`${this.t(`name.${kind}`)}, ${hp}/${maxHp}. ${this.t(`about.${kind}`)}`);
  }
}
