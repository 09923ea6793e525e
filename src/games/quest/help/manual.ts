import type { Manual } from '../../../runtime/game-module.ts';

const manual: Manual = {
  paragraphs: ['legend.goal', 'legend.keys', 'legend.fight', 'legend.odds', 'legend.curse'],
  keys: [
    [['1–5'], 'legend.actions'],
    [['1–3'], 'legend.choices'],
  ],
};

export default manual;
