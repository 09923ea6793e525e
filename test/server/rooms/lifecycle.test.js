import assert from 'node:assert/strict';
import { syncBuiltinESMExports } from 'node:module';
import { test } from 'node:test';
import timers from 'node:timers/promises';
import { Refusal } from '../../../src/protocol/refusal.ts';
import { log } from '../../../src/server/log.ts';
import { LIMITS } from '../../../src/server/rooms/limits.ts';
import { entriesOf, mirrorOf } from './support.js';
import { TestRoom, useStorage } from './test-room.js';

// A failed write is tried again after a pause, which these tests skip.
timers.setTimeout = async () => {};
syncBuiltinESMExports();

const storage = await useStorage();
const newGuest = async () => (await storage.guests.create()).id;
const SHORT_WAR = { gridWidth: 60, gridHeight: 40, neutrals: 0, turnDuration: 10 };

/** Seat 0 does nothing, and loses to the advisor of seat 1. */
async function playOut(room, guests = []) {
  const [idle, leaver] = [room.join({ guest: guests[0] }), room.join({ guest: guests[1] })];
  leaver.leave();
  await room.finish();
  return [idle, room.join(leaver.visitor)];
}

test('a game between two guests is rated, and one who comes back later gets the result too', async () => {
  const guests = [await newGuest(), await newGuest()];
  const [loser, winner] = await playOut(new TestRoom(storage, 'conquest', SHORT_WAR), guests);
  assert.deepEqual(loser.all('result'), [{ rating: 984, change: -16, score: null }]);
  assert.deepEqual(winner.all('result'), [{ rating: 1016, change: 16, score: null }]);
  assert.equal(await storage.ratings.of(guests[0], 'conquest'), 984);
});

test('a duel is rated on its own board', async () => {
  const guests = [await newGuest(), await newGuest()];
  await playOut(new TestRoom(storage, 'duel'), guests);
  assert.equal(await storage.ratings.of(guests[0], 'duel'), 984);
  assert.equal(await storage.ratings.of(guests[0], 'conquest'), 1000);
});

test('a game against oneself, or against someone who is no guest, is not rated', async () => {
  const guest = await newGuest();
  for (const rival of [guest, null]) {
    const [page] = await playOut(new TestRoom(storage, 'conquest', SHORT_WAR), [guest, rival]);
    assert.deepEqual(page.last('result'), { rating: null, change: null, score: null });
  }
});

test('co-op scores the waves that were beaten', async () => {
  const room = new TestRoom(storage, 'coop');
  const [page, partner] = [room.join({ guest: await newGuest() }), room.join()];
  partner.leave();
  page.order({ type: 'startWave' });
  room.pass(120_000, 500);
  room.join(partner.visitor);
  await room.finish();
  const { wave } = mirrorOf(page, 'coop').game.snapshot();
  assert.ok(wave > 1);
  assert.deepEqual(page.last('result'), { rating: null, change: null, score: wave - 1 });
});

test('of two who give a rated game up, the one who missed more of it loses', async () => {
  const guests = [await newGuest(), await newGuest()];
  const room = new TestRoom(storage, 'conquest', { turnDuration: 5000 });
  const [dodger, other] = guests.map((guest) => room.join({ guest }));
  room.join({ watch: true });
  dodger.leave();
  room.pass(30_000);
  other.leave();
  room.pass(30_000);
  room.join(dodger.visitor).leave();
  assert.equal(room.lifecycle.hasExpired(room.now + LIMITS.emptyRoom), false);
  assert.equal(room.lifecycle.hasExpired(room.now + LIMITS.emptyRoom + 1), true);
  await room.lifecycle.end({ abandoned: true });
  assert.deepEqual(await Promise.all(guests.map((id) => storage.ratings.of(id, 'conquest'))), [984, 1016]);
});

