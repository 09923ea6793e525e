import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LIMITS } from '../../../src/server/rooms/limits.ts';
import { homeOf, mirrorOf, ordersOf, turnsOf } from './support.js';
import { TestRoom, useStorage } from './test-room.js';

const storage = await useStorage();
const { countdown, longestWait, advisorAfter, lastCall } = LIMITS.readyCheck;
const CALL = { type: 'startWave' };

function begin(match, options) {
  const room = new TestRoom(storage, match, options);
  return [room, room.join(), room.join()];
}

test('late ticks do not add up: the turns played are the time passed over the pace', () => {
  const [room, page] = begin('conquest');
  room.pass(73 * 1000, 73);
  assert.equal(turnsOf(page), 365);
});

test('a short stall is made up for, and a long one only in part', () => {
  const [room, page] = begin('conquest');
  room.pass(1000, 1000);
  assert.equal(turnsOf(page), 5);
  room.pass(60_000, 60_000);
  assert.equal(turnsOf(page), 5 + LIMITS.catchUp / 200 + 1);
});

test('a room that is out of time plays one turn in a tick, and catches up in later ones', () => {
  const [room, page] = begin('conquest');
  room.now = 1000;
  room.lifecycle.tick(room.now, () => false);
  assert.equal(turnsOf(page), 1);
  room.pass(200);
  assert.equal(turnsOf(page), 6);
});

test('quick turns are sent in batches, with a checksum every few seconds', () => {
  const [room, first, second] = begin('coop');
  for (const page of [first, second]) page.order(CALL);
  const before = first.all('play').length;
  room.pass(7000);
  assert.equal(turnsOf(first), 140);
  assert.equal(first.all('play').length - before, 70);
  assert.equal(mirrorOf(first, 'coop').sums, 2);
});

test('nothing is sent while the game waits and nobody gives an order', () => {
  const [room, page] = begin('coop');
  const { length } = page.log;
  room.pass(60_000);
  assert.equal(page.log.length, length);
});

test('traffic does not grow with the troops on the march', () => {
  function march(count) {
    const [room, page] = begin('conquest', {
      turnDuration: 10,
      neutrals: 0,
      gridWidth: 400,
      gridHeight: 400,
    });
    const from = homeOf(page);
    page.order({ type: 'standing', castle: from, train: 'spearman' });
    room.pass(60_000, 100);
    const to = JSON.parse(page.game.state).castles.find(({ id }) => id !== from).id;
    const { length } = page.log;
    assert.deepEqual(page.order({ type: 'send', from, to, troops: { spearman: count } }), { ok: true });
    room.pass(1000);
    const { marching } = mirrorOf(page).game.snapshot().armies[0];
    return { marching: marching.spearman, bytes: JSON.stringify(page.log.slice(length)).length };
  }
  const [few, many] = [march(2), march(200)];
  assert.deepEqual([few.marching, many.marching], [2, 200]);
  assert.ok(many.bytes <= few.bytes + 4, `${many.bytes} bytes against ${few.bytes}`);
});

test('once one player has called the wave, the server calls it for the rest after a countdown', () => {
  const [room, eager, slow] = begin('duel');
  eager.order(CALL);
  room.pass(countdown - 1000);
  assert.equal(turnsOf(slow), 0);
  assert.deepEqual(slow.all('countdown').slice(0, 2), [30, 29]);
  room.pass(2000);
  assert.deepEqual(ordersOf(slow, 1), [{ ...CALL, seat: 1 }]);
  assert.ok(turnsOf(slow) > 0);
  assert.equal(slow.last('countdown'), null);
});

test('a countdown ends with the game', () => {
  const [room, first, second] = begin('duel');
  first.order(CALL);
  room.pass(1000);
  assert.ok(first.last('countdown') > 0);
  second.order({ type: 'resign' });
  room.pass(LIMITS.tick);
  assert.equal(first.last('countdown'), null);
});

test('a building phase that nobody ends is ended by the server', () => {
  const [room, page] = begin('coop');
  room.pass(longestWait + countdown + 2000, 500);
  assert.ok(turnsOf(page) > 0);
});

const typesOf = (page, seat) => ordersOf(page, seat).map(({ type }) => type);

for (const match of ['coop', 'duel']) {
  test(`in ${match} the advisor leaves an empty seat alone until the wave is called, then builds and calls`, () => {
    const [room, present, absent] = begin(match);
    absent.leave();
    room.pass(countdown + 10_000);
    assert.deepEqual([typesOf(present, 1), present.all('countdown')], [[], []]);
    present.order(CALL);
    room.pass(5000);
    assert.ok(typesOf(present, 1).includes('build'));
    assert.ok(turnsOf(present) > 0);
  });
}

test('a reload during the countdown costs no gold, and a longer absence holds nobody up', () => {
  const [room, present, absent] = begin('duel');
  present.order(CALL);
  absent.leave();
  room.pass(advisorAfter.waiting - 1000);
  assert.deepEqual(typesOf(present, 1), []);
  room.pass(6000);
  assert.ok(typesOf(present, 1).includes('build'));
  assert.ok(turnsOf(present) > 0);
});

test('a reload costs no gold in the last seconds of the countdown, or across its end', () => {
  for (const left of [lastCall + 2000, lastCall - 1000, 1000]) {
    const [room, present, absent] = begin('duel');
    present.order(CALL);
    room.pass(countdown - left);
    absent.leave();
    room.pass(advisorAfter.soonest - 1000);
    assert.deepEqual(typesOf(present, 1), ['startWave'], `with ${left} ms left`);
  }
});

test('as the countdown runs out, the advisor builds for one who has been away for longer than a reload', () => {
  const [room, present, absent] = begin('duel');
  present.order(CALL);
  room.pass(countdown - advisorAfter.soonest - 3000);
  absent.leave();
  room.pass(advisorAfter.soonest + 2000);
  assert.ok(typesOf(present, 1).includes('build'));
});

test('in battle the advisor spends nothing until a reload would be over', () => {
  const [room, present, absent] = begin('duel');
  for (const page of [present, absent]) page.order(CALL);
  absent.leave();
  room.pass(advisorAfter.soonest - 1000);
  assert.deepEqual(typesOf(present, 1), ['startWave']);
  room.pass(3000);
  assert.ok(typesOf(present, 1).includes('build'));
});

test('the advisor plays a conquest seat from the moment it is left, and only until its player is back', () => {
  const [room, stayer, leaver] = begin('conquest');
  room.pass(20_000);
  assert.deepEqual(ordersOf(stayer, 1), []);
  leaver.leave();
  room.pass(1000);
  assert.notDeepEqual(ordersOf(stayer, 1), []);
  const back = room.join(leaver.visitor);
  room.pass(20_000);
  assert.deepEqual(ordersOf(back, 1), []);
  assert.deepEqual(mirrorOf(back).game.snapshot(), mirrorOf(stayer).game.snapshot());
});

for (const match of ['conquest', 'coop', 'duel']) {
  test(`a mirror of ${match} matches the checksums from the first turn to the last`, async () => {
    const [room, idle, absent] = begin(match, {
      seats: 3,
      neutrals: 3,
      difficulty: 'hard',
      turnDuration: 50,
    });
    idle.order(CALL);
    room.pass(1000);
    if (match !== 'coop') absent.leave();
    room.pass(5000);
    const late = room.join({ watch: true });
    await room.finish();
    const [early, joined] = [mirrorOf(idle, match), mirrorOf(late, match)];
    assert.ok(joined.sums > 2);
    assert.equal(idle.last('play').length, 2);
    assert.deepEqual(joined.game.snapshot(), early.game.snapshot());
  });
}
