import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { TaskQueue } from '../../src/engine/task-queue.ts';

test('a task starts only when the one before it has ended', async () => {
  const queue = new TaskQueue();
  const log = [];
  queue.run(() => setImmediate().then(() => log.push('first')));
  await queue.run(() => log.push('second'));
  assert.deepEqual(log, ['first', 'second']);
});

test('a failure reaches its own caller, and the next task still runs', async () => {
  const queue = new TaskQueue();
  const failed = queue.run(() => Promise.reject(new Error('broken')));
  const next = queue.run(() => 'fine');
  await assert.rejects(failed, /broken/);
  assert.equal(await next, 'fine');
});