test('whoever gave up first loses to one who left later, whichever advisor plays better', async () => {
  for (const first of [0, 1]) {
    const guests = [await newGuest(), await newGuest()];
    const room = new TestRoom(storage, 'conquest', { seats: 4, turnDuration: 10 });
    const pages = guests.map((guest) => room.join({ guest }));
    pages[first].leave();
    room.pass(100);
    pages[1 - first].leave();
    await room.finish();
    assert.equal(await storage.ratings.of(guests[first], 'conquest'), 984);
  }
});

test('one who has seen the rival fall may leave first, and still wins', async () => {
  const guests = [await newGuest(), await newGuest()];
  const room = new TestRoom(storage, 'conquest', { seats: 8, difficulty: 'hard', turnDuration: 10 });
  const pages = guests.map((guest) => room.join({ guest }));
  const { game } = mirrorOf(pages[0]);
  const fallen = () => [0, 1].findIndex((seat) => game.snapshot(seat).outcome === 'lost');
  while (fallen() < 0) {
    const { length } = pages[0].log;
    room.pass(100, 100);
    for (const entry of entriesOf({ log: pages[0].log.slice(length) }))
      if (entry.type) game.dispatch(entry);
      else game.step(entry);
  }
  const loser = fallen();
  pages[1 - loser].leave();
  room.pass(LIMITS.tick);
  pages[loser].leave();
  assert.equal(room.lifecycle.stage, 'playing');
  await room.lifecycle.end({ abandoned: true });
  assert.equal(await storage.ratings.of(guests[loser], 'conquest'), 984);
});

test('a rated game has its result when one person is out, though the other plays on against the computer', async () => {
  const guests = [await newGuest(), await newGuest()];
  const room = new TestRoom(storage, 'conquest', { seats: 4 });
  const [loser, winner] = guests.map((guest) => room.join({ guest }));
  winner.drop();
  loser.order({ type: 'resign' });
  loser.leave();
  await room.lifecycle.end({ abandoned: false });
  const back = room.join(winner.visitor);
  assert.deepEqual([back.last('lobby').stage, back.last('result').change], ['playing', 16]);
  back.order({ type: 'resign' });
  await room.finish();
  assert.equal(await storage.ratings.of(guests[1], 'conquest'), 1016);
});

test('a game that the server cuts short is not rated', async () => {
  const guests = [await newGuest(), await newGuest()];
  const room = new TestRoom(storage, 'conquest');
  guests.map((guest) => room.join({ guest }))[0].leave();
  await room.lifecycle.end({ abandoned: false });
  assert.equal(await storage.ratings.of(guests[0], 'conquest'), 1000);
});

test('a result is not sent before it is stored, and a write that failed is tried again for as long as the database is in trouble', async () => {
  const guests = [await newGuest(), await newGuest()];
  const told = [];
  const settle = async (match) => {
    if (told.push(page.all('result').length) <= 5) throw new Refusal('busy');
    return storage.ratings.settle(match);
  };
  const room = new TestRoom({ ratings: { of: async () => 1000, settle } }, 'conquest', SHORT_WAR);
  const page = room.join({ guest: guests[0] });
  room.join({ guest: guests[1] }).leave();
  await room.finish();
  assert.deepEqual(told, Array(6).fill(0));
  assert.equal(page.last('result').change, -16);
});

test('a result that the database will not take costs the rating, but not the room', async (t) => {
  const logged = t.mock.method(log, 'error', () => {});
  const down = () => Promise.reject(new Error('A fault.'));
  const room = new TestRoom({ ratings: { of: down, settle: down } }, 'conquest', SHORT_WAR);
  const pages = await playOut(room, ['a', 'b']);
  assert.equal(pages[0].last('result').rating, null);
  assert.match(logged.mock.calls.at(-1).arguments[1], /could not be stored/);
  for (const page of pages) page.send('ready', true);
  room.pass(LIMITS.tick);
  assert.equal(pages[0].game.round, 2);
});

