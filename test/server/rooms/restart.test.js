import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setImmediate as nextTask } from 'node:timers/promises';
import fc from 'fast-check';
import { checksum } from '../../../src/protocol/checksum.ts';
import { log } from '../../../src/server/log.ts';
import { resume } from '../../../src/server/rooms/checkpoint.ts';
import { LIMITS } from '../../../src/server/rooms/limits.ts';
import { homeOf, mirrorOf, ordersOf, turnsOf } from './support.js';
import { TestRoom, useStorage } from './test-room.js';

const storage = await useStorage();
const newGuests = () => Promise.all([0, 1].map(async () => (await storage.guests.create()).id));
const ratingsOf = (guests) => Promise.all(guests.map((id) => storage.ratings.of(id, 'conquest')));
const SHORT_WAR = { gridWidth: 60, gridHeight: 40, neutrals: 0, turnDuration: 10 };
const standing = (page) => ({ type: 'standing', castle: homeOf(page), train: 'knight' });

function begin(match, options, guests = []) {
  const room = new TestRoom(storage, match, options);
  return [room, room.join({ guest: guests[0] ?? null }), room.join({ guest: guests[1] ?? null })];
}

for (const match of ['conquest', 'coop', 'duel']) {
  test(`whenever ${match} is cut off, it is resumed just as it was at the last acknowledged order`, () => {
    const pauses = fc.array(fc.integer({ min: 1, max: 9000 }), { minLength: 1, maxLength: 5 });
    const cutOff = fc.property(pauses, (milliseconds) => {
      const [room, page, absent] = begin(match, { seats: 4, difficulty: 'hard' });
      absent.drop();
      let acknowledged;
      for (const pause of milliseconds) {
        room.pass(pause, 100);
        const { game } = mirrorOf(page, match);
        const order = match === 'conquest' ? standing(page) : game.suggest(0);
        if (order && page.order(order).ok)
          acknowledged = [[...room.log], checksum(mirrorOf(page, match).game)];
      }
      fc.pre(!!acknowledged);
      room.restart(acknowledged[0]);
      const back = room.join(page.visitor);
      assert.deepEqual([back.game.seat, back.game.round], [0, 1]);
      assert.equal(checksum(mirrorOf(back, match).game), acknowledged[1]);
      room.pass(LIMITS.checksum + 500, 100);
      mirrorOf(back, match);
    });
    fc.assert(cutOff, { seed: 1, numRuns: 4 });
  });
}

test('a crash undoes no more than a second of turns, and the log stays short', () => {
  const [room, page] = begin('conquest', { seats: 4 });
  for (let second = 0; second < 40; second++) {
    room.pass(940);
    assert.ok(turnsOf(page) - resume(room.log).match.state.turn <= 5);
    assert.ok(room.log.length <= 16);
  }
});

test('while the database is down the game goes on, and an order is acknowledged once it is back', () => {
  const [room, page, other] = begin('conquest');
  room.databaseDown = true;
  assert.equal(page.order(standing(page)), undefined);
  room.pass(6000);
  assert.deepEqual([turnsOf(other), ordersOf(other, 0).length, page.all('verdict')], [30, 1, []]);
  room.databaseDown = false;
  room.pass(LIMITS.tick);
  assert.deepEqual(page.all('verdict'), [{ id: 1, verdict: { ok: true } }]);
  room.restart();
  assert.equal(checksum(mirrorOf(room.join(page.visitor)).game), checksum(mirrorOf(page).game));
});

test('a late verdict is not sent to a later connection, whose orders have other ids', () => {
  const [room, page] = begin('conquest');
  room.databaseDown = true;
  page.order(standing(page));
  const reloaded = room.join(page.visitor);
  room.databaseDown = false;
  room.pass(LIMITS.tick);
  assert.deepEqual(reloaded.all('verdict'), []);
});

test('no page is shown a game before it is stored', () => {
  const room = new TestRoom(storage, 'conquest');
  room.databaseDown = true;
  const [page] = [room.join(), room.join()];
  room.pass(1000);
  assert.deepEqual([page.game, turnsOf(page)], [undefined, 0]);
  room.databaseDown = false;
  room.pass(LIMITS.tick);
  assert.equal(JSON.parse(page.game.state).turn, 0);
});

test('a resumed game stands still until its players are back, through a second restart too', () => {
  const [room, first, second] = begin('conquest');
  room.restart();
  room.join({ watch: true });
  room.pass(60_000, 1000);
  room.restart();
  const back = room.join(second.visitor);
  room.pass(LIMITS.resume - 1000);
  assert.deepEqual([back.game.seat, JSON.parse(back.game.state).turn, turnsOf(back)], [1, 0, 0]);
  room.join(first.visitor);
  room.pass(1100);
  assert.deepEqual([turnsOf(back), ordersOf(back, 0)], [5, []]);
});

test('a resumed game waits only so long for the others, and not at all for one who had left before', () => {
  for (const hadLeft of [false, true]) {
    const [room, page, other] = begin('conquest');
    if (hadLeft) other.leave();
    room.pass(LIMITS.tick);
    room.restart();
    const back = room.join(page.visitor);
    room.pass(hadLeft ? 1000 : LIMITS.resume + 1000);
    assert.ok(turnsOf(back) >= 4);
  }
});

