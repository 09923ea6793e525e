import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createGame } from '../../../../src/engine.ts';
import { forecast } from '../../../../src/games/conquest/rules/preview.ts';
import { castle, duel, recordEvents, send, troops } from './support.js';

test('a forecast names the turns on which the first and the last troop arrive', () => {
  const game = duel({ troops: troops(5) }, { troops: troops(0, 1) });
  const seen = forecast(game.snapshot(), [{ from: 0, troops: { spearman: 5 } }], 1);
  const events = recordEvents(game);
  send(game, 0, 1, troops(5));
  game.step(30);
  const turnOf = (kind) => events.find(({ type }) => type === kind).turn;
  assert.deepEqual(seen, {
    firstArrival: turnOf('battle'),
    lastArrival: turnOf('capture'),
    owner: 0,
    garrison: troops(2),
  });
});

test('nothing is forecast when nobody would leave', () => {
  const snapshot = duel({ troops: troops(5) }).snapshot();
  assert.equal(forecast(snapshot, [{ from: 0, troops: {} }], 1), null);
  assert.equal(forecast(snapshot, [{ from: 0, troops: troops(1) }], 0), null);
});

test('a forecast comes true among troops already on the road, and changes nothing', () => {
  const host = fc.tuple(fc.integer({ min: 1, max: 20 }), fc.nat(6), fc.nat(3)).map((each) => troops(...each));
  const hosts = fc.array(host, { minLength: 6, maxLength: 6 });
  const comesTrue = (rules, wait, [garrison, relief, rival, earlier, first, second]) => {
    const rich = troops(40, 12, 6);
    const game = createGame('conquest', {
      rules,
      dukes: ['human', 'human', 'human'],
      castles: [
        { x: 40, y: 40, owner: 1, level: 3, troops: garrison },
        ...[0, 0, 1, 2].map((owner, index) => ({ x: 10 + 20 * index, y: 10, owner, troops: rich })),
      ],
    });
    send(game, 3, 0, relief);
    send(game, 4, 0, rival);
    send(game, 1, 0, earlier);
    game.step(wait);
    const sends = [first, second].map((sent, index) => ({ from: 1 + index, troops: sent }));
    const snapshot = game.snapshot();
    const { owner, garrison: left } = forecast(snapshot, sends, 0);
    assert.deepEqual(snapshot, game.snapshot());
    for (const { from, troops: sent } of sends) send(game, from, 0, sent);
    game.step(120);
    assert.deepEqual([owner, left], [castle(game, 0).owner, castle(game, 0).troops]);
  };
  fc.assert(fc.property(fc.constantFrom('original', 'siege'), fc.nat(20), hosts, comesTrue), { seed: 1 });
});
