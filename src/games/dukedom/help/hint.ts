import { Hint, type Advice } from '../../../ui/help/hint.ts';
import { FIELDS } from '../rules/codes.ts';
import type { Dukedom, DukedomCommand, DukedomSnapshot } from '../rules/types.ts';

export default class DukedomHint extends Hint<Dukedom> {
  protected describe(order: DukedomCommand | null, { event, war, rivals }: DukedomSnapshot): Advice {
    const { t } = this;
    if (!order) return { text: t('counsel.over') };
    if (order.type === 'choose') {
      const answer = t(`event.${event!.id}.${order.choice}`, { rival: rivals[event!.rival].name });
      return { text: t('counsel.choose', { answer }) };
    }
    if (order.type === 'fight') return { text: t('counsel.fight') };
    if (order.type === 'retreat') return { text: t(war!.defending ? 'counsel.yield' : 'counsel.retreat') };
    const steps = FIELDS.filter((field) => order[field]).map((field) =>
      t(`counsel.${field}`, { count: order[field]! }),
    );
    if (order.attack === 'king') steps.push(t('counsel.king'));
    else if (order.attack != null) steps.push(t('counsel.attack', { rival: rivals[order.attack].name }));
    const plan = new Intl.ListFormat(this.tag.language.locale).format(steps);
    return { text: plan ? t('counsel.plan', { plan }) : t('counsel.nothing') };
  }
}
