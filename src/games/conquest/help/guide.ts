import { filter } from 'rxjs';
import { Guide, type Step } from '../../../ui/help/guide.ts';
import type { Conquest } from '../rules/index.ts';
import type { ConquestSnapshot } from '../rules/types.ts';
import { siege } from './siege-course.ts';
import { follow, original } from './steps.ts';

/** Teaches the course of the rules in play. */
export default class ConquestGuide extends Guide<Conquest> {
  #steps?: ReturnType<typeof follow>;
  #hints = 0;
  /** Only a hint that is asked for during siege's last step ends it. */
  #hintsBeforeLastStep?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.watch(this.shell.help.shown$.pipe(filter((kind) => kind === 'hint')), () => this.#hints++);
  }

  protected steps(now: ConquestSnapshot, start: ConquestSnapshot): Step[] {
    const hinted = (): boolean => this.#hints > (this.#hintsBeforeLastStep ??= this.#hints);
    this.#steps ??= follow(start.rules === 'siege' ? siege(hinted) : original, start);
    return this.#steps(now, this.store.selected$.value);
  }
}
