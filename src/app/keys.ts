import { deepTarget } from '../ui/deep-dom.ts';

/** The key as games know it, or `null` for one that belongs to the browser or to the control in focus. */
export function gameKey(event: KeyboardEvent): string | null {
  const { key, code } = event;
  const target = deepTarget(event);
  if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing || key === 'Tab') return null;
  if (isField(target)) return key === 'Enter' || key === 'Escape' ? key : null;
  const control = target.closest('button:not([data-piece]), a');
  if (control && (key === 'Enter' || key === ' ')) return null;
  // AZERTY has its minus on the 6 key, and most layouts have signs above the digits.
  if (key === '-' || (key === '+' && event.shiftKey)) return key;
  if (code === 'NumpadDecimal' || code === 'NumpadComma') return '.';
  return /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? key;
}

export const isField = (element: Element): boolean => element.matches('input, select, textarea');
