import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { after } from 'node:test';
import { MATCHES } from '../../../src/server/catalog.ts';
import { RoomLifecycle } from '../../../src/server/rooms/lifecycle.ts';
import { LIMITS } from '../../../src/server/rooms/limits.ts';
import { resolveOptions } from '../../../src/server/rooms/options.ts';
import { openStorage } from '../../../src/server/storage/index.ts';

/** A database for the tests of one file. */
export async function useStorage() {
  const storage = await openStorage(':memory:');
  after(() => storage.close());
  return storage;
}

/** A room without a network, whose time passes only when the test says so. */
export class TestRoom {
  now = 0;

  constructor(storage, match, options = {}) {
    const terms = resolveOptions(MATCHES[match], { seed: 'rehearsal', ...options });
    this.lifecycle = new RoomLifecycle({ room: 'test', match, quick: false, terms }, storage, this.now);
    this.match = match;
  }

  /** Returns a stand-in for a page, which logs all that it is sent. */
  join(fields = {}) {
    const defaults = { ticket: randomUUID(), guest: null, name: null, watch: false, autostart: true };
    const visitor = { ...defaults, match: this.match, ...fields };
    const log = [];
    const record = (type, body) => log.push([type, structuredClone(body)]);
    const connection = {
      send: (type, body) => void record(type, body),
      close: (reason) => record('refused', { reason }),
    };
    const participant = this.lifecycle.join(visitor, connection, this.now);
    const all = (type) => log.filter(([logged]) => logged === type).map(([, body]) => body);
    const send = (type, body) => this.lifecycle.receive(participant, { type, body, bytes: 50 }, this.now);
    return {
      visitor,
      log,
      all,
      send,
      last: (type) => all(type).at(-1),
      get game() {
        return all('game').at(-1);
      },
      order(command) {
        send('order', { id: 1, command });
        return all('verdict').at(-1).verdict;
      },
      leave: () => this.lifecycle.leave(participant, this.now),
    };
  }

  pass(milliseconds, tick = LIMITS.tick) {
    const end = this.now + milliseconds;
    while (this.now < end) {
      this.now += tick;
      this.lifecycle.tick(this.now);
    }
  }

  /** Lets an hour pass at most, and then waits for the result to be stored. */
  async finish() {
    for (let left = 3600; left && this.lifecycle.stage === 'playing'; left--) this.pass(1000, 1000);
    assert.equal(this.lifecycle.stage, 'over');
    await this.lifecycle.end({ abandoned: false });
    this.pass(LIMITS.tick);
  }
}
