import catapult from 'game-icon:catapult';
import send from 'game-icon:crossed-swords';
import knight from 'game-icon:mounted-knight';
import spearman from 'game-icon:pikeman';
import total from 'game-icon:shield';
import gold from 'game-icon:two-coins';
import level from 'game-icon:white-tower';

/** An arrow that comes round again. */
const standing =
  'M256 48a208 208 0 1 0 204 248h-74a136 136 0 1 1-34-136l-64 64h184V40l-69 69A208 208 0 0 0 256 48z';

export const ICONS = { spearman, knight, catapult, level, gold, total, send, standing };
