import { Guide, type Step } from '../../../ui/help/guide.ts';
import type { DefenseCommand } from '../rules/commands.ts';
import type { Defense } from '../rules/types.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { Controls } from '../ui/controls.ts';
import { orderSelector, tabOf } from '../ui/orders.ts';
import { lessons, type Lesson } from './lessons.ts';

/** Selects the order's button or, while that is hidden, the tab or the close button that leads to it. */
function ringSelector(order: DefenseCommand): string {
  const tab = tabOf(order);
  const button = orderSelector(order);
  return tab ? `${button},[data-tab=${tab}][aria-pressed=false],.inspector>.quiet` : button;
}

/** Changes whenever a lesson's order might. Finding a cell costs too much to repeat at every turn of a battle. */
function cacheKey({ key }: Lesson, snapshot: DefenseSnapshot): string {
  const { phase, undoable, towers, buildings, soldiers, heroes, powers } = snapshot;
  const owned = [towers, buildings, soldiers, heroes, powers.filter(({ known }) => known)];
  return [key, phase, undoable, ...owned.map(({ length }) => length)].join();
}

/** The tutorial. It is offered with the first mission until the player has finished or skipped it. */
export default class DefenseGuide extends Guide<Defense> {
  #suggestion?: { cacheKey: string; order: DefenseCommand | undefined };
  /** The wave in which the last lesson was done. The guide closes when the next one starts. */
  #finishedInWave?: number;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#suggestion = undefined;
    this.uiState(Controls).showLesson(undefined);
  }

  protected steps(now: DefenseSnapshot, start: DefenseSnapshot): Step[] {
    const all = lessons(now, start);
    let current = this.currentStep;
    while (current < all.length && (all[current].done || !this.#suggest(all[current], now))) current++;
    if (current >= all.length && this.#finishedInWave === undefined) {
      this.#finishedInWave = now.wave;
      this.markAsSeen();
      this.uiState(Controls).showLesson(undefined);
    }
    const order = this.#suggestion?.order;
    const ring = order ? ringSelector(order) : '.spot';
    return [
      ...all.map(({ key }, index): Step => ({ key: `drill.${key}`, done: index < current, ring })),
      {
        key: 'drill.hold',
        done: now.wave > (this.#finishedInWave ?? Infinity),
        ring: orderSelector({ type: 'startWave' }),
      },
    ];
  }

  /** Points out an order that would complete the lesson, and returns it. */
  #suggest(lesson: Lesson, now: DefenseSnapshot): DefenseCommand | undefined {
    const key = cacheKey(lesson, now);
    if (key !== this.#suggestion?.cacheKey) {
      this.#suggestion = { cacheKey: key, order: lesson.findOrder() };
      this.uiState(Controls).showLesson(this.#suggestion.order);
    }
    return this.#suggestion.order;
  }
}
