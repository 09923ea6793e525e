import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createGame, exportReplay } from '../../../src/engine.ts';
import { LIMITS } from '../../../src/server/api-limits.ts';
import { fingerprintsOf, isNearCopy } from '../../../src/server/scores/fingerprints.ts';
import { issueSeed, seedOwner } from '../../../src/server/scores/seeds.ts';
import { verify } from '../../../src/server/scores/verify.ts';
import { PEOPLE, playGameAs } from '../../bench/people.js';
import { idleEndless } from './games.js';

const areAlike = (one, other) => isNearCopy(fingerprintsOf(one), fingerprintsOf(other));
const check = (game, guestId) =>
  verify({ board: 'endless', replay: exportReplay(game), guestId, sentAt: 0 }, LIMITS);

test('a game of any length with one order changed, added, dropped or moved is a near copy', () => {
  const order = fc.record({ type: fc.constant('build'), x: fc.nat(500) });
  const orders = fc.array(order, { minLength: 1, maxLength: 400, size: 'max' });
  fc.assert(
    fc.property(orders, order, fc.nat(), fc.nat(), (game, other, from, to) => {
      const index = from % game.length;
      const dropped = game.toSpliced(index, 1);
      const moved = dropped.toSpliced(to % game.length, 0, game[index]);
      const copies = [game.with(index, other), game.toSpliced(index, 0, other), dropped, moved];
      return copies.every((copy) => areAlike(game, copy));
    }),
    { numRuns: 30 },
  );
});

test('games that share an opening and then part are not near copies', () => {
  const orders = (type, length) => Array.from({ length }, (_, x) => ({ type, x }));
  for (const [opening, rest] of [
    [16, 2],
    [40, 10],
    [200, 100],
  ]) {
    const game = (type) => [...orders('build', opening), ...orders(type, rest)];
    assert.equal(areAlike(game('rally'), game('cast')), false);
  }
});

test('modelled people on one daily map are not taken for each other', () => {
  const games = ['a', 'b', 'c', 'd'].map((luck) => {
    const game = createGame('conquest', { seed: 'daily-2026-01-03' });
    playGameAs(PEOPLE.keen, game, luck);
    return JSON.parse(exportReplay(game)).commands.flatMap(([, order]) => (order.seat ? [] : order));
  });
  for (const one of games) for (const other of games) assert.equal(areAlike(one, other), one === other);
});

test('fingerprints and seeds of this release are still recognised', () => {
  assert.deepEqual(fingerprintsOf([{ type: 'startWave', seat: 0 }]), ['138fe2d4']);
  assert.equal(seedOwner('issued-b5cc9c5a7a1a-0b1ac46289f359e5', 'endless', 'aude'), 'guest');
});

test('an issued seed is new each time, and ranks only for its guest', () => {
  const seed = issueSeed('endless', 'aude');
  assert.notEqual(issueSeed('endless', 'aude'), seed);
  const game = idleEndless({ seed });
  assert.equal(check(game, 'aude').sample, undefined);
  assert.throws(() => check(game, 'raoul'), { reason: 'not-your-seed' });
});
