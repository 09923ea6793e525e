import assert from 'node:assert/strict';
import { Writable } from 'node:stream';
import { test } from 'node:test';
import { setImmediate as settled } from 'node:timers/promises';
import { LIMITS } from '../../../src/server/api-limits.ts';
import { Reply } from '../../../src/server/http/reply.ts';
import { SendBudget } from '../../../src/server/http/send-budget.ts';

const { sending, largeBodyBytes, saveBytes } = LIMITS;
const never = () => new AbortController().signal;
const large = (address, guest) => ({ bytes: largeBodyBytes, address, guest });

/** A reply to a client that takes one piece each time that `read` is called. */
function replyOn(budget) {
  const client = { read() {}, wasCutOff: false };
  const response = new Writable({ write: (_piece, _encoding, done) => (client.read = done) });
  response.writeHead = () => {};
  response.socket = { resetAndDestroy: () => (client.wasCutOff = !!response.destroy()) };
  return { client, response, reply: new Reply(response, 'home', budget, sending) };
}

test('large answers are bounded for a guest, for an address and in all, and leave room for small ones', () => {
  for (const [expected, ownerOf] of [
    [3, () => ['home', 'aude']],
    [5, (index) => ['home', `${index}`]],
    [15, (index) => [`${index}`, `${index}`]],
  ]) {
    const budget = new SendBudget(sending);
    let count = 0;
    while (count < 99 && budget.tryReserve(large(...ownerOf(count)))) count++;
    assert.equal(count, expected);
    assert.ok(budget.tryReserve({ ...large(...ownerOf(0)), bytes: 300_000 }));
  }
});

test('downloads wait in order for room, in a queue that one guest cannot fill', async () => {
  const budget = new SendBudget(sending);
  const started = [];
  const start = (index) => budget.reserve(large('home', 'aude'), never()).then(() => started.push(index));
  for (let index = 0; index < 3 + sending.waiting.guest; index++) void start(index);
  await assert.rejects(start('one too many'), { reason: 'busy', headers: { 'retry-after': '10' } });
  await budget.reserve(large('home', 'raoul'), never());
  budget.release(large('home', 'aude'));
  await settled();
  assert.deepEqual(started, [0, 1, 2, 3]);
});

test('a download stops waiting when its client leaves or its time is up, and then takes no room', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const budget = new SendBudget(sending);
  while (budget.tryReserve(large('home', 'aude')));
  const [left, late] = [replyOn(budget), replyOn(budget)];
  const refused = [left, late].map(({ reply }) =>
    assert.rejects(reply.reserve('aude', largeBodyBytes), { reason: 'busy' }),
  );
  left.response.destroy();
  await refused[0];
  t.mock.timers.tick(sending.waitSeconds * 1000);
  await refused[1];
  budget.release(large('home', 'aude'));
  assert.ok(budget.tryReserve(large('home', 'aude')));
});

test('any other answer is refused when there is no room, unless it is small', () => {
  const budget = new SendBudget(sending);
  for (let bytes = largeBodyBytes; bytes > 1000; bytes /= 2)
    while (budget.tryReserve({ bytes, address: 'home' }));
  const { reply, response } = replyOn(budget);
  assert.throws(() => reply.send(200, { text: 'x'.repeat(sending.smallBytes) }), { reason: 'busy' });
  const sent = reply.send(200, { text: 'x'.repeat(5000) });
  response.destroy();
  return sent;
});

for (const [who, secondsForPiece, cutOffAt] of [
  ['reads 16 KiB a second gets the largest save', 4, null],
  ['reads nothing is cut off', Infinity, 60],
  ['only trickles is cut off', 50, 317],
]) {
  test(`a client that ${who}`, async (t) => {
    t.mock.timers.enable({ apis: ['setTimeout'] });
    const { client, response, reply } = replyOn(new SendBudget(sending));
    const sent = reply.send(200, { text: 'x'.repeat(saveBytes) });
    let seconds = 0;
    while (!response.destroyed && seconds < 1000) {
      t.mock.timers.tick(1000);
      if (++seconds % secondsForPiece === 0) client.read();
      await settled();
    }
    await sent;
    assert.deepEqual([client.wasCutOff ? seconds : null, response.writableFinished], [cutOffAt, !cutOffAt]);
  });
}
