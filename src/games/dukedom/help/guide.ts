import { Guide, type Step } from '../../../ui/help/guide.ts';
import { StreamController } from '../../../ui/stream-controller.ts';
import type { Dukedom, DukedomSnapshot } from '../rules/types.ts';
import { Panels } from '../ui/panels.ts';
import { Planner } from '../ui/planner.ts';
import { WARNING_LEVELS, type Warning } from '../ui/warnings.ts';

type Lesson = Pick<Step, 'key' | 'ring'>;

const YEARLY_LESSONS: Lesson[] = [
  { key: 'primer.feed', ring: '.plan .primary' },
  { key: 'primer.buy', ring: '[name=buy], .tab:nth-child(2), .plan .primary' },
  { key: 'primer.war', ring: '.stocks > :nth-child(3), .plan .primary' },
];
/** A goal leaves no King to be beaten. */
const GOAL_LESSON: Lesson = { key: 'primer.goal', ring: '.plan .primary' };

const HUNGER: Warning['name'][] = ['starve', 'likely', 'unsown'];

/** Gives one lesson a year. Whatever else is on show, and a plan that is in danger, gets its own meanwhile. */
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
      ...(urgent ?? (now.goal && lesson.key === 'primer.war' ? GOAL_LESSON : lesson)),
      done: now.turn - start.turn > year,
      facts: { ration, acres: acresEach, age: lastAge },
    }));
  }

  #urgentLesson(): Lesson | undefined {
    const panel = this.uiState(Panels).current;
    if (panel === 'event') return { key: 'primer.event', ring: '.answer:enabled' };
    if (panel === 'war') return { key: 'primer.battle', ring: '.armies' };
    if (panel === 'reports') return { key: 'primer.report', ring: '.panel-card .primary' };
    return this.#planLesson();
  }

  #planLesson(): Lesson | undefined {
    const { warnings, amended, untouched } = this.uiState(Planner);
    const [{ name }] = warnings;
    if (amended && untouched) return { key: 'primer.amended', ring: '.plan .primary' };
    if (WARNING_LEVELS[name] !== 'danger') return undefined;
    // Feeding everyone is the cure only where the granary allows it, and the player has chosen not to.
    const curable = !amended && !untouched && warnings.some((warning) => HUNGER.includes(warning.name));
    return { key: curable ? 'primer.famine' : 'primer.danger', ring: '.forecast' };
  }
}
