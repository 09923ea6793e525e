import type { Manual } from '../../../runtime/game-module.ts';
import type { Dukedom } from '../rules/types.ts';

const manual: Manual<Dukedom> = {
  paragraphs: ['lore.goal', 'lore.year', 'lore.moods', 'lore.war'],
  inScenario: ({ goal, numbers }) => ({
    paragraphs: [goal ? 'lore.own-goal' : 'lore.own-crown', 'lore.own-year', 'lore.moods', 'lore.war'],
    facts: numbers,
  }),
  keys: [
    [['key.enter'], 'lore.confirm'],
    [['1–5'], 'lore.groups'],
    [['1', '2', '3'], 'lore.answer'],
    [['R'], 'steward.report'],
    [['C'], 'steward.charts'],
  ],
};

export default manual;
