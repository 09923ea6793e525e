import assert from 'node:assert/strict';
import { TestScheduler } from 'rxjs/testing';

/** Runs a marble test in virtual time, where each character is one millisecond. */
export const marbles = (scenario) => new TestScheduler(assert.deepEqual).run(scenario);
