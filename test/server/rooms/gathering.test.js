import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LIMITS } from '../../../src/server/rooms/limits.ts';
import { entriesOf, mirrorOf, Rehearsal, useStorage } from './support.js';

const storage = await useStorage();
const newGuest = async () => (await storage.guests.create()).id;
const QUICK_WAR = { gridWidth: 60, gridHeight: 40, neutrals: 0, turnDuration: 10 };

/** Seat 0 does nothing, and loses to the advisor of seat 1. */
async function playOut(room, guests = []) {
  const [idle, leaver] = [room.enter({ guest: guests[0] }), room.enter({ guest: guests[1] })];
  leaver.leave();
  await room.finish();
  return [idle, room.enter(leaver.visitor)];
}

test('a game between two guests is rated, and one who comes back later hears the result too', async () => {
  const guests = [await newGuest(), await newGuest()];
  const [loser, winner] = await playOut(new Rehearsal(storage, 'conquest', QUICK_WAR), guests);
  assert.deepEqual(loser.all('result'), [{ rating: 984, change: -16, score: null }]);
  assert.deepEqual(winner.all('result'), [{ rating: 1016, change: 16, score: null }]);
  assert.equal(await storage.ratings.of(guests[0], 'conquest'), 984);
});

test('a duel is rated on its own board', async () => {
  const guests = [await newGuest(), await newGuest()];
  await playOut(new Rehearsal(storage, 'duel'), guests);
  assert.equal(await storage.ratings.of(guests[0], 'duel'), 984);
  assert.equal(await storage.ratings.of(guests[0], 'conquest'), 1000);
});

test('a game against oneself, or against someone who is no guest, is not rated', async () => {
  const guest = await newGuest();
  for (const rival of [guest, null]) {
    const [page] = await playOut(new Rehearsal(storage, 'conquest', QUICK_WAR), [guest, rival]);
    assert.deepEqual(page.last('result'), { rating: null, change: null, score: null });
  }
});

test('co-op scores the waves that were beaten', async () => {
  const room = new Rehearsal(storage, 'coop');
  const [page, partner] = [room.enter({ guest: await newGuest() }), room.enter()];
  partner.leave();
  page.order({ type: 'startWave' });
  room.pass(120_000, 500);
  room.enter(partner.visitor);
  await room.finish();
  const { wave } = mirrorOf(page, 'coop').game.snapshot();
  assert.ok(wave > 1);
  assert.deepEqual(page.last('result'), { rating: null, change: null, score: wave - 1 });
});

test('of two who give a rated game up, the one who missed more of it loses', async () => {
  const guests = [await newGuest(), await newGuest()];
  const room = new Rehearsal(storage, 'conquest', { turnDuration: 5000 });
  const [dodger, other] = guests.map((guest) => room.enter({ guest }));
  room.enter({ watch: true });
  dodger.leave();
  room.pass(30_000);
  other.leave();
  room.pass(30_000);
  room.enter(dodger.visitor).leave();
  assert.equal(room.gathering.hasExpired(room.now + LIMITS.emptyRoom), false);
  assert.equal(room.gathering.hasExpired(room.now + LIMITS.emptyRoom + 1), true);
  await room.gathering.end(true);
  assert.deepEqual(await Promise.all(guests.map((id) => storage.ratings.of(id, 'conquest'))), [984, 1016]);
});

test('whoever gave up first loses to one who left later, whichever advisor plays better', async () => {
  for (const first of [0, 1]) {
    const guests = [await newGuest(), await newGuest()];
    const room = new Rehearsal(storage, 'conquest', { seats: 4, turnDuration: 10 });
    const pages = guests.map((guest) => room.enter({ guest }));
    pages[first].leave();
    room.pass(100);
    pages[1 - first].leave();
    await room.finish();
    assert.equal(await storage.ratings.of(guests[first], 'conquest'), 984);
  }
});

test('one who has seen the rival fall may leave first, and still wins', async () => {
  const guests = [await newGuest(), await newGuest()];
  const room = new Rehearsal(storage, 'conquest', { seats: 8, difficulty: 'hard', turnDuration: 10 });
  const pages = guests.map((guest) => room.enter({ guest }));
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
  assert.equal(room.gathering.stage, 'playing');
  await room.gathering.end(true);
  assert.equal(await storage.ratings.of(guests[loser], 'conquest'), 984);
});

test('a game that the server cuts short is not rated', async () => {
  const guests = [await newGuest(), await newGuest()];
  const room = new Rehearsal(storage, 'conquest');
  guests.map((guest) => room.enter({ guest }))[0].leave();
  await room.gathering.end(false);
  assert.equal(await storage.ratings.of(guests[0], 'conquest'), 1000);
});

