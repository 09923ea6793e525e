import { Guide, type Step } from '../../../ui/help/guide.ts';
import type { DefenseCommand } from '../rules/commands.ts';
import type { Defense } from '../rules/types.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { orderName, tabOf } from '../ui/orders.ts';
import type { DefenseScene } from '../ui/scene.ts';
import { lessons } from './lessons.ts';

/** The order's button or, while that is hidden, the tab or the cross that leads to it. */
function ringOf(order: DefenseCommand): string {
  const tab = tabOf(order);
  const button = `[data-order=${orderName(order)}]`;
  const hidden = tab || order.type === 'rally';
  return hidden ? `${button},[data-tab=${tab}][aria-pressed=false],.inspector>.quiet` : button;
}

/** The tutorial. It is offered with the first mission until the player has finished or skipped it. */
export default class DefenseGuide extends Guide<Defense> {
  #scene?: DefenseScene | null;
  #at = 0;
  #order?: DefenseCommand;
  /** What the order was chosen for. Choosing a cell is too dear to do on every turn of a battle. */
  #chosenFor = '';
  #lastWave?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#scene = this.shell.querySelector<DefenseScene>('dukes-defense');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#scene?.beckon();
  }

  protected override markAsSeen(): void {}

  protected override close(): void {
    if (this.snapshot.outcome !== 'lost') super.markAsSeen();
    super.close();
  }

  protected steps(now: DefenseSnapshot, start: DefenseSnapshot): Step[] {
    const course = lessons(now, start);
    for (; this.#at < course.length; this.#at++) {
      const [key, done, choose] = course[this.#at]!;
      if (done) continue;
      const { phase, undoable, towers, buildings, soldiers, heroes, powers } = now;
      const things = [towers, buildings, soldiers, heroes, powers.filter(({ known }) => known)];
      const occasion = [key, phase, undoable, things.map(({ length }) => length)].join();
      if (occasion !== this.#chosenFor) this.#scene?.beckon((this.#order = choose()));
      this.#chosenFor = occasion;
      if (this.#order) break;
    }
    const order = this.#order;
    if (this.#at === course.length && this.#lastWave === undefined) {
      this.#lastWave = now.wave;
      super.markAsSeen();
      this.#scene?.beckon();
    }
    const ring = order ? ringOf(order) : '.spot';
    return [
      ...course.map(([key], index): Step => ({ key: `drill.${key}`, done: index < this.#at, ring })),
      { key: 'drill.hold', done: now.wave > (this.#lastWave ?? Infinity), ring: '[data-order=startWave-]' },
    ];
  }
}
