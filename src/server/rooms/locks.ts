import { setTimeout as sleep } from 'node:timers/promises';
import type { Presence } from '@colyseus/core';
import { TaskQueue } from '../../engine/task-queue.ts';
import { LIMITS } from './limits.ts';

const POLL_MS = 15;

/** Lets one task at a time run under each name, across all processes that share a presence. */
export class Locks {
  readonly #presence: Presence;
  /** This process's own tasks queue up here, so that only the first of them polls. */
  readonly #queues = new Map<string, { queue: TaskQueue; tasks: number }>();

  constructor(presence: Presence) {
    this.#presence = presence;
  }

  async hold<T>(name: string, task: () => Promise<T>): Promise<T> {
    const waiting = this.#queues.get(name) ?? { queue: new TaskQueue(), tasks: 0 };
    this.#queues.set(name, waiting);
    waiting.tasks++;
    try {
      return await waiting.queue.run(() => this.#runLocked(`lock:${name}`, task));
    } finally {
      waiting.tasks--;
      if (!waiting.tasks) this.#queues.delete(name);
    }
  }

  async #runLocked<T>(key: string, task: () => Promise<T>) {
    // A lock that is held past the deadline belongs to a process that has died.
    const deadline = performance.now() + LIMITS.lock;
    while ((await this.#presence.incr(key)) > 1 && performance.now() < deadline) await sleep(POLL_MS);
    try {
      return await task();
    } finally {
      await this.#presence.del(key);
    }
  }
}
