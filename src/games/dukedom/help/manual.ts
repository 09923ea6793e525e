import type { Manual } from '../../../runtime/game-module.ts';
import type { DukedomSnapshot } from '../rules/types.ts';

const manual = {
  paragraphs: ['lore.goal', 'lore.year', 'lore.moods', 'lore.war'],
  /** The paragraphs for a scenario, with its own figures. */
  inScenario: ({ goal, numbers }: DukedomSnapshot) => ({
    paragraphs: [goal ? 'lore.own-goal' : 'lore.own-crown', 'lore.own-year', 'lore.moods', 'lore.war'],
    facts: numbers,
  }),
  keys: [
    [['key.enter'], 'lore.confirm'],
    [['1–5'], 'lore.groups'],
    [['1', '2', '3'], 'lore.answer'],
    [['R'], 'steward.report'],
    [['C'], 'steward.charts'],
  ] as Manual['keys'],
};

export default manual;
