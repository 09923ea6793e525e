import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LIMITS } from '../../../src/server/rooms/limits.ts';
import { configOf, TestRoom, useStorage } from './test-room.js';

const storage = await useStorage();
const seatOf = (page) => {
  const { members, you } = page.last('lobby');
  return members[you].seat;
};

/** Two players, of whom only the host is ready, and a ready third who waits for a seat. */
function fullLobby(options) {
  const room = new TestRoom(storage, 'conquest', options);
  return [room, room.join({ ticket: 'founder' }), room.join({ autostart: false }), room.join()];
}

test('a reload in the lobby keeps the seat from a watcher, and the game waits for it', () => {
  const [room, host, friend, watcher] = fullLobby();
  host.drop();
  friend.send('ready', true);
  room.pass(LIMITS.heldSeat - 1000);
  assert.deepEqual([seatOf(watcher), friend.last('lobby').stage], [null, 'waiting']);
  assert.equal(room.join(host.visitor).game.seat, 0);
});

test('a seat goes to the next in line at once on a Leave, and after a while on a drop', () => {
  for (const [how, wait] of [
    ['leave', LIMITS.tick],
    ['drop', LIMITS.heldSeat],
  ]) {
    const [room, host, , watcher] = fullLobby();
    host[how]();
    room.pass(wait);
    assert.equal(seatOf(watcher), 1);
  }
});

test('an empty lobby keeps its options if its last player was cut off, whatever spectators do', () => {
  const room = new TestRoom(storage, 'conquest');
  const keepsAfter = (fields, how) => {
    room.join(fields)[how]();
    room.pass(LIMITS.heldSeat, 1000);
    room.restart();
    return room.lifecycle.keepsOptions;
  };
  const watcher = { watch: true };
  assert.deepEqual(
    [
      keepsAfter(watcher, 'drop'),
      keepsAfter({}, 'drop'),
      keepsAfter(watcher, 'leave'),
      keepsAfter({}, 'leave'),
    ],
    [false, true, true, false],
  );
});

test('a quick match holds no seat, since strangers would wait for it', () => {
  const room = new TestRoom(storage, 'conquest', { quick: true, players: 3 });
  const [gone, other] = [room.join(), room.join()];
  gone.drop();
  room.pass(LIMITS.tick);
  assert.equal(other.last('lobby').members.length, 1);
});

test("an unattended lobby keeps its options against a guest's, but not against its founder's or another game", () => {
  const room = new TestRoom(storage, 'conquest', { neutrals: 3 });
  const { visitor: founder, drop } = room.join({ ticket: 'founder' });
  const stranger = { ...founder, ticket: 'stranger' };
  const [same, other] = [3, 5].map((neutrals) => configOf('conquest', { neutrals }));
  const answers = () => [
    room.lifecycle.yieldsTo(founder, same),
    room.lifecycle.yieldsTo(founder, other),
    room.lifecycle.yieldsTo(stranger, other),
    room.lifecycle.yieldsTo({ ...stranger, match: 'duel' }, configOf('duel')),
  ];
  assert.deepEqual(answers(), [false, false, false, false]);
  drop();
  assert.deepEqual(answers(), [false, true, false, false]);
  room.pass(LIMITS.heldSeat);
  assert.deepEqual(answers(), [false, true, false, true]);
});
