import { Guide, type Step } from '../../../ui/help/guide.ts';
import type { Quest, QuestSnapshot } from '../rules/types.ts';

/** Leads from the hero chooser to the end of one fight. */
export default class QuestGuide extends Guide<Quest> {
  protected steps(now: QuestSnapshot, start: QuestSnapshot): Step[] {
    return [
      { key: 'squire.choose', done: now.phase !== 'choosing', ring: '.chooser button' },
      { key: 'squire.fight', done: now.phase === 'combat', ring: '.travel .fight' },
      { key: 'squire.watch', done: now.totals.rounds > start.totals.rounds, ring: '.status-card.enemy' },
      { key: 'squire.spend', done: now.phase !== 'combat', ring: this.#advisedButton() },
    ];
  }

  /** The hardest blow can be a fatal one, so the ring follows the advisor. */
  #advisedButton(): string {
    const order = this.store.game.suggest();
    if (order?.type !== 'act') return '.actions';
    const place = this.snapshot.actions.findIndex(({ action }) => action === order.action);
    return `.actions > :nth-child(${place + 1})`;
  }
}
