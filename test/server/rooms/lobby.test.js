import assert from 'node:assert/strict';
import { test } from 'node:test';
import { conquestRules } from '../../../src/games/conquest/rules/index.ts';
import { log } from '../../../src/server/log.ts';
import { LIMITS } from '../../../src/server/rooms/limits.ts';
import { newGuest } from '../support.js';
import { homeOf, mirrorOf, ordersOf, turnsOf } from './support.js';
import { useServer } from './test-server.js';

const server = await useServer();
const { join, startGame } = server;
const roomsOf = (pages) => new Set(pages.map(({ room }) => room.roomId)).size;
const FAST = { turnDuration: 20 };

test('requests for one name at the same instant join one room, whatever their case and spaces', async () => {
  const pages = await Promise.all(
    ['Great Hall', ' great  hall\u2060 ', 'GREAT HALL'].map((room) => join({ room })),
  );
  assert.equal(roomsOf(pages), 1);
  await pages[0].until(({ lobby }) => lobby.members.length === 3);
  assert.deepEqual(
    pages[0].lobby.members.map(({ seat }) => seat),
    [0, 1, null],
  );
});

test('a game begins once its players are all in and ready, with the options of its creator and NPCs in spare seats', async () => {
  const first = await join({ room: 'ready', name: 'Red', terms: { seats: 4, difficulty: 'easy' } });
  first.send('ready', true);
  const second = await join({ room: 'ready', name: 'Blue', terms: { seats: 2 } });
  await second.until(({ lobby }) => lobby.members[0].ready);
  assert.equal(second.lobby.stage, 'waiting');
  second.send('ready', true);
  const { dukes } = JSON.parse((await second.until(() => second.game)).state);
  assert.deepEqual(
    dukes.map(({ controller, name }) => (controller === 'human' ? name : controller)),
    ['Red', 'Blue', 'easy', 'easy'],
  );
});

test('with autostart, eight people begin when the eighth comes', async () => {
  const pages = await startGame({ terms: { players: 8 } }, Array(8).fill({}));
  assert.deepEqual(
    pages.map(({ game }) => game.seat),
    [0, 1, 2, 3, 4, 5, 6, 7],
  );
});

test('a seat that is given up in the lobby goes to the next in line', async () => {
  const [first, , third] = [
    await join({ room: 'line' }),
    await join({ room: 'line' }),
    await join({ room: 'line' }),
  ];
  first.send('watch', true);
  await third.until(({ lobby }) => lobby.members[lobby.you].seat === 1);
  first.send('watch', false);
  assert.deepEqual(await first.next('refused'), { reason: 'room-full' });
});

test('a lobby that its host dropped from keeps its options, until someone leaves it empty on purpose', async () => {
  const [bystander] = await startGame({ terms: { turnDuration: 1000 } });
  const host = await join({ room: 'link', terms: { neutrals: 3 } });
  host.room.connection.transport.ws.terminate();
  await bystander.until(() => turnsOf(bystander) > LIMITS.heldSeat / 1000 + 20);
  const friend = await join({ room: 'link', terms: { neutrals: 5 } });
  assert.notEqual(friend.room.roomId, host.room.roomId);
  assert.deepEqual([friend.lobby.terms.neutrals, friend.lobby.members.length], [3, 1]);
  await friend.leave();
  await bystander.next('play');
  assert.equal((await join({ room: 'link', terms: { neutrals: 5 } })).lobby.terms.neutrals, 5);
});

test("quick match pairs those who want the same game and number, with the server's options", async () => {
  const quick = (match, players) => join({ room: null, match, terms: { players, turnDuration: 10 } });
  const [trio, duelist, ...pairs] = await Promise.all([
    quick('conquest', 3),
    quick('duel', 2),
    ...Array.from({ length: 6 }, () => quick('conquest', 2)),
  ]);
  for (const page of pairs) assert.equal((await page.until(() => page.game)).pace, 200);
  assert.deepEqual([roomsOf(pairs), roomsOf([trio, duelist, ...pairs])], [3, 5]);
  assert.deepEqual([trio.lobby.stage, duelist.lobby.stage], ['waiting', 'waiting']);
  await pairs[0].leave();
  const back = await join({ ...pairs[0].request, room: pairs[0].lobby.room });
  assert.equal((await back.until(() => back.game)).seat, pairs[0].game.seat);
});

test('a room of defense accepts a request for either match, and refuses one for conquest', async () => {
  await join({ room: 'siege', match: 'duel' });
  assert.equal((await join({ room: 'siege', match: 'coop' })).lobby.match, 'duel');
  await assert.rejects(join({ room: 'siege' }), { message: 'other-game' });
});

test('a name is trimmed, cut short and rid of invisible characters, and otherwise left as text', async () => {
  const nameOf = async (fields) => (await join(fields)).lobby.members[0].name;
  assert.equal(await nameOf({ name: ' <b>Red\u0000\u202e\nDuke</b> ' }), '<b>Red Duke</b>');
  assert.equal(await nameOf({ name: '𝔸'.repeat(100) }), '𝔸'.repeat(32));
  for (const name of ['\u0007', '\u3164']) assert.equal(await nameOf({ name }), 'Guest 1');
  assert.equal(await nameOf({ token: (await newGuest(server, 'Blue')).token }), 'Blue');
});

