import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Pacer } from '../../../src/online/play/pacer.ts';

const FRAME = 16;

/** Plays a minute of batches that come up to 50 ms late, and gives each frame's step and lag, in milliseconds. */
function animate(pace, turnsABatch) {
  const pacer = new Pacer(pace);
  const frames = [];
  let [batches, turn, before] = [0, 0, 0];
  for (let now = FRAME; now < 60_000; now += FRAME) {
    while ((batches + 1) * turnsABatch * pace + ((batches * 37) % 51) <= now) {
      batches++;
      pacer.add(turnsABatch);
    }
    turn += pacer.pass(FRAME);
    assert.ok(turn <= batches * turnsABatch, 'no turn is played before it has come');
    const shown = (turn + pacer.progress) * pace;
    if (now > 20_000) frames.push({ step: shown - before, lag: now - shown });
    before = shown;
  }
  return frames;
}

for (const [pace, turnsABatch] of [
  [10, 10],
  [50, 2],
  [200, 1],
  [2000, 1],
]) {
  test(`turns of ${pace} ms that come ${turnsABatch} at a time, and unevenly, are shown evenly and close behind`, () => {
    for (const { step, lag } of animate(pace, turnsABatch)) {
      assert.ok(Math.abs(step - FRAME) < FRAME / 5, `a frame moved by ${step} ms`);
      assert.ok(lag < 250, `${lag} ms behind`);
    }
  });
}

test('the picture waits at the end of the last turn that came', () => {
  const pacer = new Pacer(200);
  pacer.add(1);
  assert.equal(pacer.pass(5000), 1);
  assert.equal(pacer.progress, 1);
  assert.equal(pacer.pass(5000), 0);
});

test('one slow turn is not a backlog, but seconds of turns are', () => {
  const [slow, fast] = [new Pacer(5000), new Pacer(50)];
  slow.add(1);
  fast.add(40);
  assert.deepEqual([slow.behind, fast.behind], [false, true]);
});
