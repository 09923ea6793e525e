// Waiting and fake time, for element tests.
import { install } from '@sinonjs/fake-timers';

const FRAME = 16;
const WAIT_LIMIT = 30_000;
const FAKED = [
  ...['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
  ...['requestAnimationFrame', 'cancelAnimationFrame', 'performance', 'Date'],
];

// Taken before any test can fake them or spy on them.
const realTimeout = setTimeout.bind(window);
const realFrame = requestAnimationFrame.bind(window);
const realNow = performance.now.bind(performance);

let clock = null;

const sleep = (milliseconds) => new Promise((resolve) => realTimeout(resolve, milliseconds));

/** Lets promises, renders and waiting events run. Unlike a timer, a message has no least delay. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** Waits until `holds` gives something truthy, and returns that. */
export async function until(holds, description = holds) {
  const deadline = realNow() + WAIT_LIMIT;
  for (;;) {
    const result = await holds();
    if (result) return result;
    if (realNow() > deadline) throw new Error(`Waited in vain for: ${description}`);
    await sleep(10);
  }
}

/**
 * Stops timers, animation frames, `Date` and `performance.now()` until the test ends; `passTime` moves them. Call it
 * before `mount`. A timer with no delay still fires by itself. Returns the clock of @sinonjs/fake-timers.
 */
export function fakeTime() {
  const installed = install({ now: Date.now(), toFake: FAKED, shouldClearNativeTimers: true });
  clock = installed;
  void (async () => {
    for (; clock === installed; await sleep(5)) installed.tick(0);
  })();
  return installed;
}

export function restoreTime() {
  clock?.uninstall();
  clock = null;
}

/** Moves fake time on, frame by frame. */
export async function passTime(milliseconds) {
  for (let left = milliseconds; left > 0; left -= FRAME) {
    clock.tick(Math.min(left, FRAME));
    await nextTask();
  }
}

/** Lets the browser draw some frames, which also delivers what its observers have seen. Fake time moves with them. */
export async function frames(count = 2) {
  for (let left = count; left > 0; left--) {
    await new Promise(realFrame);
    clock?.tick(FRAME);
    await nextTask();
  }
}
