import { BehaviorSubject, Subject, type Observable } from 'rxjs';
import type { State } from '../../../../runtime/state.ts';
import type { Store } from '../../../../runtime/store.ts';
import type { TagContext } from '../../../../runtime/tag-context.ts';
import type { Conquest } from '../../rules/index.ts';
import { ConquestState } from './conquest-state.ts';
import { FocusRequests } from './focus-requests.ts';
import { PlanLoader } from './plan-loader.ts';
import { RefusalNote } from './refusal-note.ts';
import { Selection } from './selection.ts';

const KIND_OF_STEP = {
  attacks: 'attack',
  target: 'attack',
  troops: 'attack',
  quick: 'quick',
  standing: 'standing',
  rally: 'standing',
} as const;

export type PlanStep = keyof typeof KIND_OF_STEP;
/** Each kind has its own planner, and its own page in the dock. */
export type PlanKind = (typeof KIND_OF_STEP)[PlanStep];

/** An order that the player is preparing. */
export interface Plan {
  step: PlanStep;
  from: number;
  /** The castle aimed at. It is `from` until the player has moved to another. */
  to: number;
  /** Whether it follows a pointer, and ends when that is lifted. */
  dragged?: boolean;
}

export const kindOf = (plan: Plan | null): PlanKind | null => plan && KIND_OF_STEP[plan.step];

/** Whether the step waits for a castle to be picked on the map. */
export const isAiming = ({ step }: Plan): boolean => ['target', 'quick', 'rally'].includes(step);

/** The plan being prepared, if there is one. */
export class CurrentPlan extends ConquestState {
  readonly #selection = this.uiState(Selection);
  readonly #plan$ = new BehaviorSubject<Plan | null>(null);
  readonly #interrupted$ = new Subject<void>();

  readonly plan$: State<Plan | null> = this.#plan$;
  /** Fires when a plan is cut short, because its castle fell or the game ended. */
  readonly interrupted$: Observable<void> = this.#interrupted$;

  constructor(store: Store<Conquest>, tag: TagContext) {
    super(store, tag);
    store.snapshot$.subscribe(() => {
      const plan = this.plan$.value;
      if (!plan || this.#isPossible(plan)) return;
      this.#plan$.next(null);
      this.#interrupted$.next();
    });
  }

  /** Starts a plan, or moves to another of its steps. */
  open(plan: Plan): void {
    const loader = this.uiState(PlanLoader);
    const kind = KIND_OF_STEP[plan.step];
    if (!loader.planners[kind]) return loader.loadThen(kind, () => this.open(plan));
    this.store.select(plan.from);
    if (!this.#isPossible(plan)) return this.close();
    const startsAiming = isAiming(plan) && plan.step !== this.plan$.value?.step;
    // The focus moves to the map, and a screen reader would not otherwise say why.
    if (startsAiming && !plan.dragged)
      this.tag.announce(this.tag.t(plan.step === 'rally' ? 'standing.pick' : 'attack.pick'));
    this.#change(plan);
  }

  close(): void {
    this.#change(null);
  }

  /** Aims at the castle that has just taken the focus. */
  aimAt(to: number): void {
    const plan = this.plan$.value;
    if (plan && isAiming(plan)) this.#plan$.next({ ...plan, to });
  }

  /** Sends the focus to where the player acts next. */
  requestFocus(): void {
    const plan = this.plan$.value;
    this.uiState(FocusRequests).request(plan && !isAiming(plan) ? 'plan' : 'map');
  }

  #change(plan: Plan | null): void {
    this.uiState(RefusalNote).clear();
    this.#plan$.next(plan);
    // Moving the focus could pan the map under the pointer.
    if (!plan?.dragged) this.requestFocus();
  }

  #isPossible({ from }: Plan): boolean {
    return this.#selection.canCommand && this.#selection.owns(from);
  }
}
