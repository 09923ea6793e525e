import assert from 'node:assert/strict';
import { test } from 'node:test';
import { game, join, lobby, member, play } from './session-support.js';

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

test('a lost connection is tried every few seconds for ten minutes with the same ticket and terms', (t) => {
  const { room, connections, told, lose } = play(t, { options: { terms: { neutrals: 3 } } });
  const waits = [];
  for (lose(); room.state.status === 'reconnecting'; lose()) {
    const { length } = connections;
    let waited = 0;
    for (; connections.length === length; waited += 50) t.mock.timers.tick(50);
    waits.push(waited);
  }
  const minutes = waits.reduce((sum, wait) => sum + wait) / 60_000;
  assert.ok(Math.max(...waits) <= 3800 && minutes > 9 && minutes < 11, `${minutes} minutes`);
  assert.ok(new Set(waits.slice(3)).size > 1, 'the waits vary');
  assert.equal(new Set(connections.map(({ request }) => JSON.stringify(request))).size, 1);
  assert.ok(connections.every(({ closed }) => closed?.leaving === false));
  assert.deepEqual(told.errors, ['server-unreachable']);
  assert.deepEqual(told.announced, ['link.connected', 'link.reconnecting', 'link.offline']);
});

test('a page that is back for its seat reports a failure once, and goes on trying', async (t) => {
  const { room, connections, told, receive, lose } = join(t, {
    options: { ticket: 'kept' },
    autostart: true,
  });
  lose();
  await room.started;
  t.mock.timers.tick(250);
  lose();
  assert.deepEqual([room.state.status, told.errors], ['offline', ['server-unreachable']]);
  t.mock.timers.tick(1250);
  receive('lobby', lobby('playing'));
  assert.deepEqual([room.state.status, room.state.error], ['connected', undefined]);
  assert.equal(connections[2].request.ticket, 'kept');
});

test('hurrying replaces the wait, or an attempt that hangs, and leaves a live connection alone', (t) => {
  const { room, connections, lose } = play(t);
  room.hurry();
  assert.equal(connections.length, 1);
  lose();
  room.hurry();
  room.hurry();
  t.mock.timers.tick(60_000);
  assert.deepEqual(
    connections.map(({ closed }) => closed),
    [{ leaving: false }, { leaving: false }, false],
  );
});

test('only the end of a session tells the server that the page has left', (t) => {
  const { room, connections } = play(t);
  room.end();
  assert.deepEqual(connections[0].closed, { leaving: true });
});

test('a ban is final', (t) => {
  const { room, connections, told, lose } = play(t);
  lose('banned');
  t.mock.timers.tick(60_000);
  assert.deepEqual([room.state.status, told.errors, connections.length], ['offline', ['banned'], 1]);
});

test('a game that comes back a few turns earlier plays on in the same store', (t) => {
  const { room, receive, lose } = play(t);
  const { store } = room.state;
  receive('play', [[5]]);
  lose();
  t.mock.timers.tick(250);
  receive('lobby', lobby('playing'));
  receive('game', game('a'));
  receive('play', [[2]]);
  assert.deepEqual([room.state.store === store, store.snapshot$.value.turn], [true, 2]);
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
