import { Guide, type Step } from '../../../ui/help/guide.ts';
import type { Conquest } from '../rules/index.ts';
import type { ConquestSnapshot } from '../rules/types.ts';
import { courseFor } from './siege-guide.ts';
import { follow, original, type Course } from './steps.ts';

/** Teaches the course of the rules in play. Siege's must first fetch its strings. */
export default class ConquestGuide extends Guide<Conquest> {
  #course?: Course;
  #steps?: ReturnType<typeof follow>;

  override connectedCallback(): void {
    super.connectedCallback();
    const { tag, store } = this.session;
    if ((store!.snapshot$.value as ConquestSnapshot).rules !== 'siege') this.#course = original;
    else
      void tag.attempt(async () => {
        this.#course = await courseFor(this, tag);
        this.requestUpdate();
      });
  }

  protected override shouldUpdate(): boolean {
    return !!this.#course;
  }

  protected steps(now: ConquestSnapshot, start: ConquestSnapshot): Step[] {
    return (this.#steps ??= follow(this.#course!, start))(now, this.session.store!.selected$.value);
  }
}
