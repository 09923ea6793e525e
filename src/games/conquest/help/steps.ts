import type { Step } from '../../../ui/help/guide.ts';
import { cellsBetween } from '../rules/routes.ts';
import { TROOPS, type Castle, type ConquestSnapshot, type Numbers, type Troop } from '../rules/types.ts';
import type { KeepTraining } from '../ui/events/keep-training.ts';
import { castleSelector, castlesOf } from '../ui/queries.ts';

/** One more troop takes about as long to afford as this many cells take to march. */
const CELLS_PER_TROOP = 20;
/** Added to the effort of taking a rival's castle, so that any neutral one comes first. */
const RIVAL_PENALTY = 1_000_000;

export interface CastleStep extends Step {
  /** The castles that the player must see to do it. */
  castles: number[];
}

/** What one set of rules teaches about the first conquest. */
export interface Course {
  troop: Troop;
  /** The index of the step that a capture ends. */
  captureStep: number;
  /** How many of the course's troop take a castle. */
  troopsNeeded(numbers: Numbers, castle: Castle): number;
  steps(progress: Progress): CastleStep[];
}

/** How the player stands, and the kinds of step that a course is made of. `key` is that of the step's string. */
export interface Progress {
  owned: Castle[];
  /** The first castle taken, if any. */
  captured?: Castle;
  /** Whether a castle trains by itself, as in a game begun with Play. */
  isAutomatic(castle: Castle): boolean;
  /** Whether troops of the player's march on a castle that is not theirs. */
  isAttacking: boolean;
  /** Rings an item in the panel. */
  buyStep(key: string, item: Troop | 'level', done: boolean): CastleStep;
  /** Rings the way to the standing orders, and a troop among them, until that is chosen. */
  standingStep(key: string, troop: Troop, done: boolean): CastleStep;
  /** Rings the target until enough troops are on their way, and the share until it is 100%. Then `dragKey` is said. */
  sendStep(key: string, dragKey: string): CastleStep;
  /** Rings the target. */
  targetStep(key: string, done: boolean): CastleStep;
}

export const shortcutSelector = (key: string | number): string => `[aria-keyshortcuts="${key}"]`;
const itemSelector = (item: Troop | 'level'): string =>
  shortcutSelector(item === 'level' ? 0 : TROOPS.indexOf(item) + 1);

/** Follows one player through a course. */
export class CourseTracker {
  readonly #course: Course;
  readonly #start: ConquestSnapshot;
  /** The castle that the player first sent a large enough army to. */
  #attacked?: number;

  constructor(course: Course, start: ConquestSnapshot) {
    this.#course = course;
    this.#start = start;
  }

  /** `shown` is the index of the step on show, and `share` the percentage that a drag sends. */
  steps(
    now: ConquestSnapshot,
    selected: number | null,
    shown = 0,
    training?: Pick<KeepTraining, 'manages'>,
    share?: number,
  ): CastleStep[] {
    const { numbers, seat, castles: atStart } = this.#start;
    const owned = castlesOf(now);
    const [home] = owned;
    if (!home) return [];
    this.#attacked ??= this.#findAttack(now);
    const attacked = this.#attacked === undefined ? undefined : now.castles[this.#attacked];
    // After a reload the captured castle was held from the start, and only the step tells of the capture.
    const captured =
      owned.find(({ id }) => atStart[id].owner !== seat) ??
      (shown > this.#course.captureStep ? owned.at(-1) : undefined);
    const target = captured ?? attacked ?? this.#easiestTarget(now, home);
    const isSent = !!(captured ?? attacked);
    const facts = {
      castle: target.name,
      count: this.#course.troopsNeeded(numbers, target),
      cost: numbers.troops.spearman.cost,
    };

    const castles = [target.id, home.id];
    const step = (key: string, done: boolean, ring: string) => ({ key, done, ring, facts, castles });
    const selectHome = {
      key: 'guide.select',
      ring: castleSelector(home.id),
      facts: { castle: home.name },
    };
    // The panel has orders only for the player's own castle, so that must be selected first.
    const hasPanel = owned.some(({ id }) => id === selected);
    const panelStep = (key: string, done: boolean, ring: string) => ({
      ...step(key, done || !!captured, ring),
      ...(!hasPanel && selectHome),
    });
    return this.#course.steps({
      owned,
      captured,
      isAutomatic: ({ id }) => !!training?.manages(id),
      isAttacking: now.armies.some(({ owner, to }) => owner === seat && now.castles[to].owner !== seat),
      buyStep: (key, item, done) => panelStep(key, done, `.items ${itemSelector(item)}`),
      // Once the order is given there is only waiting to do, and the ringed button would stop the clock.
      standingStep: (key, troop, done) =>
        home.train === troop
          ? step(key, done || !!captured, '')
          : panelStep(key, done, `${shortcutSelector('T')}, .keep ${itemSelector(troop)}`),
      sendStep: (key, dragKey) =>
        share === 100
          ? step(dragKey, isSent, castleSelector(target.id))
          : step(key, isSent, `${castleSelector(target.id)}, .send-share > b`),
      targetStep: (key, done) => step(key, done, castleSelector(target.id)),
    });
  }

  /** Too small an army does not count, or an early drag would skip the lesson. */
  #findAttack({ armies, castles, numbers, seat }: ConquestSnapshot): number | undefined {
    const { troop } = this.#course;
    return armies.find(
      ({ owner, to, waiting, marching }) =>
        owner === seat && waiting[troop] + marching[troop] >= this.#course.troopsNeeded(numbers, castles[to]),
    )?.to;
  }

  /** Garrisons count as they were at the start, so that the target changes only if another duke takes it. */
  #easiestTarget({ castles }: ConquestSnapshot, home: Castle): Castle {
    const { numbers, seat, castles: atStart } = this.#start;
    const effort = ({ id, owner, x, y }: Castle) =>
      (owner === null ? 0 : RIVAL_PENALTY) +
      this.#course.troopsNeeded(numbers, atStart[id]) * CELLS_PER_TROOP +
      cellsBetween([home.x, home.y], [x, y]);
    const [first = home, ...others] = castles.filter(({ owner }) => owner !== seat);
    return others.reduce((best, castle) => (effort(castle) < effort(best) ? castle : best), first);
  }
}
