import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createGame } from '../../../../src/engine.ts';
import { createCastleIndex } from '../../../../src/games/conquest/npc/castle-index.ts';
import { Garrison } from '../../../../src/games/conquest/npc/master/battle.ts';
import { createMaster } from '../../../../src/games/conquest/npc/master/index.ts';
import { condense, merge } from '../../../../src/games/conquest/npc/master/waves.ts';
import { fight } from '../../../../src/games/conquest/rules/combat.ts';
import { conquestRules } from '../../../../src/games/conquest/rules/index.ts';
import { RULE_SETS } from '../../../../src/games/conquest/rules/numbers.ts';
import { conquestReader } from '../../../../src/games/conquest/rules/reader.ts';
import { might, total } from '../../../../src/games/conquest/rules/troops.ts';
import { TROOPS } from '../../../../src/games/conquest/rules/types.ts';
import { castle, order, recordEvents, send, troops } from '../rules/support.js';
import { gameOf, ordersOf } from './support.js';

const captures = (events, id) => events.filter(({ type, castle }) => type === 'capture' && castle === id);

for (const [rules, numbers] of Object.entries(RULE_SETS)) {
  test(`the master’s quick battle ends as the rules’ own does (${rules})`, () => {
    const garrisons = fc.record({ spearman: fc.nat(40), knight: fc.nat(12), catapult: fc.nat(6) });
    const battles = fc.tuple(
      garrisons,
      fc.integer({ min: 1, max: 11 }),
      fc.constantFrom(...TROOPS),
      fc.integer({ min: 1, max: 90 }),
    );
    const isAlike = ([defenders, level, troop, count]) => {
      let side = { troops: defenders, wounds: troops() };
      let left = count;
      while (left && total(side.troops)) {
        const size = Math.min(left, numbers.doorRate);
        const battle = fight(numbers, { ...troops(), [troop]: size }, { ...side, level });
        side = battle.garrison;
        left -= size - total(battle.survivors);
      }
      const model = new Garrison(...TROOPS.map((kind) => defenders[kind] * numbers.troops[kind].health));
      const survivors = model.fight(numbers, level, numbers.troops[troop], count);
      assert.deepEqual(
        [survivors, model.health],
        [left, might(numbers, side.troops, 'health') - total(side.wounds)],
      );
    };
    fc.assert(fc.property(battles, isAlike), { seed: 1, numRuns: 400 });
  });

  test(`the master gives only legal orders, and reads no rival’s queue or standing orders (${rules})`, () => {
    const state = conquestRules.create(
      conquestReader.options({ seed: 'legal', rules, dukes: ['human', 'hard', 'hard'] }),
    );
    const world = conquestRules.open(state, () => {});
    const guard = (each) =>
      new Proxy(each, {
        get(_, key) {
          assert.ok(
            each.owner === 0 || !['queue', 'train', 'rally'].includes(key),
            `it read a rival’s ${String(key)}`,
          );
          return each[key];
        },
      });
    const castles = state.castles.map(guard);
    const master = createMaster(
      Object.create(state, { castles: { value: castles } }),
      createCastleIndex(castles),
    );
    const given = new Set();
    while (state.turn < 700 && !world.over) {
      world.advance();
      for (const command of master(0)) given.add(world.apply(command, 0).type);
      for (const seat of [1, 2]) for (const command of world.think(seat)) world.apply(command, seat);
    }
    assert.ok(given.has('send') && given.has('train') && !given.has(undefined));
  });

  test(`the master finishes a game against an idle player, neutrals and all (${rules})`, () => {
    const game = createGame('conquest', { seed: 4, rules, dukes: ['human', 'master'], neutrals: 6 });
    game.step(5000);
    assert.equal(game.snapshot().winner, 1);
  });
}

test('a flood of small waves is condensed to a few, and no troop is lost', () => {
  const kind = RULE_SETS.original.troops.spearman;
  const waves = condense(
    Array.from({ length: 900 }, (_, turns) => ({ turns, owner: 1, kind, count: 2, queued: false })),
  );
  assert.ok(waves.length <= 7);
  assert.equal(
    waves.reduce((sum, { count }) => sum + count, 0),
    1800,
  );
});

