import { DESERT } from './desert.ts';
import { LAST_STAND } from './endless.ts';
import { FOREST } from './forest.ts';
import type { Chapter, Mission } from './mission.ts';
import { MOUNTAINS } from './mountains.ts';

export type { Group, Mission, Wave } from './mission.ts';

const CHAPTERS = [...FOREST, ...DESERT, ...MOUNTAINS];

const after = (earlier: Chapter[], { brings, ...mission }: Chapter): Mission => ({
  ...mission,
  unlocked: [...earlier.flatMap((chapter) => chapter.brings), ...brings],
});

export const MISSIONS: Mission[] = CHAPTERS.map((chapter, index) => after(CHAPTERS.slice(0, index), chapter));

/** Its waves are a cycle, which the rules repeat ever stronger. */
export const ENDLESS: Mission = after(CHAPTERS, LAST_STAND);
