import { BehaviorSubject, filter, take } from 'rxjs';
import type { State } from '../../../../runtime/state.ts';
import type { Store } from '../../../../runtime/store.ts';
import type { TagContext } from '../../../../runtime/tag-context.ts';
import { nextTask } from '../../../../runtime/ticks.ts';
import { define } from '../../../../ui/define.ts';
import type { Conquest } from '../../rules/index.ts';
import type * as Plans from '../plans/index.ts';
import type { Planner } from '../plans/planner.ts';
import { hasRally } from '../queries.ts';
import { ConquestState } from './conquest-state.ts';
import type { PlanKind } from './current-plan.ts';

/** Downloads the plans. Time waits for them, and nothing that the player does meanwhile is lost. */
export class PlanLoader extends ConquestState {
  readonly #plans$ = new BehaviorSubject<typeof Plans | undefined>(undefined);
  /** What the player has done during the download. */
  #backlog?: (() => unknown)[];

  /** Undefined until they have come, which is before any plan opens. */
  readonly plans$: State<typeof Plans | undefined> = this.#plans$;
  /** Those that have come, by their kind of plan. */
  readonly planners: { [Kind in PlanKind]?: new (store: Store<Conquest>, tag: TagContext) => Planner } = {};

  constructor(store: Store<Conquest>, tag: TagContext) {
    super(store, tag);
    // A save or a script can bring a rally, whose arrow the plans paint, before the player has opened any.
    if (store.playable) store.snapshot$.pipe(filter(hasRally), take(1)).subscribe(() => this.preload());
  }

  /** Starts the download early. A failure is reported only once the plans are needed. */
  preload(): void {
    if (!this.plans$.value) this.#download().catch(() => {});
  }

  /** Downloads a kind of plan, then does `action` and whatever has been deferred since. */
  loadThen(kind: PlanKind, action: () => unknown): void {
    if (!this.defer(action)) void this.tag.attempt(() => this.#loadAndCatchUp(kind, action));
  }

  /** During a download, keeps `action` for afterwards. Answers whether it did. */
  defer(action: () => unknown): boolean {
    this.#backlog?.push(action);
    return !!this.#backlog;
  }

  async #loadAndCatchUp(kind: PlanKind, first: () => unknown): Promise<void> {
    const release = this.store.hold();
    const backlog = [first];
    this.#backlog = backlog;
    try {
      await this.#download(kind);
      // Input that comes meanwhile joins the end of the backlog, and is reached by this loop.
      for (const action of backlog) {
        this.#backlog = undefined;
        action();
        this.#backlog = backlog;
        // Each gets a task of its own, as it had when it came, so that it finds the last one's order answered.
        if (action !== backlog.at(-1)) await nextTask();
      }
    } finally {
      this.#backlog = undefined;
      release();
    }
  }

  async #download(kind?: PlanKind): Promise<void> {
    const [plans] = await Promise.all([
      this.tag.download(() => import('../plans/index.ts')),
      this.tag.language.load(
        kind === 'standing' ? ['conquest-plans', 'conquest-standing'] : ['conquest-plans'],
      ),
    ]);
    const part = kind === 'standing' ? await this.tag.download(plans.importStanding) : plans;
    for (const { elements, planners } of [plans, part]) {
      define(elements);
      Object.assign(this.planners, planners);
    }
    // It gives the map its forecast, and a page's own layout may have no dock to ask for it.
    this.uiState(plans.planners.quick);
    this.#plans$.next(plans);
  }
}
