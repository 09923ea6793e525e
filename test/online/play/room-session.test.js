import assert from 'node:assert/strict';
import { test } from 'node:test';
import { of } from 'rxjs';
import { createGame } from '../../../src/engine.ts';
import { GAMES } from '../../../src/games/headless.ts';
import { roomError } from '../../../src/online/play/room-error.ts';
import { RoomSession } from '../../../src/online/play/room-session.ts';

const member = (name, seat, fields) => ({ name, seat, ready: false, present: true, rating: null, ...fields });

function lobby(stage, fields) {
  const members = [member('Maud', 0), member('Odo', 1)];
  return { room: 'ford', match: 'conquest', quick: false, stage, terms: {}, members, you: 0, ...fields };
}

function game(seed, fields) {
  const { state } = JSON.parse(createGame('conquest', { seed, dukes: ['human', 'human'] }).serialize());
  return { round: 1, seat: 0, pace: 200, state: JSON.stringify(state), ...fields };
}

/** A session whose server is the test. `told` gathers what the player and the host page are told. */
function join(t, { options, autostart = false } = {}) {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const told = { announced: [], notes: [], errors: [] };
  const tag = {
    settings: { get: (name) => ({ server: 'ws://realm.test', autostart })[name] },
    visible$: of(false),
    t: (key) => key,
    number: String,
    announce: (text) => told.announced.push(text),
    notify: (text) => told.notes.push(text),
    emit: (_type, { code }) => told.errors.push(code),
  };
  const connections = [];
  const connect = (request, listener) => {
    const connection = {
      request,
      listener,
      closed: false,
      send() {},
      close: () => (connection.closed = true),
    };
    connections.push(connection);
    return connection;
  };
  const joinOptions = { match: 'conquest', room: 'ford', watch: false, ...options };
  const room = new RoomSession(tag, GAMES.conquest.rules, joinOptions, connect);
  const receive = (...message) => connections.at(-1).listener.onMessage(message);
  const lose = (reason = '') => connections.at(-1).listener.onLost(roomError(reason, 'ws://realm.test'));
  return { room, connections, told, receive, lose };
}

function play(t, settings) {
  const joined = join(t, settings);
  joined.receive('lobby', lobby('playing'));
  joined.receive('game', game('a'));
  return joined;
}

test('a first attempt that fails is reported, and repeated only when the player asks', async (t) => {
  const { room, connections, told, lose } = join(t, { autostart: true });
  lose();
  await room.started;
  t.mock.timers.tick(60_000);
  assert.deepEqual(
    [room.state.status, told.errors, connections.length],
    ['offline', ['server-unreachable'], 1],
  );
  room.retry();
  assert.deepEqual([room.state.status, room.state.error, connections.length], ['connecting', undefined, 2]);
});

test('a lost connection is tried eleven times with the same ticket, and then the player is asked', (t) => {
  const { room, connections, told, lose } = play(t);
  for (let attempt = 0; attempt < 11; attempt++) {
    lose();
    assert.equal(room.state.status, 'reconnecting');
    t.mock.timers.tick(12_500);
  }
  lose();
  assert.deepEqual([connections.length, told.errors], [12, ['server-unreachable']]);
  assert.equal(new Set(connections.map(({ request }) => request.ticket)).size, 1);
  assert.ok(connections.every(({ closed }) => closed));
  assert.deepEqual(told.announced, ['link.connected', 'link.reconnecting', 'link.offline']);
});

test('reconnecting carries on with the same store, and never asks to begin a game', (t) => {
  const { room, connections, receive, lose } = play(t, { autostart: true });
  const { store } = room.state;
  lose();
  assert.equal(store.running$.value, false);
  t.mock.timers.tick(250);
  receive('lobby', lobby('playing'));
  receive('game', game('a'));
  assert.equal(room.state.store, store);
  assert.deepEqual([store.running$.value, store.names], [true, ['Maud', 'Odo']]);
  assert.deepEqual(
    connections.map(({ request }) => request.autostart),
    [true, false],
  );
});

test('a room that is waiting for players in place of the game that was under way is lost', (t) => {
  const { room, told, receive } = play(t);
  receive('lobby', lobby('waiting'));
  assert.deepEqual([told.errors, room.state.options.underWay], [['room-lost'], undefined]);
});

test('a room where others play another game is lost too', (t) => {
  const { told, receive } = play(t);
  receive('game', game('b', { seat: null }));
  assert.deepEqual(told.errors, ['room-lost']);
});

test('a rematch gets a new store, and one that lacks players goes back to the lobby', (t) => {
  const { room, receive } = play(t);
  const first = room.state.store;
  receive('lobby', lobby('over'));
  receive('result', { rating: 1016, change: 16, score: null });
  receive('game', game('b', { round: 2 }));
  assert.notEqual(room.state.store, first);
  assert.deepEqual([room.state.result, room.isPlaying], [undefined, true]);
  receive('lobby', lobby('over'));
  receive('lobby', lobby('waiting'));
  assert.deepEqual([room.state.store, room.state.status], [undefined, 'connected']);
});

test('a rating that comes while the game goes on is kept, and told once', (t) => {
  const { room, told, receive } = play(t);
  const result = { rating: 1016, change: 16, score: null };
  receive('result', result);
  receive('result', result);
  assert.deepEqual([room.state.result, told.notes], [result, ['room.rating']]);
});

test('a countdown ends with the game', (t) => {
  const { room, receive } = play(t);
  receive('countdown', 20);
  receive('lobby', lobby('playing'));
  assert.equal(room.state.countdown, 20);
  receive('lobby', lobby('over'));
  assert.equal(room.state.countdown, null);
});

test('a quick match leads back to its own room only once it has begun', (t) => {
  const { room, receive } = join(t, { options: { room: null } });
  receive('lobby', lobby('waiting', { quick: true }));
  assert.equal(room.state.options.room, null);
  receive('lobby', lobby('playing', { quick: true }));
  assert.equal(room.state.options.room, 'ford');
});

test('a seat that another tab has taken is not fought over, while a lesser refusal is only noted', (t) => {
  const { room, connections, told, receive } = play(t);
  receive('refused', { reason: 'too-fast' });
  assert.deepEqual([room.state.status, told.notes], ['connected', ['refused.too-fast']]);
  receive('refused', { reason: 'replaced' });
  t.mock.timers.tick(60_000);
  assert.deepEqual([room.state.status, told.errors, connections.length], ['offline', ['replaced'], 1]);
});

test('a room that refuses the page is not announced as offline', (t) => {
  const { told, lose } = join(t);
  lose('other-game');
  assert.deepEqual([told.errors, told.announced], [['other-game'], []]);
});

test('the player is told who goes away and who comes back', (t) => {
  const { told, receive } = play(t);
  receive('lobby', lobby('playing', { members: [member('Maud', 0), member('Odo', 1, { present: false })] }));
  receive('lobby', lobby('playing'));
  assert.deepEqual(told.notes, ['room.gone', 'room.back']);
});

test('a session that has ended does not reconnect', (t) => {
  const { room, connections, lose } = play(t);
  lose();
  room.end();
  t.mock.timers.tick(60_000);
  assert.equal(connections.length, 1);
});
