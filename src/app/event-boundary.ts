// The page sees the tag as the target of every event. It cannot tell typing in a field, or a drag of the map, from
// its own shortcuts and swipes, so the tag keeps those events to itself, from their start to their end.
import { deepTarget } from '../ui/deep-dom.ts';
import { isField } from './keys.ts';

const DRAG_EVENTS = 'pointermove pointerup mousedown mousemove mouseup touchstart touchmove touchend';

/** Whether an event comes from the host page's own content, through a slot. Such events are all the page's. */
export const isSlotted = ({ target, currentTarget }: Event): boolean =>
  !(currentTarget as Node).contains(target as Node);

/** Keeps the events of typing, which cross a shadow root. */
export function keepEdits(host: HTMLElement): void {
  for (const type of ['input', 'beforeinput', 'cut', 'copy', 'paste'])
    host.addEventListener(type, (event) => isSlotted(event) || event.stopPropagation());
}

/** A key is kept if `isOwn` says so, or if an element inside stops its `keydown`. */
export function keepKeys(host: HTMLElement, isOwn: (event: KeyboardEvent) => boolean): void {
  const kept = new Set<string>();
  host.addEventListener('keydown', ({ code }) => kept.add(code), true);
  host.addEventListener('keydown', (event) =>
    isOwn(event) ? event.stopPropagation() : kept.delete(event.code),
  );
  host.addEventListener('keypress', (event) => kept.has(event.code) && event.stopPropagation());
  host.addEventListener('keyup', (event) => kept.delete(event.code) && event.stopPropagation());
}

/** A press is kept if it is on a field, or if an element inside stops its `pointerdown`. */
export function keepDrags(host: HTMLElement): void {
  let kept = false;
  // A drag that comes in from the page is the page's.
  host.addEventListener('pointerenter', (event) => event.isPrimary && (kept = false));
  host.addEventListener('pointerdown', (event) => event.isPrimary && (kept = true), true);
  host.addEventListener('pointerdown', (event) => {
    if (event.isPrimary) kept = isField(deepTarget(event)) && !isSlotted(event);
    if (kept) event.stopPropagation();
  });
  for (const type of DRAG_EVENTS.split(' ')) {
    const isHover = (event: Event): boolean => type.endsWith('move') && (event as MouseEvent).buttons === 0;
    host.addEventListener(type, (event) => kept && !isHover(event) && event.stopPropagation(), {
      passive: true,
    });
  }
}
