export const MAX_UNDO = 200;

/** A value with those before and after it. */
export interface History<T> {
  past: T[];
  present: T;
  future: T[];
  /** Names the run of edits that made the present, such as the typing in one field. A run is one step. */
  run?: string;
}

export const startHistory = <T>(present: T): History<T> => ({ past: [], present, future: [] });

export function record<T>(history: History<T>, present: T, run?: string): History<T> {
  const goesOn = run !== undefined && run === history.run;
  const past = goesOn ? history.past : [...history.past, history.present].slice(-MAX_UNDO);
  return { past, present, future: [], run };
}

export const endRun = <T>(history: History<T>): History<T> => ({ ...history, run: undefined });

/** Forgets this run of edits, if it is the one under way. */
export const retract = <T>(history: History<T>, run: string): History<T> =>
  history.run === run ? { ...undo(history), future: [] } : history;

export function undo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  return past.length
    ? { past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] }
    : history;
}

export function redo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  return future.length ? { past: [...past, present], present: future[0], future: future.slice(1) } : history;
}
