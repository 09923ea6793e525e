import { Guide, type Step } from '../../../ui/help/guide.ts';
import type { Dukedom, DukedomSnapshot } from '../rules/types.ts';

/** A lesson a year. */
export default class DukedomGuide extends Guide<Dukedom> {
  protected steps(now: DukedomSnapshot, start: DukedomSnapshot): Step[] {
    const years = now.turn - start.turn;
    const { ration, acresEach, lastAge } = now.numbers;
    return [
      ['primer.feed', years > 0, '.plan .primary', { ration }],
      ['primer.buy', years > 1, '[name=buy],.tab:nth-child(2)', { acres: acresEach }],
      ['primer.war', years > 2, '.war>:last-child,.tab:nth-child(5)', { age: lastAge }],
    ];
  }
}
