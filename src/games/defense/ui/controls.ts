import { BehaviorSubject, Subject } from 'rxjs';
import type { State } from '../../../runtime/state.ts';
import type { Store } from '../../../runtime/store.ts';
import type { TagContext } from '../../../runtime/tag-context.ts';
import type { Cell, DefenseCommand } from '../rules/commands.ts';
import { CELL, GROUND } from '../rules/kinds.ts';
import { quote } from '../rules/preview.ts';
import type { Defense } from '../rules/types.ts';
import type { Point } from '../rules/view.ts';
import { BattleView, cellDistance, sameCell } from './battle-view.ts';
import type { ControlsState, Tool, Topic } from './controls-state.ts';
import { asksFirst, orderSelector, sameButton, tabOf } from './orders.ts';

/** How many cells from a unit a click still finds it. */
const UNIT_REACH = 1.2;

/** A press on an order's button. */
export interface OrderPress {
  order: DefenseCommand;
  topic?: Topic['kind'];
  refusal: string | null;
}

/** What the player holds and points at in one battle, and the orders that come of it. Reach it by `uiState`. */
export class Controls extends BattleView {
  readonly #state$ = new BehaviorSubject<ControlsState>({
    tab: 'towers',
    cursor: this.snapshot.rally,
    pointing: false,
    touch: false,
  });
  readonly #reveals$ = new Subject<Cell>();
  #lastPicked?: Cell;
  #lastWall?: Cell;

  readonly state$: State<Readonly<ControlsState>> = this.#state$;
  /** Cells that a zoomed field should bring into view. */
  readonly reveals$ = this.#reveals$.asObservable();

  constructor(store: Store<Defense>, tag: TagContext) {
    super(store, tag);
    // These subscriptions last as long as the store, which owns this object.
    store.snapshot$.subscribe(() => {
      if (this.state.tool && !this.commanding) this.#update({ tool: undefined });
    });
    store.events$.subscribe(({ type }) => {
      if (type === 'harvest' && this.state.tool?.type === 'cast') this.clear();
    });
  }

  get state(): Readonly<ControlsState> {
    return this.#state$.value;
  }

  /** The order that picking the cursor's cell would give. */
  get draft(): Tool | undefined {
    const { tool, pointing, cursor } = this.state;
    return tool && pointing ? { ...tool, ...cursor } : undefined;
  }

  /** What a press on the field would do. When the first half of a double press changes it, the second is dropped. */
  get fieldMeaning(): string {
    const { tool, touch, pointing } = this.state;
    return tool ? `${tool.type} ${touch && pointing ? 'previewed' : ''}` : 'select';
  }

  /** Drops the tool and the selection. */
  clear(): void {
    this.#takeTool(undefined);
  }

  openTab(tab: ControlsState['tab']): void {
    this.clear();
    this.#showTab(tab);
  }

  setTouch(touch: boolean): void {
    if (touch !== this.state.touch) this.#update({ touch });
  }

  /** Null when the pointer has left the field. */
  pointAt(cell: Cell | null): void {
    this.#update({ cursor: cell ?? this.state.cursor, pointing: cell !== null });
  }

  moveCursor(dx: number, dy: number): void {
    const from = this.state.cursor;
    const to = { x: from.x + dx, y: from.y + dy };
    const cursor = this.snapshot.map[to.y]?.[to.x] ? to : from;
    this.#update({ cursor, pointing: true, topic: undefined });
    this.#reveals$.next(cursor);
  }

  describe(topic: Topic | undefined): void {
    this.#update({ topic });
  }

  hoverOrder(order: DefenseCommand, kind: Topic['kind'] | undefined): void {
    // The second half of a double tap enters and leaves the button, and must not take its question away.
    if (this.state.topic?.confirming && sameButton(order, this.state.armed)) return;
    this.#update({ hovered: order, topic: kind && { kind, weapons: order.type === 'arm' } });
  }

  leaveOrder(order: DefenseCommand): void {
    if (sameButton(order, this.state.hovered)) this.#update({ hovered: undefined, topic: undefined });
  }

  /** Gives the order or, if it needs a cell, makes it the tool. */
  pressOrder({ order, topic: kind, refusal }: OrderPress): void {
    const { touch, armed, tool } = this.state;
    const asks = asksFirst(order, touch, this.snapshot.phase === 'battle');
    const confirming = asks && !refusal && !sameButton(order, armed);
    const topic = kind && { kind, weapons: order.type === 'arm', transient: !confirming, confirming };
    this.#update({ hovered: undefined, armed: confirming ? order : undefined, topic });
    if (confirming) return this.tag.announce(this.t(touch ? 'again' : 'sure'));
    const anchor = orderSelector(order);
    if (sameButton(order, tool)) this.clear();
    else if (refusal) this.#refuse(refusal, anchor);
    else if ('x' in order) this.#takeTool(order);
    else if (this.#give(order, anchor) && order.type !== 'undo') this.#update({ tool: undefined });
  }

  /** Uses the tool on a cell or, with no tool, selects what is there. */
  pick(cell: Cell): void {
    this.#update({ cursor: cell, pointing: true, topic: undefined, armed: undefined, refusal: undefined });
    const order = this.draft;
    if (!order) return this.#inspect(cell);
    // The second half of a double click on a wall would only be refused.
    if (this.#lastWall && sameCell(cell, this.#lastWall) && this.buildingAt(cell)) return;
    const previewOnly = this.#needsSecondTap(order);
    this.#lastPicked = cell;
    if (previewOnly || !this.#give(order, '.cursor')) return;
    // Walls come in rows, so the tool stays for the next one.
    const isWall = order.type === 'build' && order.kind === 'wall';
    this.#takeTool(isWall ? order : undefined);
    this.#update({ pointing: false });
    if (isWall) this.#lastWall = cell;
  }

  /** Points out a hint's order on the field and in the dock, until the player gives any order. */
  showAdvice(advice: DefenseCommand | undefined): void {
    this.#update({ advice });
    if (!advice) return;
    this.openTab(tabOf(advice) ?? this.state.tab);
    if ('id' in advice) this.store.select(advice.id);
    const cell = this.cellOf(advice);
    if (!cell) return;
    this.#update({ cursor: { x: cell.x, y: cell.y } });
    this.#reveals$.next(cell);
  }

  /** Points out the guide's next order, without disturbing a player who holds a tool. */
  showLesson(lesson: DefenseCommand | undefined): void {
    this.#update({ lesson });
    if (lesson && !this.state.tool) this.#showTab(tabOf(lesson) ?? this.state.tab);
    const cell = lesson && this.cellOf(lesson);
    if (cell) this.#reveals$.next(cell);
  }

  #update(changes: Partial<ControlsState>): void {
    this.#state$.next({ ...this.state, ...changes });
  }

  #showTab(tab: ControlsState['tab']): void {
    if (tab !== this.state.tab) this.#update({ tab, topic: undefined, armed: undefined });
  }

  #takeTool(tool: Tool | undefined): void {
    const { pointing, touch } = this.state;
    this.#lastPicked = undefined;
    this.#lastWall = undefined;
    this.store.select(null);
    this.#update({ tool, pointing: pointing && !touch, armed: undefined, refusal: undefined });
  }

  /** A finger taps twice to build, except for a wall beside the last one. */
  #needsSecondTap(order: Tool): boolean {
    if (!this.state.touch || order.type !== 'build') return false;
    if (this.#lastPicked && sameCell(order, this.#lastPicked)) return false;
    if (this.#lastWall && cellDistance(order, this.#lastWall) === 1) return false;
    return !quote(this.snapshot, order).refusal;
  }

  /** An order that the rules would refuse is explained here and never sent, or the shell would say it again. */
  #give(order: DefenseCommand, anchor: string): boolean {
    const { refusal } = quote(this.snapshot, order);
    if (refusal) {
      const onRoad = order.type === 'build' && this.snapshot.map[order.y]?.[order.x] === GROUND.road;
      this.#refuse(onRoad && refusal === 'forbidden' ? 'road' : refusal, anchor);
      return false;
    }
    this.#update({ refusal: undefined, advice: undefined });
    void this.store.dispatch(order);
    return true;
  }

  #refuse(reason: string, anchor: string): void {
    const text = this.tag.t(`refused.${reason}`);
    this.tag.announce(text);
    this.#update({ refusal: { text, anchor } });
  }

  #inspect(cell: Cell): void {
    const { enemies, heroes, soldiers } = this.snapshot;
    const building = this.buildingAt(cell);
    const distance = ({ x, y }: Point): number =>
      cellDistance({ x: x / CELL - 0.5, y: y / CELL - 0.5 }, cell);
    const [nearestUnit] = [...enemies, ...heroes, ...soldiers]
      .filter((unit) => unit.hp && distance(unit) < UNIT_REACH)
      .sort((a, b) => distance(a) - distance(b));
    const found = building ?? nearestUnit;
    this.store.select(building?.id ?? null);
    if (!found) return;
    const { kind, hp, maxHp } = found;
    if (!building || !this.commanding) this.describe({ kind, health: found, transient: true });
    this.tag.announce(`${this.t(`name.${kind}`)}, ${hp}/${maxHp}. ${this.t(`about.${kind}`)}`);
  }
}
