import catapult from 'game-icon:catapult/small';
import knight from 'game-icon:mounted-knight/small';
import spearman from 'game-icon:pikeman/small';
import { SWORD } from '../../../ui/glyphs.ts';

// These are plainer than the icon set's, and read better at the size of text.
const gold = 'M256 56a200 200 0 1 0 1 0zm0 56a144 144 0 1 1-1 0zm0 40a104 104 0 1 0 1 0z';
const total = 'M80 56h352v200q0 144-176 224Q80 400 80 256z';
const level =
  'M104 56h64v56h56V56h64v56h56V56h64v120l-40 40 24 240h-96v-96a40 40 0 0 0-80 0v96h-96l24-240-40-40z';

/** An arrow that comes round again. */
const standing =
  'M256 48a208 208 0 1 0 204 248h-74a136 136 0 1 1-34-136l-64 64h184V40l-69 69A208 208 0 0 0 256 48z';

export const ICONS = { spearman, knight, catapult, level, gold, total, send: SWORD, standing };
