import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LIMITS } from '../../../src/server/rooms/limits.ts';
import { Scheduler } from '../../../src/server/rooms/scheduler.ts';

let now = 0;
performance.now = () => now;

/** Ticks rooms that take these many milliseconds each, for ten minutes. Returns the share of the time that each took. */
function sharesOf(costs) {
  const scheduler = new Scheduler();
  const spent = costs.map(() => 0);
  const rooms = costs.map((cost, index) => ({
    tick() {
      now += cost;
      spent[index] += cost;
    },
  }));
  const start = now;
  while (now - start < 600_000) {
    const next = now + LIMITS.tick;
    scheduler.tick(rooms);
    now = Math.max(now, next);
  }
  return spent.map((time) => time / (now - start));
}

test('rooms that keep within their slice have every tick', () => {
  assert.deepEqual(sharesOf([1, 2]), [0.05, 0.1]);
});

test('however costly rooms are, they play on, and leave a cheap one about half of its ticks or more', () => {
  for (const costly of [[200], Array(8).fill(100), Array(90).fill(4)]) {
    const [cheap, ...shares] = sharesOf([0.1, ...costly]);
    assert.ok(cheap / (0.1 / LIMITS.tick) > 0.45, `${cheap}`);
    assert.ok(shares.every((share) => share > 0.25 / costly.length));
  }
});
