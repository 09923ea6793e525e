import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { after } from 'node:test';
import { MATCHES } from '../../../src/server/catalog.ts';
import { newRoom, resume } from '../../../src/server/rooms/checkpoint.ts';
import { RoomJournal } from '../../../src/server/rooms/journal.ts';
import { RoomLifecycle } from '../../../src/server/rooms/lifecycle.ts';
import { LIMITS } from '../../../src/server/rooms/limits.ts';
import { resolveOptions } from '../../../src/server/rooms/options.ts';
import { openStorage } from '../../../src/server/storage/open.ts';

/** A database for the tests of one file. */
export async function useStorage() {
  const storage = await openStorage(':memory:');
  after(() => storage.close());
  return storage;
}

export const configOf = (match, { quick = false, ...options } = {}) => ({
  room: 'test',
  match,
  quick,
  terms: resolveOptions(MATCHES[match], { seed: 'rehearsal', ...options }),
});

/** A room without a network, whose time passes only when the test says so. Its journal is written at once. */
export class TestRoom {
  now = 0;
  /** What the database would hold of it. */
  log = [];
  /** While true, every write of the journal fails. */
  databaseDown = false;
  #storage;
  #journal;

  constructor(storage, match, options) {
    this.#storage = storage;
    this.match = match;
    this.#open(newRoom(configOf(match, options), 'founder'));
  }

  #open(stored) {
    this.#journal = new RoomJournal({}, this.now, () => queueMicrotask(() => this.#write()));
    this.lifecycle = new RoomLifecycle(stored, this.#journal, this.#storage, this.now);
  }

  #write() {
    while (this.#journal.isDue(this.now)) {
      const { write, finish } = this.#journal.takeWrite(this.now);
      if (this.databaseDown) return finish('failed');
      if (write.line?.position === 0) this.log = [];
      if (write.line) this.log[write.line.position] = write.line.text;
      finish('committed');
    }
  }

  /** Forgets all but the log, as a new process with a clock of its own would. Every page must join again. */
  restart(log = this.log) {
    this.now = 123;
    this.databaseDown = false;
    this.#open(resume(log));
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
    this.#write();
    const all = (type) => log.filter(([logged]) => logged === type).map(([, body]) => body);
    const send = (type, body) => {
      this.lifecycle.receive(participant, { type, body, bytes: 50 }, this.now);
      this.#write();
    };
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
        return all('verdict').at(-1)?.verdict;
      },
      leave: () => this.lifecycle.leave(participant, this.now, true),
      drop: () => this.lifecycle.leave(participant, this.now, false),
    };
  }

  pass(milliseconds, tick = LIMITS.tick) {
    const end = this.now + milliseconds;
    while (this.now < end) {
      this.now += tick;
      this.lifecycle.tick(this.now);
      this.#write();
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
