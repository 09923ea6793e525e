import { Hint, type Advice } from '../../../ui/help/hint.ts';
import type { Quest, QuestCommand, QuestSnapshot } from '../rules/types.ts';
import { actionName } from '../ui/text.ts';

export default class QuestHint extends Hint<Quest> {
  protected describe(order: QuestCommand | null, { hero, actions }: QuestSnapshot): Advice {
    const { t } = this;
    if (order?.type === 'choose') return { text: t('sage.choose', { name: t(`who.${order.hero}`) }) };
    if (order?.type === 'act') {
      const doomed = actions.every(({ affordable, fatal }) => fatal || !affordable);
      return {
        text: t(doomed ? 'sage.doomed' : 'sage.act', { name: actionName(t, order.action, hero.kind) }),
      };
    }
    return { text: t(`sage.${order?.type ?? 'over'}`) };
  }
}
