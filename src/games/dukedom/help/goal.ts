import type { GoalWording } from '../../../runtime/game-module.ts';
import { STOCKS } from '../rules/codes.ts';
import type { Dukedom } from '../rules/types.ts';

/** Such as "Have 600 acres at a year's end", and "Land 480 of 600". */
const wording: GoalWording<Dukedom> = (snapshot, tag) => {
  const { goal, might, king } = snapshot;
  if (!goal)
    return { aim: tag.t('charge.crown'), progress: tag.t('charge.armies', { might, king: king.estimate }) };
  if (goal.type === 'survive') {
    const { progress, target } = goal;
    return {
      aim: tag.t('charge.survive', { count: target }),
      progress: tag.t('charge.years', { progress, target }),
    };
  }
  const wanted = STOCKS.flatMap((stock) => (goal[stock] ? [{ stock, target: goal[stock] }] : []));
  const amounts = wanted.map(({ stock, target }) => tag.t(`charge.${stock}`, { count: target }));
  return {
    aim: tag.t('charge.reach', { amounts: new Intl.ListFormat(tag.language.locale).format(amounts) }),
    progress: wanted
      .map(({ stock, target }) =>
        tag.t('charge.stock', { name: tag.t(`chart.${stock}`), held: snapshot[stock], target }),
      )
      .join(' · '),
  };
};

export default wording;
