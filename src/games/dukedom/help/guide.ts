import { Guide, type Step } from '../../../ui/help/guide.ts';
import type { Dukedom, DukedomSnapshot } from '../rules/types.ts';

const HUNGER = '[data-omen=starve],[data-omen=likely]';
const PLAN_CHANGES = ['input', 'click'];

/** A lesson a year, which gives way to whatever is more pressing. */
export default class DukedomGuide extends Guide<Dukedom> {
  #unlisten?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    // The plan in the making is in no snapshot, so its forecast is read from the screen.
    const { signal } = (this.#unlisten = new AbortController());
    for (const type of PLAN_CHANGES)
      this.shell.addEventListener(type, () => this.requestUpdate(), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unlisten?.abort();
  }

  protected steps(now: DukedomSnapshot, start: DukedomSnapshot): Step[] {
    const { ration, acresEach: acres, lastAge: age } = now.numbers;
    const pressing = this.#pressing(now);
    return [
      ['primer.feed', '.plan:not(:has(.plan-warning.danger)) .primary'],
      ['primer.buy', '[name=buy],.tab:nth-child(2)'],
      ['primer.war', '.stocks>:nth-child(3)'],
    ].map((lesson, year) => {
      const [key, ring] = pressing ?? lesson;
      return { key, done: now.turn - start.turn > year, ring, facts: { ration, acres, age } };
    });
  }

  #pressing({ phase }: DukedomSnapshot): [key: string, ring: string] | undefined {
    if (phase === 'event') return ['primer.event', '.answer:enabled'];
    if (phase === 'war') return ['primer.battle', '.hosts'];
    if (this.shell.querySelector(HUNGER)) return ['primer.famine', HUNGER];
  }
}
