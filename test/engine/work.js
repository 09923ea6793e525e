// Counts work, so that a test of cost needs no clock. Import it before the code that it is to count.
import { Session } from 'node:inspector';

/** About a second's worth. */
export const MOST_WORK = 300_000_000;

const session = new Session();
session.connect();
session.post('Profiler.enable');
session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });

/** Reads V8's counters and resets them. A session on this thread answers at once. */
function takeCount() {
  let count = 0;
  session.post('Profiler.takePreciseCoverage', (error, { result }) => {
    for (const { functions } of result.filter(({ url }) => /\/src\/|valibot/.test(url)))
      for (const { ranges } of functions) for (const range of ranges) count += range.count;
  });
  return count;
}

/** How many functions and blocks of the project's and its schemas' code a task runs. */
export function countWork(task) {
  takeCount();
  task();
  return takeCount();
}
