import { state } from 'lit/decorators.js';
import { filter } from 'rxjs';
import { Guide, type Step } from '../../../ui/help/guide.ts';
import { StreamController } from '../../../ui/stream-controller.ts';
import type { Conquest } from '../rules/index.ts';
import type { ConquestSnapshot } from '../rules/types.ts';
import { EventLoader } from '../ui/state/event-loader.ts';
import { Mentions } from '../ui/state/mentions.ts';
import { SendShare } from '../ui/state/send-share.ts';
import { originalCourse } from './original-course.ts';
import { CourseTracker, type CastleStep, type Course } from './steps.ts';

/** Teaches the course of the rules in play. */
export default class ConquestGuide extends Guide<Conquest> {
  @state() private hintsShown = 0;
  readonly #share = new StreamController(this, () => this.uiState(SendShare).percent$);
  #hintsBeforeLastStep?: number;
  #course: Course = originalCourse;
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

  /** Siege's course and its strings are a download of their own, since few first games need them. */
  protected override async scheduleUpdate(): Promise<void> {
    if (this.snapshot.rules === 'siege' && this.#course === originalCourse) await this.#loadSiegeCourse();
    super.scheduleUpdate();
  }

  protected steps(now: ConquestSnapshot, start: ConquestSnapshot): Step[] {
    this.#tracker ??= new CourseTracker(this.#course, start);
    const { training } = this.uiState(EventLoader);
    const share = this.#share.value;
    this.#steps = this.#tracker.steps(now, this.store.selected$.value, this.currentStep, training, share);
    return this.#steps;
  }

  protected override updated(): void {
    this.uiState(Mentions).set({ guide: this.#steps.at(this.currentStep)?.castles ?? [] });
  }

  /** After a failure it waits for the player to press Retry. */
  #loadSiegeCourse(): Promise<void> {
    const { tag } = this;
    return new Promise((loaded) => {
      void tag.attempt(async () => {
        const [{ siegeCourse }] = await Promise.all([
          tag.download(() => import('./siege-course.ts')),
          tag.language.load(['conquest-help']),
        ]);
        this.#course = siegeCourse(() => this.#askedForHint());
        loaded();
      });
    });
  }

  /** Siege's course first asks this at its last step, so earlier hints do not count. */
  #askedForHint(): boolean {
    if (!this.tag.offers('hint')) return true;
    this.#hintsBeforeLastStep ??= this.hintsShown;
    return this.hintsShown > this.#hintsBeforeLastStep;
  }
}