test('a conquest ends once every person is out, though NPCs still stand', async () => {
  const room = new TestRoom(storage, 'conquest', {
    seats: 8,
    difficulty: 'hard',
    turnDuration: 10,
    seed: 'ford',
  });
  const [page] = [room.join(), room.join()];
  await room.finish();
  const { game } = mirrorOf(page);
  assert.deepEqual([game.over, game.snapshot(0).outcome, game.snapshot(1).outcome], [false, 'lost', 'lost']);
  assert.deepEqual(page.order({ type: 'upgrade', castle: 0 }), { ok: false, reason: 'game-over' });
});

test('a rematch waits for every player who is present, and has a fresh seed unless one was set', async () => {
  for (const seed of [null, 'fixed']) {
    const room = new TestRoom(storage, 'duel', { seed });
    const [first, second] = await playOut(room);
    first.send('ready', true);
    room.pass(1000);
    assert.equal(first.last('lobby').stage, 'over');
    second.send('ready', true);
    room.pass(LIMITS.tick);
    const seeds = first.all('game').map(({ state }) => JSON.parse(state).seed);
    assert.deepEqual([first.game.round, second.game.seat, seeds[0] === seeds[1]], [2, 1, !!seed]);
  }
});

test('a rematch goes on without a player who has gone, or back to the lobby if too few are left', async () => {
  const room = new TestRoom(storage, 'coop', { players: 3 });
  const [gone, ...rest] = [room.join(), room.join(), room.join()];
  await room.finish();
  gone.leave();
  for (const page of rest) page.send('ready', true);
  room.pass(LIMITS.tick);
  assert.deepEqual([rest[1].game.seat, mirrorOf(rest[1], 'coop').game.seats], [1, 2]);
  await room.finish();
  rest[0].leave();
  rest[1].send('ready', true);
  room.pass(LIMITS.tick);
  assert.equal(rest[1].last('lobby').stage, 'waiting');
});

test('a rematch begins even if a spectator joins in the tick that the last player is ready', async () => {
  const room = new TestRoom(storage, 'conquest', SHORT_WAR);
  const pages = await playOut(room);
  for (const page of pages) page.send('ready', true);
  const spectator = room.join({ watch: true });
  room.pass(LIMITS.tick);
  assert.deepEqual([pages[0].game.round, spectator.game.round], [2, 2]);
});

test('a lobby expires when nothing happens in it, and pings do not count', () => {
  const room = new TestRoom(storage, 'conquest');
  const page = room.join();
  room.pass(LIMITS.idleLobby, 60_000);
  page.send('ping', 1);
  assert.equal(room.lifecycle.hasExpired(room.now), false);
  assert.equal(room.lifecycle.hasExpired(room.now + 1), true);
});

test('a room holds only so many spectators, who never take the place of a player', () => {
  const room = new TestRoom(storage, 'conquest');
  const [{ visitor }] = Array.from({ length: LIMITS.spectators }, () => room.join({ watch: true }));
  assert.equal(room.lifecycle.refusalFor({ ...visitor, ticket: 'new' }), 'room-full');
  assert.equal(room.lifecycle.refusalFor({ ...visitor, ticket: 'new', watch: false }), null);
});

test('a second person of one name gets a number, and keeps it on coming back', () => {
  const room = new TestRoom(storage, 'conquest');
  const long = 'x'.repeat(LIMITS.nameLength);
  const [first, second] = ['Red', 'Red', 'red', long, long].map((name) => room.join({ name }));
  second.leave();
  room.join(second.visitor);
  const names = (people) => people.map(({ name }) => name);
  assert.deepEqual(names(first.last('lobby').members), ['Red', 'Red 2', 'red 3', long, `${long.slice(2)} 2`]);
  assert.deepEqual(names(JSON.parse(first.game.state).dukes), ['Red', 'Red 2']);
});

test("a name taken in the lobby gets a number if it is another's, but not if it is one's own", () => {
  const room = new TestRoom(storage, 'conquest', { players: 3 });
  const pages = ['Red', 'Blue'].map((name) => room.join({ name }));
  for (const page of pages) page.send('name', 'Red');
  room.pass(LIMITS.tick);
  const names = pages[0].last('lobby').members.map(({ name }) => name);
  assert.deepEqual(names, ['Red', 'Red 2']);
});
