import { Guide, type Step } from '../../../ui/help/guide.ts';
import { StreamController } from '../../../ui/stream-controller.ts';
import type { Dukedom, DukedomSnapshot } from '../rules/types.ts';
import { gravestWarning } from '../ui/forecast.ts';
import { Panels } from '../ui/panels.ts';
import { Planner } from '../ui/planner.ts';

type Lesson = Pick<Step, 'key' | 'ring'>;

const YEARLY_LESSONS: Lesson[] = [
  { key: 'primer.feed', ring: '.plan:not(:has(.plan-warning.danger)) .primary' },
  { key: 'primer.buy', ring: '[name=buy], .tab:nth-child(2)' },
  { key: 'primer.war', ring: '.stocks > :nth-child(3)' },
];

/** Gives one lesson a year. An event, a war or a plan that leads to famine gets a lesson of its own meanwhile. */
export default class DukedomGuide extends Guide<Dukedom> {
  constructor() {
    super();
    new StreamController(this, () => this.uiState(Planner).draft$);
    new StreamController(this, () => this.uiState(Panels).open$);
  }

  protected steps(now: DukedomSnapshot, start: DukedomSnapshot): Step[] {
    const { ration, acresEach, lastAge } = now.numbers;
    const urgent = this.#urgentLesson();
    return YEARLY_LESSONS.map((lesson, year) => ({
      ...(urgent ?? lesson),
      done: now.turn - start.turn > year,
      facts: { ration, acres: acresEach, age: lastAge },
    }));
  }

  #urgentLesson(): Lesson | undefined {
    const panel = this.uiState(Panels).current;
    if (panel === 'event') return { key: 'primer.event', ring: '.answer:enabled' };
    if (panel === 'war') return { key: 'primer.battle', ring: '.armies' };
    if (panel === 'plan' && this.#famineAhead) return { key: 'primer.famine', ring: '.plan-warning' };
    return undefined;
  }

  get #famineAhead(): boolean {
    const { preview, draft } = this.uiState(Planner);
    const warning = gravestWarning(this.snapshot, preview, draft.attack);
    return warning === 'starve' || warning === 'likely';
  }
}
