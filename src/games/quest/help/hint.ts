import { Hint, type Advice } from '../../../ui/help/hint.ts';
import { quarry } from '../rules/advisor.ts';
import type { Quest, QuestCommand, QuestSnapshot } from '../rules/types.ts';
import { actionName } from '../ui/text.ts';

export default class QuestHint extends Hint<Quest> {
  protected describe(order: QuestCommand | null, snapshot: QuestSnapshot): Advice {
    const { t } = this;
    const { hero, enemy, actions, missingKeys } = snapshot;
    if (order?.type === 'choose') return { text: t('sage.choose', { name: t(`who.${order.hero}`) }) };
    if (order?.type === 'act') {
      const doomed = actions.every(({ affordable, fatal }) => fatal || !affordable);
      return {
        text: t(doomed ? 'sage.doomed' : 'sage.act', { name: actionName(t, order.action, hero.kind) }),
      };
    }
    if (order?.type === 'move' && missingKeys.some((kind) => kind === enemy.kind))
      return { text: t('sage.hunt', { name: t(`who.${quarry(snapshot)[0]}`) }) };
    return { text: t(`sage.${order?.type ?? 'over'}`) };
  }
}
