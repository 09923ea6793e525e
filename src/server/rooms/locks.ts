import { setTimeout as sleep } from 'node:timers/promises';
import type { Presence } from '@colyseus/core';
import { LIMITS } from './limits.ts';

const RETRY = 15;

/** Lets one piece of work at a time run under a name, across all processes that share a presence. */
export class Locks {
  readonly #presence: Presence;
  /** This process's own work queues up here, so that only its first in line polls. */
  readonly #last = new Map<string, Promise<unknown>>();

  constructor(presence: Presence) {
    this.#presence = presence;
  }

  hold<T>(name: string, work: () => Promise<T>): Promise<T> {
    const done = (this.#last.get(name) ?? Promise.resolve()).then(() => this.#run(`lock:${name}`, work));
    const last: Promise<unknown> = done
      .catch(() => {})
      .then(() => this.#last.get(name) === last && this.#last.delete(name));
    this.#last.set(name, last);
    return done;
  }

  async #run<T>(key: string, work: () => Promise<T>) {
    // A lock that is held for longer belongs to a process that has died.
    const deadline = performance.now() + LIMITS.lock;
    while ((await this.#presence.incr(key)) > 1 && performance.now() < deadline) await sleep(RETRY);
    try {
      return await work();
    } finally {
      await this.#presence.del(key);
    }
  }
}