test('a result is not told before it is stored, and a write that failed is tried again', async () => {
  const guests = [await newGuest(), await newGuest()];
  const told = [];
  const settle = async (match) => {
    if (told.push(page.all('result').length) === 1) throw new Error('The database is busy.');
    return storage.ratings.settle(match);
  };
  const room = new Rehearsal({ ratings: { of: async () => 1000, settle } }, 'conquest', QUICK_WAR);
  const page = room.enter({ guest: guests[0] });
  room.enter({ guest: guests[1] }).leave();
  await room.finish();
  assert.deepEqual(told, [0, 0]);
  assert.equal(page.last('result').change, -16);
});

test('a database that is down costs the rating, but not the room', async (t) => {
  const logged = t.mock.method(console, 'error', () => {});
  const down = () => Promise.reject(new Error('The database is down.'));
  const room = new Rehearsal({ ratings: { of: down, settle: down } }, 'conquest', QUICK_WAR);
  const pages = await playOut(room, ['a', 'b']);
  assert.equal(pages[0].last('result').rating, null);
  assert.match(logged.mock.calls.at(-1).arguments[0], /could not be stored/);
  for (const page of pages) page.say('ready', true);
  room.pass(LIMITS.tick);
  assert.equal(pages[0].game.round, 2);
});

test('a conquest ends once every person is out, though NPCs still stand', async () => {
  const room = new Rehearsal(storage, 'conquest', { seats: 8, difficulty: 'hard', turnDuration: 10 });
  const [page] = [room.enter(), room.enter()];
  await room.finish();
  const { game } = mirrorOf(page);
  assert.deepEqual([game.over, game.snapshot(0).outcome, game.snapshot(1).outcome], [false, 'lost', 'lost']);
  assert.deepEqual(page.order({ type: 'upgrade', castle: 0 }), { ok: false, reason: 'game-over' });
});

test('a rematch waits for every player who is present, and has a fresh seed unless one was set', async () => {
  for (const seed of [null, 'fixed']) {
    const room = new Rehearsal(storage, 'duel', { seed });
    const [first, second] = await playOut(room);
    first.say('ready', true);
    room.pass(1000);
    assert.equal(first.last('lobby').stage, 'over');
    second.say('ready', true);
    room.pass(LIMITS.tick);
    const seeds = first.all('game').map(({ state }) => JSON.parse(state).seed);
    assert.deepEqual([first.game.round, second.game.seat, seeds[0] === seeds[1]], [2, 1, !!seed]);
  }
});

test('a rematch goes on without a player who has gone, or back to the lobby if too few are left', async () => {
  const room = new Rehearsal(storage, 'coop', { players: 3 });
  const [gone, ...rest] = [room.enter(), room.enter(), room.enter()];
  await room.finish();
  gone.leave();
  for (const page of rest) page.say('ready', true);
  room.pass(LIMITS.tick);
  assert.deepEqual([rest[1].game.seat, mirrorOf(rest[1], 'coop').game.seats], [1, 2]);
  await room.finish();
  rest[0].leave();
  rest[1].say('ready', true);
  room.pass(LIMITS.tick);
  assert.equal(rest[1].last('lobby').stage, 'waiting');
});

test('a lobby expires when nothing happens in it, and pings do not count', () => {
  const room = new Rehearsal(storage, 'conquest');
  const page = room.enter();
  room.pass(LIMITS.idleLobby, 60_000);
  page.say('ping', 1);
  assert.equal(room.gathering.hasExpired(room.now), false);
  assert.equal(room.gathering.hasExpired(room.now + 1), true);
});

test('a room holds only so many spectators, who never take the place of a player', () => {
  const room = new Rehearsal(storage, 'conquest');
  const [{ visitor }] = Array.from({ length: LIMITS.spectators }, () => room.enter({ watch: true }));
  assert.equal(room.gathering.objectionTo({ ...visitor, ticket: 'new' }), 'room-full');
  assert.equal(room.gathering.objectionTo({ ...visitor, ticket: 'new', watch: false }), null);
});

test('namesakes are told apart by a number, which stays theirs when they come back', () => {
  const room = new Rehearsal(storage, 'conquest');
  const long = 'x'.repeat(LIMITS.nameLength);
  const [first, second] = ['Red', 'Red', 'red', long, long].map((name) => room.enter({ name }));
  second.leave();
  room.enter(second.visitor);
  const names = (people) => people.map(({ name }) => name);
  assert.deepEqual(names(first.last('lobby').members), ['Red', 'Red 2', 'red 3', long, `${long.slice(2)} 2`]);
  assert.deepEqual(names(JSON.parse(first.game.state).dukes), ['Red', 'Red 2']);
});

test("a name taken in the lobby gets a number if it is another's, but not if it is one's own", () => {
  const room = new Rehearsal(storage, 'conquest', { players: 3 });
  const pages = ['Red', 'Blue'].map((name) => room.enter({ name }));
  for (const page of pages) page.say('name', 'Red');
  room.pass(LIMITS.tick);
  const names = pages[0].last('lobby').members.map(({ name }) => name);
  assert.deepEqual(names, ['Red', 'Red 2']);
});
