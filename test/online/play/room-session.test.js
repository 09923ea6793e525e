import assert from 'node:assert/strict';
import { test } from 'node:test';
import { of } from 'rxjs';
import { createGame } from '../../../src/engine.ts';
import { conquestHosting } from '../../../src/games/conquest/hosting.ts';
import { advisedMembers, roomChanges } from '../../../src/online/play/advised-members.ts';
import { isGainWithoutVictory } from '../../../src/online/play/result-text.ts';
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

/** Two people and a computer duke, in a game that takes resignations. */
function gameOfThree() {
  const { state } = JSON.parse(
    createGame('conquest', { seed: 'a', dukes: ['human', 'human', 'easy'] }).serialize(),
  );
  return game('a', { state: JSON.stringify({ ...state, isMatch: true }) });
}

const ODO_AWAY = { members: [member('Maud', 0), member('Odo', 1, { present: false })] };
const resignation = (seat) => [[{ type: 'resign', seat }]];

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
      close: (manner) => (connection.closed = manner),
    };
    connections.push(connection);
    return connection;
  };
  const joinOptions = { match: 'conquest', room: 'ford', watch: false, ...options };
  const room = new RoomSession(tag, conquestHosting.matches[0].rules, joinOptions, connect);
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

function playWithComputer(t) {
  const joined = join(t);
  joined.receive('lobby', lobby('playing'));
  joined.receive('game', gameOfThree());
  return joined;
}

test('the advisor is not said to take over a duke who is out', (t) => {
  const { room, told, receive } = playWithComputer(t);
  receive('play', resignation(1));
  receive('lobby', lobby('playing', ODO_AWAY));
  assert.deepEqual([told.notes, advisedMembers(room)], [['room.departed'], []]);
});

test('the advisor is said to play a seat only until that duke is out', (t) => {
  const { room, receive } = playWithComputer(t);
  receive('lobby', lobby('playing', ODO_AWAY));
  const shown = [];
  roomChanges(room).subscribe(() => shown.push(advisedMembers(room).map(({ name }) => name)));
  receive('play', [[3]]);
  receive('play', resignation(1));
  assert.deepEqual(shown, [['Odo'], []]);
});

for (const [second, outcome, needsReason] of [
  [0, 'lost', true],
  [2, 'won', false],
])
  test(`a rating that rose in a game that was then ${outcome} ${needsReason ? 'needs a' : 'needs no'} reason`, (t) => {
    const { room, receive } = playWithComputer(t);
    for (const seat of [1, second]) receive('play', resignation(seat));
    const { game: ended } = room.state.store;
    assert.equal(ended.snapshot().outcome, outcome);
    assert.equal(isGainWithoutVictory(ended, { change: 16 }), needsReason);
    assert.equal(isGainWithoutVictory(ended, { change: -16 }), false);
  });

test('a replay has only the turns played since the whole game last came', (t) => {
  const { room, receive } = play(t);
  const { game: mirror } = room.state.store;
  const recorded = [mirror.recordedTurns];
  receive('play', [[3]]);
  recorded.push(mirror.recordedTurns);
  receive('game', game('a', { state: JSON.stringify(JSON.parse(mirror.serialize()).state) }));
  assert.deepEqual([...recorded, mirror.recordedTurns, mirror.turn], [0, 3, 0, 3]);
});

test('a session that has ended does not reconnect', (t) => {
  const { room, connections, lose } = play(t);
  lose();
  room.end();
  t.mock.timers.tick(60_000);
  assert.equal(connections.length, 1);
});
