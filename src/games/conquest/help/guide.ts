import { state } from 'lit/decorators.js';
import { filter } from 'rxjs';
import { Guide, type Step } from '../../../ui/help/guide.ts';
import type { Conquest } from '../rules/index.ts';
import type { ConquestSnapshot } from '../rules/types.ts';
import { Mentions } from '../ui/state/mentions.ts';
import { originalCourse } from './original-course.ts';
import { siegeCourse } from './siege-course.ts';
import { CourseTracker, type CastleStep } from './steps.ts';

/** Teaches the course of the rules in play. */
export default class ConquestGuide extends Guide<Conquest> {
  @state() private hintsShown = 0;
  #hintsBeforeLastStep?: number;
  #tracker?: CourseTracker;
  #steps: CastleStep[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.watch(this.shell.help.shown$.pipe(filter((kind) => kind === 'hint')), () => this.hintsShown++);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.uiState(Mentions).set({ guide: [] });
  }

  protected steps(now: ConquestSnapshot, start: ConquestSnapshot): Step[] {
    this.#tracker ??= new CourseTracker(
      start.rules === 'siege' ? siegeCourse(() => this.#askedForHint()) : originalCourse,
      start,
    );
    return (this.#steps = this.#tracker.steps(now, this.store.selected$.value, this.currentStep));
  }

  protected override updated(): void {
    this.uiState(Mentions).set({ guide: this.#steps.at(this.currentStep)?.castles ?? [] });
  }

  /** Siege's course first asks this at its last step, so earlier hints do not count. */
  #askedForHint(): boolean {
    if (!this.tag.offers('hint')) return true;
    this.#hintsBeforeLastStep ??= this.hintsShown;
    return this.hintsShown > this.#hintsBeforeLastStep;
  }
}
