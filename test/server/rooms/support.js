import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { playFrom } from '../../../src/engine/play.ts';
import { checksum } from '../../../src/protocol/checksum.ts';
import { MATCHES } from '../../../src/server/catalog.ts';
import { Gathering } from '../../../src/server/rooms/gathering.ts';
import { LIMITS } from '../../../src/server/rooms/limits.ts';
import { resolveOptions } from '../../../src/server/rooms/options.ts';
import { openStorage } from '../../../src/server/storage/index.ts';
import { joinAs, startServer } from '../support.js';

/** A server for the tests of one file, which must end cleanly. */
export function useServer(...flags) {
  const server = {};
  before(async () => Object.assign(server, await startServer(...flags)));
  after(async () => assert.equal(await server.stop(), 0));
  return server;
}

/** Two pages in a game that has begun. `each` holds what differs between their knocks. */
export async function pair(url, fields = {}, each = [{}, {}]) {
  const shared = { room: randomUUID(), autostart: true, ...fields };
  const pages = [];
  for (const own of each) pages.push(await joinAs(url, { ...shared, ...own }));
  for (const page of pages) await page.until(() => page.game);
  return pages;
}

/** Plays what a page has heard since its last `game`, as a page would, and holds it to every checksum. */
export function mirrorOf({ log }, match = 'conquest') {
  const { rules } = MATCHES[match];
  const open = (state, emit) => Object.assign(rules.open(state, emit), { think: undefined });
  const since = log.slice(log.findLastIndex(([type]) => type === 'game'));
  const game = playFrom({ ...rules, open }, JSON.parse(since[0][1].state));
  let sums = 0;
  for (const [, [entries, sum]] of since.filter(([type]) => type === 'play')) {
    for (const entry of entries) {
      if (typeof entry === 'number') game.step(entry);
      else assert.deepEqual(game.dispatch(entry), { ok: true });
    }
    if (sum === undefined) continue;
    assert.equal(checksum(game), sum);
    sums++;
  }
  return { game, sums };
}

export const entriesOf = ({ log }) => log.flatMap(([type, body]) => (type === 'play' ? body[0] : []));
export const turnsOf = (page) => entriesOf(page).reduce((sum, entry) => sum + (entry.type ? 0 : entry), 0);
export const ordersOf = (page, seat) => entriesOf(page).filter((entry) => entry.seat === seat);
export const homeOf = ({ game }) =>
  JSON.parse(game.state).castles.find(({ owner }) => owner === game.seat).id;

/** A database for the tests of one file. */
export async function useStorage() {
  const folder = mkdtempSync(join(tmpdir(), 'dukes-rooms-'));
  const storage = await openStorage(join(folder, 'realm.db'));
  after(() => storage.close().then(() => rmSync(folder, { recursive: true })));
  return storage;
}

/** A room without a network, on a clock that the test winds by hand. */
export class Rehearsal {
  now = 0;

  constructor(storage, match, wishes = {}) {
    const terms = resolveOptions(MATCHES[match], { seed: 'rehearsal', ...wishes });
    this.gathering = new Gathering({ room: 'hall', match, quick: false, terms }, storage, this.now);
    this.match = match;
  }

  enter(fields = {}) {
    const defaults = { ticket: randomUUID(), guest: null, name: null, watch: false, autostart: true };
    const visitor = { ...defaults, match: this.match, ...fields };
    const log = [];
    const send = (type, body) => void log.push([type, structuredClone(body)]);
    const line = { send, close: (reason) => send('refused', { reason }) };
    const person = this.gathering.enter(visitor, line, this.now);
    const all = (type) => log.filter(([heard]) => heard === type).map(([, body]) => body);
    const say = (type, body) => this.gathering.hear(person, { type, body, bytes: 50 }, this.now);
    return {
      visitor,
      log,
      all,
      say,
      last: (type) => all(type).at(-1),
      get game() {
        return all('game').at(-1);
      },
      order: (command) => (say('order', { id: 1, command }), all('verdict').at(-1).verdict),
      leave: () => this.gathering.leave(person, this.now),
    };
  }

  pass(milliseconds, tick = LIMITS.tick) {
    for (const end = this.now + milliseconds; this.now < end;) this.gathering.tick((this.now += tick));
  }

  /** Lets an hour pass at most, and then waits for the result to be stored. */
  async finish() {
    for (let left = 3600; left && this.gathering.stage === 'playing'; left--) this.pass(1000, 1000);
    assert.equal(this.gathering.stage, 'over');
    await this.gathering.end(false);
    this.pass(LIMITS.tick);
  }
}
