import { animationFrames, distinctUntilChanged, EMPTY, map, switchMap, type Observable } from 'rxjs';

/** A frame that comes later than this makes up no more time, so that a stall is never followed by a burst. */
const LONGEST_FRAME = 250;

export interface Tick {
  /** Whole turns that fell due since the last tick. */
  turns: number;
  /** How far the next turn has come, from 0 to 1. */
  progress: number;
}

/** Ticks once a frame at the given milliseconds a turn. At a pace of 0 it asks for no frame at all. */
export function ticks(pace$: Observable<number>): Observable<Tick> {
  let progress = 0;
  return pace$.pipe(
    distinctUntilChanged(),
    switchMap((pace) => {
      let before = 0;
      return pace
        ? animationFrames().pipe(
            map(({ elapsed }) => {
              const due = progress + Math.min(elapsed - before, LONGEST_FRAME) / pace;
              before = elapsed;
              progress = due % 1;
              return { turns: Math.floor(due), progress };
            }),
          )
        : EMPTY;
    }),
  );
}
