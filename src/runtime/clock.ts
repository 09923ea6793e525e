import { animationFrames, Observable } from 'rxjs';

/** A frame that comes later than this makes up no more time, so that a stall is never followed by a burst. */
const LONGEST_FRAME = 250;

export interface Tick {
  /** Whole turns that fell due since the last tick. */
  turns: number;
  /** How far the next turn has come, from 0 to 1. */
  progress: number;
}

/** Ticks once a frame, at `pace` milliseconds a turn, going on from a turn that has made some `progress`. */
export function ticks(pace: number, progress: number): Observable<Tick> {
  let before = 0;
  // RxJS's operators would add their machinery to the first download, for this one use.
  return new Observable((clock) =>
    animationFrames().subscribe(({ elapsed }) => {
      const due = progress + Math.min(elapsed - before, LONGEST_FRAME) / pace;
      before = elapsed;
      progress = due % 1;
      clock.next({ turns: Math.floor(due), progress });
    }),
  );
}
