import { Guide, type Step } from '../../../ui/help/guide.ts';
import type { Action, Quest, QuestSnapshot } from '../rules/types.ts';

const ATTACKS: Action[] = ['special', 'heavy', 'light'];

/** The index of the strongest attack that the hero can pay for. The light one is free. */
function strongestAttack({ actions }: QuestSnapshot): number {
  const indexes = ATTACKS.map((attack) => actions.findIndex(({ action }) => action === attack));
  return indexes.find((index) => actions[index].affordable)!;
}

/** Leads from the hero chooser to the end of one fight. */
export default class QuestGuide extends Guide<Quest> {
  protected steps(now: QuestSnapshot, start: QuestSnapshot): Step[] {
    return [
      { key: 'squire.choose', done: now.phase !== 'choosing', ring: '.chooser button' },
      { key: 'squire.fight', done: now.phase === 'combat', ring: '.travel .fight' },
      { key: 'squire.watch', done: now.totals.rounds > start.totals.rounds, ring: '.status-card.enemy' },
      {
        key: 'squire.spend',
        done: now.phase !== 'combat',
        ring: `.actions > :nth-child(${strongestAttack(now) + 1})`,
      },
    ];
  }
}
