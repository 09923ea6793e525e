import type { Manual } from '../../../runtime/game-module.ts';
import type { QuestSnapshot } from '../rules/types.ts';

const manual = {
  paragraphs: ['legend.goal', 'legend.keys', 'legend.fight', 'legend.odds', 'legend.curse'],
  /** The paragraphs for a scenario, with its own figures. */
  inScenario: ({ scenario, numbers }: QuestSnapshot) => ({
    paragraphs: [
      'legend.goal',
      ...(scenario?.deadline ? ['legend.deadline'] : []),
      'legend.own-keys',
      'legend.fight',
      'legend.odds',
      'legend.curse',
    ],
    facts: { keyChance: numbers.keyChance, deadline: scenario?.deadline ?? 0 },
  }),
  keys: [
    [['1–5'], 'legend.actions'],
    [['1–3'], 'legend.choices'],
  ] as Manual['keys'],
};

export default manual;
