import { FIRST_LEVELS } from '../../../src/games/conquest/npc/first-edition.ts';
import { plannerBot } from './planner-bot.js';

/** The first edition's `hard`: the mark that the master must beat, and that the advisor must not fall below. */
export default plannerBot(FIRST_LEVELS.hard);
