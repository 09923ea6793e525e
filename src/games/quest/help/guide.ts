import { Guide, type Step } from '../../../ui/help/guide.ts';
import type { Quest, QuestSnapshot } from '../rules/types.ts';

/** From the hero chooser to the end of one fight. */
export default class QuestGuide extends Guide<Quest> {
  protected steps(now: QuestSnapshot, start: QuestSnapshot): Step[] {
    // The special, else the heavy attack, else the light one, which is free.
    const spend = [4, 1].find((index) => now.actions[index]!.affordable) ?? 0;
    return [
      { key: 'squire.choose', done: now.phase !== 'choosing', ring: '.chooser button' },
      { key: 'squire.fight', done: now.phase === 'combat', ring: '.travel .fight' },
      { key: 'squire.watch', done: now.totals.rounds > start.totals.rounds, ring: '.plate.enemy' },
      { key: 'squire.spend', done: now.phase !== 'combat', ring: `.actions>:nth-child(${spend + 1})` },
    ];
  }
}
