import {
  EMPTY,
  map,
  pairwise,
  scan,
  startWith,
  switchMap,
  type Observable,
  type OperatorFunction,
} from 'rxjs';

/** A frame that comes later than this makes up no more time, so that a stall is never followed by a burst. */
const LONGEST_FRAME = 250;

/** Animation frames, each with the milliseconds since they were subscribed to. */
export type Frames = Observable<{ elapsed: number }>;

export interface Tick {
  /** Whole turns that fell due since the last tick. */
  turns: number;
  /** How far the next turn has come, from 0 to 1. */
  progress: number;
}

/** Milliseconds for which work that can wait may keep the page busy at a time. */
export const PAGE_SLICE = 16;

/** Lets the page draw, and answer its visitor, before the work goes on. */
export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Returns a function that answers whether fewer than so many milliseconds have passed since. */
export function timeSlice(milliseconds: number): () => boolean {
  const end = performance.now() + milliseconds;
  return () => performance.now() < end;
}

/** The milliseconds from each frame to the next. */
export const frameDurations = (frames$: Frames): Observable<number> =>
  frames$.pipe(
    map(({ elapsed }) => elapsed),
    startWith(0),
    pairwise(),
    map(([before, now]) => now - before),
  );

/**
 * Turns a pace, in milliseconds a turn, into one tick a frame. At a pace of 0 no frames are asked for. A turn
 * that is under way, as the first is by `progress`, carries on across a pause or a change of pace.
 */
export function toTicks(frames$: Frames, progress = 0): OperatorFunction<number, Tick> {
  const turnsPerFrame = (pace: number): Observable<number> =>
    frameDurations(frames$).pipe(map((duration) => Math.min(duration, LONGEST_FRAME) / pace));
  return (pace$) =>
    pace$.pipe(
      switchMap((pace) => (pace ? turnsPerFrame(pace) : EMPTY)),
      scan(
        (last: Tick, added) => {
          const due = last.progress + added;
          return { turns: Math.floor(due), progress: due % 1 };
        },
        { turns: 0, progress },
      ),
    );
}
