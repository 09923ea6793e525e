import type { Playback } from '../engine/playback.ts';
import type { TagContext } from './tag-context.ts';
import { nextTask, timeSlice } from './ticks.ts';

/** Milliseconds that checking a replay may keep the page busy at a stretch. */
const CHECK_SLICE = 30;
/** Slices between two notices of progress. Screen readers hear each one. */
const SLICES_PER_NOTICE = 10;

/** Checks a replay before it is shown, and has any damage beyond that check reported when play reaches it. */
export async function checkReplay(replay: Playback, tag: TagContext): Promise<void> {
  let slices = 0;
  try {
    for (let done; (done = replay.check(timeSlice(CHECK_SLICE))) < 1;) {
      if (++slices % SLICES_PER_NOTICE === 0)
        tag.notify(tag.t('playback.checking', { percent: Math.floor(100 * done) }));
      await nextTask();
    }
  } finally {
    if (slices >= SLICES_PER_NOTICE) tag.notify('');
  }
  replay.tape.seek(0, timeSlice(CHECK_SLICE));

  // The replay ends at the damage, and all before it can still be watched.
  const { step, tape } = replay;
  const { seek } = tape;
  function reporting<T>(play: () => T): T | true {
    try {
      return play();
    } catch (error) {
      tag.report(error);
      return true;
    }
  }
  replay.step = (turns, hasTime) => void reporting(() => step(turns, hasTime));
  tape.seek = (position, hasTime) => reporting(() => seek(position, hasTime));
}
