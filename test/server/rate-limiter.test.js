import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RateLimiter } from '../../src/server/rate-limiter.ts';

const RATE = { burst: 2, seconds: 10 };

test('a limiter allows a burst, refills evenly, and never holds more than a burst', () => {
  const limiter = new RateLimiter(RATE);
  const allowed = (times) => times.map((now) => limiter.tryTake({ now }));
  assert.deepEqual(allowed([0, 0, 0]), [true, true, false]);
  assert.deepEqual(allowed([2500, 5000, 5000]), [false, true, false]);
  assert.deepEqual(allowed([1e6, 1e6, 1e6]), [true, true, false]);
});

test('a refusal says how long to wait, and costs nothing', () => {
  const limiter = new RateLimiter(RATE);
  limiter.take({ cost: 2, now: 0 });
  assert.throws(() => limiter.take({ now: 0 }), { reason: 'too-fast', headers: { 'retry-after': '5' } });
  assert.equal(limiter.tryTake({ now: 5000 }), true);
});

test('each key has its own tokens, and the key used longest ago is forgotten first', () => {
  const limiter = new RateLimiter(RATE, 2);
  const allowed = [...'abacab'].map((key) => limiter.tryTake({ key, cost: 2, now: 0 }));
  assert.deepEqual(allowed, [true, true, false, true, false, true]);
});
