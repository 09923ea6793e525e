import { deepTarget } from '../ui/deep-dom.ts';

/** What a page shows over itself, and closes on Escape. */
const OVERLAY = 'dialog:modal, [role=dialog], [aria-modal=true], [popover]:not([popover=manual])';

/** The key as games know it, or `null` for one that belongs to the browser or to the control in focus. */
export function gameKey(event: KeyboardEvent): string | null {
  const { key, code } = event;
  if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing || key === 'Tab') return null;
  if (isField(deepTarget(event))) return key === 'Enter' || key === 'Escape' ? key : null;
  if (pressesControl(event)) return null;
  // AZERTY has its minus on the 6 key, and most layouts have signs above the digits.
  if (key === '-' || key === '?' || (key === '+' && event.shiftKey)) return key;
  if (code === 'NumpadDecimal' || code === 'NumpadComma') return '.';
  return /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? latinKey(event);
}

/** Whether the field or button in focus acts on this key itself. */
export function isForControl(event: KeyboardEvent): boolean {
  if (!isField(deepTarget(event))) return pressesControl(event);
  // AltGr comes as Ctrl with Alt.
  const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
  const pagesKeys = isChord ? /^[^acvxyz]$/i : /^(Tab|Escape)$/;
  return !pagesKeys.test(latinKey(event)) && !/^(F\d+|Tab|Shift|Control|Alt|Meta)$/.test(event.key);
}

export const isField = (element: Element): boolean => element.matches('input, select, textarea');

/** Whether the event is on its way to a dialog or a popover of the host page's. */
export function isInPageOverlay(event: Event): boolean {
  const path = event.composedPath();
  return path.slice(path.indexOf(event.currentTarget!)).some((node) => (node as Element).matches?.(OVERLAY));
}

const pressesControl = (event: KeyboardEvent): boolean =>
  (event.key === 'Enter' || event.key === ' ') && !!deepTarget(event).closest('button:not([data-piece]), a');

/**
 * On a layout in another script, a key stands for the Latin letter at its place. Greek and Hebrew have a sign on Q,
 * and only the old `keyCode` tells those from a Latin layout with a sign there, such as Dvorak.
 */
function latinKey({ key, code, keyCode }: KeyboardEvent): string {
  const letter = /^Key(\w)$/.exec(code)?.[1];
  return letter && (/[^ -~]/.test(key) || keyCode === letter.charCodeAt(0)) ? letter.toLowerCase() : key;
}
