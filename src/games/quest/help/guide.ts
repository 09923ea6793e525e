import { Guide, type Step } from '../../../ui/help/guide.ts';
import type { Quest, QuestSnapshot } from '../rules/types.ts';

/** From the hero chooser to the end of one fight. */
export default class QuestGuide extends Guide<Quest> {
  protected steps(now: QuestSnapshot, start: QuestSnapshot): Step[] {
    // The special, else the heavy attack, else the light one, which is free.
    const spend = [4, 1].find((index) => now.actions[index]!.affordable) ?? 0;
    return [
      ['squire.choose', now.phase !== 'choosing', '.chooser button'],
      ['squire.fight', now.phase === 'combat', '.travel .fight'],
      ['squire.watch', now.totals.rounds > start.totals.rounds, '.plate.enemy'],
      ['squire.spend', now.phase !== 'combat', `.actions>:nth-child(${spend + 1})`],
    ];
  }
}