test('a lobby is resumed with its options, seats and readiness', () => {
  const room = new TestRoom(storage, 'conquest', { players: 3, neutrals: 3 });
  const [, second] = [room.join({ name: 'Red' }), room.join({ name: 'Blue', autostart: false })];
  room.restart();
  const { terms, members, you } = room.join(second.visitor).last('lobby');
  assert.deepEqual([terms.neutrals, you], [3, 1]);
  assert.deepEqual(
    members.map(({ name, ready, present }) => [name, ready, present]),
    [
      ['Red', true, false],
      ['Blue', false, true],
    ],
  );
});

test('a game is rated once, wherever between its end and its result the process dies', async () => {
  for (const dies of [
    'before the end is stored',
    'before the rating',
    'after the rating',
    'after the result',
  ]) {
    const guests = await newGuests();
    let alive = true;
    const settle = async (match) => {
      const rated = alive && dies === 'before the rating' ? null : await storage.ratings.settle(match);
      return alive && dies.endsWith('the rating') ? new Promise(() => reached()) : rated;
    };
    let reached;
    const atDeath = new Promise((resolve) => (reached = resolve));
    const room = new TestRoom({ ratings: { of: async () => 1000, settle } }, 'conquest', SHORT_WAR);
    const [idle, leaver] = guests.map((guest) => room.join({ guest }));
    leaver.leave();
    room.pass(LIMITS.tick);
    room.databaseDown = dies === 'before the end is stored';
    while (room.lifecycle.stage === 'playing') room.pass(1000, 1000);
    if (dies === 'after the result') await room.finish();
    else await (room.databaseDown ? nextTask() : atDeath);
    if (dies.startsWith('before')) assert.deepEqual(await ratingsOf(guests), [1000, 1000], dies);

    alive = false;
    room.restart();
    const back = room.join(idle.visitor);
    await room.finish();
    assert.deepEqual(back.all('result'), [{ rating: 984, change: -16, score: null }], dies);
    assert.deepEqual(await ratingsOf(guests), [984, 1016], dies);
  }
});

test('a finished room waits for its players after a restart, against a rematch and a newcomer', async () => {
  const [room, eager, slower] = begin('duel');
  slower.order({ type: 'resign' });
  await room.finish();
  eager.send('ready', true);
  room.restart();
  assert.equal(room.lifecycle.yieldsTo({ ...eager.visitor, ticket: 'new' }, room.lifecycle.config), false);
  const back = room.join(eager.visitor);
  room.pass(LIMITS.resume - LIMITS.tick);
  assert.equal(back.last('lobby').stage, 'over');
  room.pass(LIMITS.tick);
  assert.equal(back.last('lobby').stage, 'waiting');
});

test('a resumed game that only a spectator has come to lasts as long as a stored one', () => {
  const [room] = begin('conquest');
  room.restart();
  room.join({ watch: true });
  const expired = [0, 1].map((more) => room.lifecycle.hasExpired(room.now + LIMITS.storedRoom + more));
  assert.deepEqual(expired, [false, true]);
});

test('a game that nobody comes back to is rated only if both had left it before the restart', async () => {
  for (const [leavers, ratings] of [
    [1, [1000, 1000]],
    [2, [984, 1016]],
  ]) {
    const guests = await newGuests();
    const [room, ...pages] = begin('conquest', { turnDuration: 5000 }, guests);
    for (const page of pages.slice(0, leavers)) {
      page.leave();
      room.pass(1000);
    }
    room.restart();
    await room.lifecycle.end({ abandoned: true });
    assert.deepEqual(await ratingsOf(guests), ratings);
  }
});

test('a log of other rules, of a newer release or with damage is given up, with its cause in the log', (t) => {
  const logged = t.mock.method(log, 'error', () => {});
  const [{ log: lines }] = begin('conquest');
  const changed = (fields) => [JSON.stringify({ ...JSON.parse(lines[0]), ...fields })];
  for (const [bad, cause] of [
    [changed({ rulesVersion: 0 }), /other rules/],
    [changed({ version: 99 }), /newer release/],
    [[...lines, '[{"type":"upgrade","castle":999,"seat":0}]'], /"upgrade" on turn 0/],
  ]) {
    assert.equal(resume(bad), null);
    assert.match(logged.mock.calls.at(-1).arguments[0].err.message, cause);
  }
});

test('the rooms of version 1 are resumed', () => {
  const samples = JSON.parse(readFileSync(new URL('samples/rooms-1.json', import.meta.url), 'utf8'));
  assert.equal(samples.length, 2);
  for (const { match, ticket, turn, sum, log: lines } of samples) {
    const room = new TestRoom(storage, match);
    room.restart(lines);
    const page = room.join({ ticket });
    const { game } = mirrorOf(page, match);
    assert.deepEqual([page.game.seat, game.turn, checksum(game)], [0, turn, sum]);
  }
});
