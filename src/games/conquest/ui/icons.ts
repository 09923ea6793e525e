import catapult from 'game-icon:catapult';
import send from 'game-icon:crossed-swords';
import knight from 'game-icon:mounted-knight';
import spearman from 'game-icon:pikeman';
import total from 'game-icon:shield';
import gold from 'game-icon:two-coins';
import level from 'game-icon:white-tower';

export const ICONS = { spearman, knight, catapult, level, gold, total, send };
