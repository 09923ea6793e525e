import type { Manual } from '../../../runtime/game-module.ts';
import type { Quest } from '../rules/types.ts';

const manual: Manual<Quest> = {
  paragraphs: ['legend.goal', 'legend.keys', 'legend.fight', 'legend.odds', 'legend.curse'],
  inScenario: ({ scenario, numbers }) => ({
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
  ],
};

export default manual;
