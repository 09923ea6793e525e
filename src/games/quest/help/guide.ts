import { Guide, type Step } from '../../../ui/help/guide.ts';
import type { Quest, QuestSnapshot } from '../rules/types.ts';

/** From the hero chooser to the end of one fight. */
export default class QuestGuide extends Guide<Quest> {
  protected steps(now: QuestSnapshot, start: QuestSnapshot): Step[] {
    return [
      ['squire.choose', now.phase !== 'choosing', '.chooser button'],
      ['squire.fight', now.phase === 'combat', '.travel .primary'],
      ['squire.watch', now.totals.rounds > start.totals.rounds, '.plate.enemy'],
      ['squire.spend', now.phase !== 'combat', '.actions>:last-child'],
    ];
  }
}
