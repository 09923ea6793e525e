import { apart, type Camera, type Point } from './camera.ts';

/** Pixels that a press may wander and still be a tap. */
const SLOP = 7;

/** Follows a drag that began on something. The point is null when the drag is cancelled. */
export type DragHandler = (point: Point | null, done: boolean) => void;

export interface GestureOptions {
  /** The wheel scrolls the page until the player has put the focus in the game. */
  hasFocus(): boolean;
  /** The camera has been panned or zoomed. */
  onMove(): void;
  onTap(point: Point, event: MouseEvent): void;
  /** May claim a press for a drag of its own, in place of a pan. */
  onGrab?(point: Point, event: MouseEvent): DragHandler | undefined;
}

/**
 * Pans and zooms a camera by drag, pinch and wheel, and reports taps. The wheel scrolls the page when there is
 * no further to zoom out. Whether a one-finger swipe pans or scrolls is up to the view's `touch-action`.
 */
export function attachGestures(
  view: HTMLElement,
  camera: Camera,
  { hasFocus, onMove, onTap, onGrab }: GestureOptions,
): void {
  const locate = locator(view, camera);
  const presses = new Map<number, Point>();
  let dragged = false;
  let drag: DragHandler | undefined;
  const endDrag = (point: Point | null) => {
    if (dragged) drag?.(point, true);
    drag = undefined;
  };
  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ) => view.addEventListener(type, listener, { passive: false });

  on('pointerdown', (event) => {
    endDrag(null);
    if (event.isPrimary) presses.clear();
    dragged = presses.size > 0;
    if (!event.button) presses.set(event.pointerId, locate(event));
    if (!event.button && !dragged) drag = onGrab?.(locate(event), event);
    // The shell then keeps the whole press from the page, where it could turn a carousel.
    if (drag || camera.zoomed) event.stopPropagation();
  });
  on('pointermove', (event) => {
    const id = event.pointerId;
    const last = presses.get(id);
    if (!last || !event.buttons) return;
    const now = locate(event);
    if (!dragged && (drag ? apart(now, last) < SLOP * 2 : !camera.zoomed || apart(now, last) < SLOP)) return;
    dragged = true;
    event.stopPropagation();
    view.setPointerCapture(id);
    if (drag) return drag(now, false);
    const other = [...presses.values()].find((press) => press !== last);
    if (other) camera.zoom(apart(now, other) / (apart(last, other) || 1), other);
    camera.pan((now[0] - last[0]) / presses.size, (now[1] - last[1]) / presses.size);
    presses.set(id, now);
    onMove();
  });
  for (const type of ['pointerup', 'pointercancel'] as const)
    on(type, (event) => {
      presses.delete(event.pointerId);
      endDrag(type === 'pointerup' ? locate(event) : null);
    });
  // Left alone, the browser takes a drag or two fingers for a scroll, and cancels the gesture.
  on('touchmove', (event) => (drag || event.touches.length > 1) && claim(event));
  on('click', (event) => (dragged && event.detail) || onTap(locate(event), event));
  on('wheel', (event) => {
    const usable = camera.zoomed || event.deltaY < 0 || event.ctrlKey;
    if (!usable || !hasFocus()) return;
    claim(event);
    // A trackpad's pinch comes as a wheel with Ctrl, in small steps.
    const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 4 : 1);
    camera.zoom(0.998 ** pixels, locate(event));
    onMove();
  });
}

function claim(event: Event): void {
  if (event.cancelable) event.preventDefault();
  event.stopPropagation();
}

/** Finds a pointer in the view's own pixels. Pins at three corners show how the page scales or turns it. */
function locator(view: HTMLElement, camera: Camera): (event: MouseEvent) => Point {
  const pins = ['0 auto auto 0', '0 0 auto auto', 'auto auto 0 0'].map((inset) => {
    const pin = view.appendChild(document.createElement('i'));
    pin.style.cssText = `position: absolute; inset: ${inset}`;
    return pin;
  });
  return ({ clientX, clientY }) => {
    const [{ x, y }, right, bottom] = pins.map((pin) => pin.getBoundingClientRect());
    const unit = new DOMMatrix([right.x - x, right.y - y, bottom.x - x, bottom.y - y, x, y]);
    const share = unit.inverse().transformPoint({ x: clientX, y: clientY });
    return [share.x * camera.width, share.y * camera.height];
  };
}
