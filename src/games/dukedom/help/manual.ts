import type { Manual } from '../../../runtime/game-module.ts';

const manual: Manual = {
  paragraphs: ['lore.goal', 'lore.year', 'lore.moods', 'lore.war'],
  keys: [
    [['key.enter'], 'lore.confirm'],
    [['1–5'], 'lore.groups'],
    [['1', '2', '3'], 'lore.answer'],
    [['R'], 'steward.report'],
    [['C'], 'steward.charts'],
  ],
};

export default manual;
