import type { Arrow } from '../../../../ui/canvas/neighbour.ts';
import { ActiveMap } from './active-map.ts';
import { ConquestState } from './conquest-state.ts';
import { CurrentPlan, kindOf, type Plan, type PlanStep } from './current-plan.ts';
import { ITEMS, Orders, type Item } from './orders.ts';
import type { Planner } from '../plans/planner.ts';
import { PlanLoader } from './plan-loader.ts';
import { RefusalNote } from './refusal-note.ts';
import { Selection } from './selection.ts';
import { SendShare } from './send-share.ts';

const ZOOM_STEP = 1.4;
/** Every key that the game may use. Any other is the shell's or the page's. */
const GAME_KEYS = /^([\d .+aqrstx-]|Enter|Escape|Arrow.+)$/;
/** The keys that start a plan. */
const FIRST_STEPS: Record<string, PlanStep> = { Enter: 'attacks', s: 'quick', t: 'standing', r: 'rally' };

const isArrow = (key: string): key is Arrow => key.startsWith('Arrow');

/** A drag from one of the player's castles. `to` is the castle under the pointer, if any. */
export interface Drag {
  phase: 'start' | 'move' | 'end';
  from: number;
  to: number | null;
}

/** Turns keys and gestures on the map into changes of the plan or, if there is none, of the selection. */
export class PlayerInput extends ConquestState {
  readonly #selection = this.uiState(Selection);
  readonly #current = this.uiState(CurrentPlan);
  readonly #refusal = this.uiState(RefusalNote);
  readonly #loader = this.uiState(PlanLoader);

  /** A key, named as for `GameInput.press`. Returns whether it was used. */
  press(pressed: string): boolean {
    const key = pressed.length > 1 ? pressed : pressed.toLowerCase();
    if (!GAME_KEYS.test(key)) return false;
    if (this.#loader.defer(() => this.press(key)) || this.#pressOnMap(key)) return true;
    const plan = this.#current.plan$.value;
    this.#refusal.setCause(key);
    if (!plan) return this.#selection.canCommand && this.#command(key);
    this.#plannerOf(plan).press(key, plan);
    return true;
  }

  enter(): void {
    this.#current.requestFocus();
  }

  /** A click or a tap on a castle, or on bare ground. */
  pick(id: number | null, adding = false): void {
    if (this.#loader.defer(() => this.pick(id, adding))) return;
    const plan = this.#current.plan$.value;
    this.#refusal.setCause(null);
    if (plan) this.#plannerOf(plan).pick(id, plan);
    else this.#selection.pick(id, adding);
  }

  /** The keyboard has brought the focus to a castle. */
  focus(id: number): void {
    if (this.#current.plan$.value) this.#current.aimAt(id);
    else this.store.select(id);
  }

  /** Whether a drag from this castle would be an order, and not a pan. */
  canDragFrom(id: number | null): id is number {
    const plan = this.#current.plan$.value;
    return this.#selection.canCommand && this.#selection.owns(id) && (!plan || plan.step === 'quick');
  }

  drag({ phase, from, to }: Drag): void {
    if (this.#loader.defer(() => this.drag({ phase, from, to }))) return;
    const plan = this.#current.plan$.value;
    // Escape may have ended the plan in the middle of the drag.
    if (phase !== 'start' && !plan?.dragged) return;
    const target = to ?? from;
    if (phase === 'end') this.pick(to);
    else if (plan?.to !== target) this.#current.open({ step: 'quick', from, to: target, dragged: true });
  }

  #pressOnMap(key: string): boolean {
    const { map } = this.uiState(ActiveMap);
    // While troops are being chosen, minus takes one back.
    const minusZooms = this.#current.plan$.value?.step !== 'troops';
    if (isArrow(key)) map?.moveCursor(key);
    else if (key === '+') map?.zoomBy(ZOOM_STEP);
    else if (key === '-' && minusZooms) map?.zoomBy(1 / ZOOM_STEP);
    else return false;
    return true;
  }

  #plannerOf(plan: Plan): Planner {
    return this.uiState(this.#loader.planners[kindOf(plan)!]!);
  }

  #command(key: string): boolean {
    if (key === 'a') {
      this.#selection.toggleAll();
      this.#current.requestFocus();
    } else if (key === 'q') {
      this.uiState(SendShare).cycle();
    } else {
      const command = this.#castleCommand(key);
      if (!command) return false;
      const castle = this.store.selected$.value;
      if (this.#selection.owns(castle)) command(castle);
      else this.#refusal.showAndAnnounce(this.tag.t('conquest.ownOnly'));
    }
    return true;
  }

  /** What a key does to one of the player's castles, if anything. */
  #castleCommand(key: string): ((castle: number) => unknown) | undefined {
    const orders = this.uiState(Orders);
    const item: Item | undefined = ITEMS[parseInt(key)];
    const step: PlanStep | undefined = FIRST_STEPS[key];
    if (item) return (castle) => orders.buy(castle, item);
    if (step) return (castle) => this.#current.open({ step, from: castle, to: castle });
    if (key === '.') return (castle) => orders.changeQueue({ type: 'cancel', castle });
    if (key === 'x') return (castle) => this.#selection.toggle(castle);
    return undefined;
  }
}
