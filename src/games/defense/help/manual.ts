import type { Manual } from '../../../runtime/game-module.ts';
import { KEYS } from '../ui/keys.ts';

const manual: Manual = {
  paragraphs: ['marshal.goal', 'defense.fatal', 'marshal.ways', 'marshal.means', 'marshal.hard'],
  keys: KEYS,
};

export default manual;
