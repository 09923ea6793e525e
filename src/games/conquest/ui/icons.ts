import catapult from 'game-icon:catapult/small';
import send from 'game-icon:crossed-swords/small';
import knight from 'game-icon:mounted-knight/small';
import spearman from 'game-icon:pikeman/small';
import total from 'game-icon:shield/small';
import gold from 'game-icon:two-coins/small';
import level from 'game-icon:white-tower/small';

/** An arrow that comes round again. */
const standing =
  'M256 48a208 208 0 1 0 204 248h-74a136 136 0 1 1-34-136l-64 64h184V40l-69 69A208 208 0 0 0 256 48z';

export const ICONS = { spearman, knight, catapult, level, gold, total, send, standing };
