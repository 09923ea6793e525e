import assert from 'node:assert/strict';
import { test } from 'node:test';
import { plan } from '../../../../src/games/conquest/npc/planner.ts';
import { createCastleIndex } from '../../../../src/games/conquest/npc/castle-index.ts';
import { ADVISOR } from '../../../../src/games/conquest/npc/traits.ts';
import { total } from '../../../../src/games/conquest/rules/troops.ts';
import { castle, recordEvents, customGame, order, send, troops } from '../rules/support.js';

/** Too strong to attack. As a neutral, it threatens nobody. */
const FORTRESS = troops(0, 0, 500);

function marches(game, traits = ADVISOR) {
  const view = game.snapshot();
  return plan(view, createCastleIndex(view.castles), 0, traits).filter(({ type }) => type === 'send');
}

/** Lets the planner move seat 0's troops, but train none. */
function command(game, turns, traits = ADVISOR) {
  const events = recordEvents(game);
  for (let left = turns; left && !game.over; left--) {
    if (game.turn % traits.pace === 0) for (const march of marches(game, traits)) order(game, march);
    game.step();
  }
  return events;
}

const sentTo = (events, id) =>
  events.filter(({ type, to }) => type === 'send' && to === id).reduce((sum, e) => sum + total(e.troops), 0);

test('the advisor keeps at home what the troops on the road will need, and uses the rest', () => {
  const game = customGame([
    { x: 10, y: 10, owner: 0, troops: troops(30) },
    { x: 90, y: 10, owner: 1, troops: troops(20) },
    { x: 10, y: 30, troops: troops(2) },
  ]);
  send(game, 1, 0, troops(20));
  const events = command(game, 70);
  assert.equal(castle(game, 1).owner, 0);
  assert.ok(!events.some(({ type, previousOwner }) => type === 'capture' && previousOwner === 0));
});

test('the advisor relieves a castle with just enough troops', () => {
  const game = customGame([
    { x: 30, y: 10, owner: 0, troops: troops(4) },
    { x: 10, y: 10, owner: 0, troops: troops(40) },
    { x: 90, y: 10, owner: 1, troops: troops(15, 0, 100) },
  ]);
  send(game, 2, 0, troops(15));
  const [relief] = marches(game, { ...ADVISOR, reserve: Infinity });
  assert.deepEqual([relief.from, relief.to], [1, 0]);
  assert.ok(total({ ...troops(), ...relief.troops }) <= 14);
  order(game, relief);
  game.step(60);
  assert.equal(castle(game, 0).owner, 0);
});

test('the advisor times attacks from a far and a near castle to land together', () => {
  const game = customGame([
    { x: 5, y: 10, door: 'east', owner: 0, troops: troops(30) },
    { x: 110, y: 10, door: 'west', owner: 0, troops: troops(30) },
    { x: 90, y: 10, owner: 1, troops: troops(30) },
    { x: 150, y: 70, troops: FORTRESS },
  ]);
  const landings = new Map();
  for (let looks = 0; looks < 15; looks++) {
    command(game, ADVISOR.pace, { ...ADVISOR, guard: 0, reserve: Infinity });
    for (const { from, to, nextArrival } of game.snapshot().armies) {
      if (to === 2 && !landings.has(from)) landings.set(from, nextArrival);
    }
  }
  assert.equal(landings.size, 2);
  assert.ok(Math.abs(landings.get(0) - landings.get(1)) <= ADVISOR.pace);
  game.step(20);
  assert.equal(castle(game, 2).owner, 0);
});

test('the advisor takes a castle just after a rival’s attack has weakened it', () => {
  const game = customGame([
    { x: 30, y: 10, owner: 0, troops: troops(16) },
    { x: 120, y: 10, owner: 1, troops: troops(42, 0, 200) },
    { x: 50, y: 10, troops: troops(40) },
  ]);
  send(game, 1, 2, troops(42));
  const events = command(game, 80, { ...ADVISOR, guard: 0, margin: 0 });
  const [theirs, ours] = events.filter(({ type, castle: id }) => type === 'capture' && id === 2);
  assert.deepEqual([theirs.owner, ours.owner], [1, 0]);
  assert.ok(ours.turn - theirs.turn <= 5);
});

test('the advisor moves reserves from the rear to the front', () => {
  const game = customGame([
    { x: 10, y: 10, door: 'east', owner: 0, troops: troops(12) },
    { x: 50, y: 10, door: 'east', owner: 0 },
    { x: 90, y: 10, troops: FORTRESS },
    ...[30, 50, 70].map((y) => ({ x: 95, y, troops: FORTRESS })),
  ]);
  assert.equal(sentTo(command(game, 40), 1), 12);
  assert.deepEqual(castle(game, 1).troops, troops(12));
});

test('the advisor finishes a won game', () => {
  const game = customGame([
    { x: 10, y: 10, owner: 0, troops: troops(60, 10) },
    { x: 140, y: 10, owner: 1, troops: troops(8) },
    { x: 10, y: 80, owner: 1, troops: troops(0, 2) },
  ]);
  command(game, 400);
  assert.equal(game.snapshot().winner, 0);
});

test('the planner does not read a rival’s queue', () => {
  const game = customGame([
    { x: 10, y: 10, owner: 0, troops: troops(30) },
    { x: 40, y: 10, owner: 1, gold: 5000, troops: troops(3) },
  ]);
  const view = game.snapshot();
  Object.defineProperty(view.castles[1], 'queue', { get: () => assert.fail('peeked') });
  assert.ok(plan(view, createCastleIndex(view.castles), 0, ADVISOR).some(({ to }) => to === 1));
});

test('the advisor strikes at a rival’s empty home, though many neutrals are nearer', () => {
  const game = customGame([
    { x: 10, y: 10, owner: 0, troops: troops(8) },
    { x: 90, y: 10, owner: 1 },
    ...[10, 22, 34, 46, 58].map((x) => ({ x, y: 30, troops: FORTRESS })),
  ]);
  command(game, 60);
  assert.equal(castle(game, 1).owner, 0);
});

test('the advisor leads a doomed garrison out to take another castle', () => {
  const game = customGame([
    { x: 10, y: 10, owner: 0, troops: troops(12) },
    { x: 90, y: 10, owner: 1, troops: troops(60) },
    { x: 10, y: 30, troops: troops(2) },
  ]);
  send(game, 1, 0, troops(60));
  assert.ok(marches(game).some(({ to }) => to !== 0));
});