for (const match of ['conquest', 'coop', 'duel']) {
  test(`players of ${match} and a late spectator all mirror the server's game`, async () => {
    const pages = await startGame({ match, terms: { ...FAST, seats: 3 } });
    for (const page of pages) {
      const order = match === 'conquest' ? { type: 'standing', castle: homeOf(page), train: 'knight' } : null;
      assert.deepEqual(await page.order(order ?? { type: 'startWave' }), { ok: true });
      assert.equal(ordersOf(page, page.game.seat).length, 1, 'the order comes before its verdict');
    }
    await pages[0].until(turnsOf);
    const late = await join({ match, room: pages[0].request.room });
    for (const page of [...pages, late]) {
      await page.until(({ heard }) => heard.play.some((batch) => batch.length === 2));
      assert.ok(mirrorOf(page, match).sums > 0);
    }
    assert.equal(late.game.seat, null);
    await Promise.all([...pages, late].map((page) => page.leave()));
  });
}

test('a resync sends the game as it stands, and play goes on from there', async () => {
  const [page] = await startGame({ terms: FAST });
  await page.until(turnsOf);
  page.send('resync', null);
  assert.ok(JSON.parse((await page.next('game')).state).turn > 0);
  await page.until(() => mirrorOf(page).sums);
});

test('a dead connection is noticed, the advisor plays on, and the ticket leads back to the seat', async () => {
  const [stayer, dropper] = await startGame();
  const { ws } = dropper.room.connection.transport;
  ws.pause();
  await stayer.until(({ lobby }) => !lobby.members[1].present && ordersOf(stayer, 1).length);
  ws.terminate();
  const back = await join(dropper.request);
  assert.equal((await back.until(() => back.game)).seat, 1);
  await stayer.until(({ lobby }) => lobby.members[1].present);
});

test('a second connection with the same ticket replaces the first', async () => {
  const [first] = await startGame();
  const second = await join(first.request);
  await first.until(() => first.closed);
  assert.deepEqual(first.heard.refused, [{ reason: 'replaced' }]);
  assert.deepEqual(await second.order({ type: 'cancelAll', castle: homeOf(first) }), {
    ok: false,
    reason: 'nothing-to-cancel',
  });
  assert.ok(second.lobby.members[0].present);
});

test('two tabs of one guest get two seats, and only that guest takes an absent one back', async () => {
  const [{ token }, stranger] = [await newGuest(server), await newGuest(server)];
  const [first, second] = await startGame({ token });
  const seatFor = async (token) => {
    const { lobby } = await join({ room: first.request.room, token });
    return lobby.members[lobby.you].seat;
  };
  assert.equal(await seatFor(token), null);
  await second.leave();
  assert.deepEqual(
    [await seatFor(stranger.token), await seatFor(null), await seatFor(token)],
    [null, null, 1],
  );
});

test('a rated game is played out, ranked, and played again', async () => {
  const guests = [await newGuest(server, 'Idle'), await newGuest(server, 'Away')];
  const terms = { seed: 'short', gridWidth: 40, gridHeight: 40, neutrals: 0, turnDuration: 10 };
  const [idle, away] = await startGame(
    { terms },
    guests.map(({ token }) => ({ token })),
  );
  await away.leave();
  assert.deepEqual(await idle.next('result'), { rating: 984, change: -16, score: null });
  const { conquest } = await (await fetch(`${server.http}/leaderboard`)).json();
  assert.deepEqual(conquest[0], { rank: 1, name: 'Away', score: 1016 });
  for (const page of [await join(away.request), idle]) page.send('ready', true);
  assert.equal((await idle.next('game')).round, 2);
});

test('a member may change name in the lobby, but not to nothing, nor once the game has begun', async () => {
  const page = await join({ room: 'renaming', name: 'Red', autostart: true });
  page.send('name', ' \u202e ');
  page.send('name', '  Odo\n the Red');
  await page.until(({ lobby }) => lobby.members[0].name === 'Odo the Red');
  await join({ room: 'renaming', autostart: true });
  await page.until(() => page.game);
  page.send('name', 'Late');
  await page.until(() => page.heard.refused.length === 2);
  assert.deepEqual(page.heard.refused, [{ reason: 'bad-message' }, { reason: 'not-playing' }]);
});

test('an exception closes the room that it was thrown in, and no other', async (t) => {
  const logged = t.mock.method(log, 'error', () => {});
  const { open } = conquestRules;
  t.mock.method(conquestRules, 'open', (state, emit) => {
    const world = open(state, emit);
    if (state.seed === 'broken') world.advance = () => JSON.parse('a bug');
    return world;
  });
  const [sound] = await startGame();
  const [broken] = await startGame({ terms: { seed: 'broken' } });
  await broken.until(() => broken.closed);
  assert.deepEqual(broken.heard.refused, [{ reason: 'room-closed' }]);
  await sound.next('play');
  assert.match(logged.mock.calls[0].arguments[1], /broke, and was closed/);
  assert.equal((await join({ room: broken.request.room })).lobby.stage, 'waiting');
});
