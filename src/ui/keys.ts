/** The key as games know it, or `null` for one that belongs to the browser or to the control in focus. */
export function gameKey(event: KeyboardEvent): string | null {
  const { key, code, target } = event;
  if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing || key === 'Tab') return null;
  if (isField(target)) return key === 'Enter' || key === 'Escape' ? key : null;
  const control = (target as Element).closest('button:not([data-piece]), a');
  if (control && (key === 'Enter' || key === ' ')) return null;
  // AZERTY has its minus on the 6 key, and most layouts have signs above the digits.
  if (key === '-' || (key === '+' && event.shiftKey)) return key;
  if (code === 'NumpadDecimal' || code === 'NumpadComma') return '.';
  return /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? key;
}

export const isField = (target: EventTarget | null): boolean =>
  (target as Element).matches('input, select, textarea');
