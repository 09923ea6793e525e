import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { duel, troops } from './support.js';

const sending = (sent, to = 1) => ({ type: 'send', from: 0, to, troops: sent });
const REFUSALS = {
  'bad-command': [null, 'train', [], sending(undefined), sending([1])],
  'unknown-command': [{}, { type: 'constructor', castle: 0 }],
  'unknown-seat': [2, -1, '0', null].map((seat) => ({ type: 'upgrade', castle: 0, seat })),
  'unknown-castle': [
    ...[9, '0', 0.5, 'length'].map((castle) => ({ type: 'upgrade', castle })),
    sending(troops(1), 9),
  ],
  'not-your-castle': [1, 2].map((castle) => ({ type: 'train', castle, troop: 'spearman' })),
  'unknown-troop': [{ type: 'train', castle: 0, troop: 'level' }, sending({ spearman: 1, dragon: 1 })],
  'not-enough-gold': [
    { type: 'train', castle: 0, troop: 'knight' },
    { type: 'upgrade', castle: 0 },
  ],
  'nothing-to-cancel': [
    { type: 'cancel', castle: 0 },
    { type: 'cancelAll', castle: 0 },
  ],
  'same-castle': [sending(troops(1), 0)],
  'bad-count': [-1, 0.5, NaN, Infinity, '1', null].map((knight) => sending({ spearman: 1, knight })),
  'no-troops': [sending({}), sending(troops())],
  'not-enough-troops': [sending(troops(3)), sending(troops(1, 1))],
};

for (const [reason, commands] of Object.entries(REFUSALS)) {
  test(`an order refused as ${reason} changes nothing, and has a message`, () => {
    const game = duel({ gold: 499, troops: troops(2) });
    const before = game.serialize();
    for (const command of commands) assert.deepEqual(game.dispatch(command), { ok: false, reason });
    assert.equal(game.serialize(), before);
    for (const language of ['en', 'fr']) {
      const read = (part) =>
        JSON.parse(
          readFileSync(new URL(`../../../../locales/${language}/${part}.json`, import.meta.url), 'utf8'),
        );
      assert.ok({ ...read('conquest'), ...read('conquest-help') }[`refused.${reason}`]);
    }
  });
}

test('no malformed order throws or leaves a trace', () => {
  const game = duel();
  const before = game.serialize();
  const field = fc.oneof(fc.nat(2), fc.anything({ withBigInt: true, withNullPrototype: true }));
  const type = fc.constantFrom('train', 'upgrade', 'cancel', 'cancelAll', 'send');
  const fields = {
    seat: field,
    castle: field,
    troop: field,
    index: field,
    from: field,
    to: field,
    troops: field,
  };
  const command = fc.oneof(field, fc.record({ type, ...fields }, { requiredKeys: ['type'] }));
  fc.assert(
    fc.property(command, (given) => !game.dispatch(given).ok),
    { seed: 1, numRuns: 1000 },
  );
  assert.equal(game.serialize(), before);
});
