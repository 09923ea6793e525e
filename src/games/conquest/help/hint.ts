import { Hint, type Advice } from '../../../ui/help/hint.ts';
import type { Conquest } from '../rules/index.ts';
import { TROOPS, type ConquestCommand, type ConquestSnapshot } from '../rules/types.ts';
import { castleSelector } from '../ui/queries.ts';
import { EventLoader } from '../ui/state/event-loader.ts';
import { Mentions } from '../ui/state/mentions.ts';
import { savingAdvice, savingOf } from './saving-advice.ts';

export default class ConquestHint extends Hint<Conquest> {
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pointOut(null);
  }

  protected override suggest(): ConquestCommand | null {
    const { training } = this.uiState(EventLoader);
    const order = super.suggest();
    return order || !training || this.snapshot.outcome ? order : savingAdvice(this.snapshot, training);
  }

  protected override obey(order: ConquestCommand): void {
    const saving = savingOf(order, this.snapshot);
    if (!saving || !this.uiState(EventLoader).training?.saveUp(saving.castle, saving.item)) super.obey(order);
  }

  protected override pointOut(order: ConquestCommand | null): void {
    const castles = order?.type === 'send' ? [order.from, order.to] : order && [order.castle];
    this.uiState(Mentions).set({ hint: castles ?? [] });
  }

  protected describe(order: ConquestCommand | null, snapshot: ConquestSnapshot): Advice {
    const { t } = this;
    const { castles, seat, status, outcome } = snapshot;
    if (!order && (outcome || status === 'over')) return { text: t('refused.game-over') };
    if (!order) {
      // Gold does not build up in a castle that trains by itself.
      const { training } = this.uiState(EventLoader);
      const allTrain = castles.every(
        ({ id, owner, train }) => owner !== seat || (train && training?.manages(id)),
      );
      return { text: t(training && allTrain ? 'hint.training' : 'hint.wait') };
    }
    if (order.type === 'send') {
      const { from, to, troops } = order;
      const kinds = TROOPS.flatMap((kind) => {
        const count = troops[kind];
        return count ? [t(`hint.${kind}`, { count })] : [];
      });
      const facts = {
        troops: new Intl.ListFormat(this.tag.language.locale).format(kinds),
        from: castles[from].name,
        to: castles[to].name,
      };
      const text = t(castles[to].owner === seat ? 'hint.reinforce' : 'hint.attack', facts);
      return { text, select: from, ring: castleSelector(to) };
    }
    const facts = {
      castle: castles[order.castle].name,
      troops: order.type === 'train' ? t(`hint.${order.troop}`, { count: 1 }) : '',
    };
    return {
      text: t(savingOf(order, snapshot) ? `hint.save.${order.type}` : `hint.${order.type}`, facts),
      select: order.castle,
      ring: castleSelector(order.castle),
    };
  }
}
