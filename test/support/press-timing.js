/**
 * Runs in the page. Playwright presses faster than any hand, and the tag would take two of its presses for a double
 * click. So each press is stamped `pressGap` milliseconds after the last release, however long it really took.
 * Each key is stamped as long after the last key.
 */
export function stampPresses() {
  const { get: realTime } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  let shift = 0;
  let releasedAt = 0;
  Object.defineProperty(PointerEvent.prototype, 'timeStamp', {
    get() {
      return realTime.call(this) + shift;
    },
  });
  const onPress = (event) => (shift = releasedAt + (globalThis.pressGap ?? 1000) - realTime.call(event));
  addEventListener('pointerdown', onPress, true);
  addEventListener('pointerup', (event) => (releasedAt = event.timeStamp), true);

  let keyTime = 0;
  Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', { get: () => keyTime });
  addEventListener('keydown', () => (keyTime += globalThis.pressGap ?? 1000), true);
}
