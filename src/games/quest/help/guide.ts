import { Guide, type Step } from '../../../ui/help/guide.ts';
import { quarry } from '../rules/advisor.ts';
import type { Quest, QuestSnapshot } from '../rules/types.ts';

/** Leads from the hero chooser to the end of one fight and, under the curse, to the choice of the next. */
export default class QuestGuide extends Guide<Quest> {
  protected steps(now: QuestSnapshot, start: QuestSnapshot): Step[] {
    const { heroes, enemies, costs } = now.numbers;
    const ring = this.#advisedButton();
    const steps: Step[] = [
      { key: 'squire.choose', done: now.phase !== 'choosing', ring: '.chooser button' },
      { key: 'squire.fight', done: now.phase === 'combat', ring: '.travel .fight' },
      { key: 'squire.watch', done: now.totals.rounds > start.totals.rounds, ring: '.status-card.enemy' },
      {
        key: heroes[now.hero.kind].counter ? 'squire.counter' : 'squire.spend',
        done: now.phase !== 'combat',
        ring,
        facts: { mana: costs.heal },
      },
    ];
    const worst = quarry(now).find((kind) => enemies[kind].curse);
    if (worst)
      steps.push({
        key: 'squire.curse',
        done: !now.lastRound,
        ring,
        facts: { name: this.t(`who.${worst}`) },
      });
    return steps;
  }

  /** The hardest blow can be a fatal one, so the ring follows the advisor. */
  #advisedButton(): string {
    const order = this.store.game.suggest();
    if (order?.type !== 'act') return order?.type === 'move' ? '.travel .move' : '.travel .primary';
    const place = this.snapshot.actions.findIndex(({ action }) => action === order.action);
    return `.actions > :nth-child(${place + 1})`;
  }
}
