import type { GoalWording } from '../../../runtime/game-module.ts';
import type { Conquest } from '../rules/index.ts';

/** More castles than this are told by their number. The map marks them all. */
const MOST_NAMED = 3;

const wordGoal: GoalWording<Conquest> = (snapshot, tag) => {
  const goal = snapshot.goal!;
  const { progress, target: count } = goal;
  const nameOf = (id: number): string => snapshot.castles[id].name;
  const words = (key: string, unit: string, facts = {}) => ({
    aim: tag.t(`aim.${key}`, { count, ...facts }),
    progress: tag.t(`aim.${unit}`, { progress, count }),
  });
  switch (goal.type) {
    case 'conquer':
      return words('conquer', 'castles');
    case 'capture':
      return count > MOST_NAMED
        ? words('captureMarked', 'castles')
        : words('capture', 'castles', {
            castles: new Intl.ListFormat(tag.language.locale).format(goal.castles.map(nameOf)),
          });
    case 'hold':
      return words('hold', 'turns', { castle: nameOf(goal.castle) });
    case 'survive':
      return words('survive', 'turns');
  }
};

export default wordGoal;
