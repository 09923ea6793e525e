import { deepClosest, deepTarget } from '../ui/deep-dom.ts';

/** A press this soon after the last, in milliseconds, and this near it, in pixels, is the same gesture. */
export const DOUBLE_PRESS = { time: 400, distance: 24 };

/**
 * What pressing a control does, as far as can be told from outside. Figures are left out, since a count that
 * goes up is the same order again. A control that knows better says so in `data-meaning`.
 */
function meaningOf(control: Element): string {
  const label = control.matches('button:not([data-piece])')
    ? `${control.ariaPressed} ${control.ariaLabel} ${control.textContent}`
    : '';
  return control.getAttribute('data-meaning') ?? label.replace(/[\d\s.,]/g, '');
}

/**
 * Keeps the second half of a double click or tap from a control that was not there, or meant something else, at
 * the first. A held Enter presses once.
 */
export function guardPresses(host: HTMLElement): void {
  let last: { control: Element; meaning: string; x: number; y: number } | undefined;
  let releasedAt = -Infinity;
  let ignoring = false;

  const onPointerDown = (event: PointerEvent): void => {
    const target = deepTarget(event);
    const control = deepClosest(target, 'button, [data-meaning]', host) ?? target;
    const press = { control, meaning: meaningOf(control), x: event.clientX, y: event.clientY };
    ignoring =
      !!last &&
      event.timeStamp - releasedAt < DOUBLE_PRESS.time &&
      Math.hypot(press.x - last.x, press.y - last.y) < DOUBLE_PRESS.distance &&
      (control !== last.control || press.meaning !== last.meaning);
    if (!ignoring) last = press;
  };
  const block = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  host.addEventListener('pointerdown', onPointerDown, true);
  host.addEventListener('pointerup', ({ timeStamp }) => (releasedAt = timeStamp), true);
  for (const type of ['pointerdown', 'mousedown', 'pointerup'])
    host.addEventListener(type, (event) => ignoring && block(event), true);
  // A click that comes from a key or a script has no count.
  host.addEventListener('click', (event) => ignoring && event.detail && block(event), true);
  host.addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && block(event), true);
}