test('a troop that leaves the queue is counted before an attack of the same turn', () => {
  const wave = (queued) => ({ turns: 7, queued });
  assert.deepEqual(merge([wave(false)], [wave(true)]), [wave(true), wave(false)]);
});

test('the master holds a castle by training, where its garrison alone would fall', () => {
  const game = gameOf('master', [
    { x: 10, y: 10, owner: 0, gold: 3000, troops: troops(4) },
    { x: 140, y: 10, owner: 1, troops: troops(12) },
  ]);
  const events = recordEvents(game);
  send(game, 1, 0, troops(12));
  game.step(80);
  assert.deepEqual(captures(events, 0), []);
});

test('the master drops a level for spearmen when that saves the castle', () => {
  const game = gameOf('master', [
    { x: 10, y: 10, owner: 0, gold: 1000 },
    { x: 140, y: 10, owner: 1, troops: troops(6) },
  ]);
  order(game, { type: 'upgrade', castle: 0, seat: 0 });
  send(game, 1, 0, troops(6));
  const events = recordEvents(game);
  game.step(80);
  assert.ok(ordersOf(game).some(({ type }) => type === 'cancelAll'));
  assert.deepEqual(captures(events, 0), []);
});

test('the master relieves a castle from its neighbour', () => {
  const game = gameOf('master', [
    { x: 30, y: 10, owner: 0, level: 3 },
    { x: 10, y: 10, owner: 0, troops: troops(60) },
    { x: 140, y: 10, owner: 1, troops: troops(45) },
  ]);
  send(game, 2, 0, troops(45));
  const events = recordEvents(game);
  game.step(80);
  assert.deepEqual(captures(events, 0), []);
});

test('the master takes a castle just after a rival has paid for it', () => {
  const game = gameOf('master', [
    { x: 30, y: 10, owner: 0, troops: troops(20) },
    { x: 140, y: 10, owner: 1, troops: troops(90) },
    { x: 50, y: 10, level: 5, gold: 3000, troops: troops(60) },
  ]);
  send(game, 1, 2, troops(64));
  const events = recordEvents(game);
  game.step(110);
  assert.deepEqual(
    captures(events, 2).map(({ owner }) => owner),
    [1, 0],
  );
});

test('the master takes a safe neutral castle, but not one that a rival next door would take from it', () => {
  const marchesOnNeutral = (rival) => {
    const game = gameOf('master', [
      { x: 10, y: 10, owner: 0, troops: troops(25) },
      { owner: 1, troops: troops(25), ...rival },
      { x: 10, y: 35, level: 5, gold: 3000, troops: troops(10) },
    ]);
    game.step(40);
    return ordersOf(game).some(({ to }) => to === 2);
  };
  assert.deepEqual(
    [
      { x: 140, y: 70 },
      { x: 10, y: 50 },
    ].map(marchesOnNeutral),
    [true, false],
  );
});

test('raids do not keep the master beginning a level and dropping it', () => {
  const game = gameOf(
    'master',
    [
      { x: 10, y: 10, owner: 0, level: 4, gold: 1000, troops: troops(2) },
      { x: 100, y: 30, owner: 1, level: 4 },
    ],
    { rules: 'siege', turn: 300 },
  );
  order(game, { type: 'standing', castle: 1, train: 'knight', seat: 1 });
  for (let turn = 0; turn < 600; turn++) {
    if (castle(game, 1).troops.knight >= 2) send(game, 1, 0, troops(0, 2));
    game.step();
  }
  assert.ok(ordersOf(game).filter(({ type }) => type === 'cancelAll').length <= 1);
});

test('the master waits while a rival could pounce, but not for ever', () => {
  const marchesAt = (turn) => {
    const game = gameOf(
      'master',
      [
        { x: 10, y: 10, owner: 0, troops: troops(25) },
        { x: 10, y: 50, owner: 1, troops: troops(40) },
        { x: 30, y: 10, level: 5, troops: troops(20) },
      ],
      { turn },
    );
    game.step(8);
    return ordersOf(game).some(({ type }) => type === 'send');
  };
  assert.deepEqual([0, 6000].map(marchesAt), [false, true]);
});
