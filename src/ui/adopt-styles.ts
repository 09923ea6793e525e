import { CSSResult, type CSSResultOrNative } from 'lit';

const sheetsByRoot = new WeakMap<ShadowRoot, Map<CSSResultOrNative, CSSStyleSheet>>();

/** An empty sheet that this root may adopt. A constructed sheet belongs to one document. */
export const createSheet = (root: ShadowRoot): CSSStyleSheet =>
  new (root.ownerDocument.defaultView ?? window).CSSStyleSheet();

/**
 * Adds styles to a shadow root, each once. Lit's own `adoptStyles` will not do: it replaces what the root has,
 * and its sheets are lost when the tag is moved to another document.
 */
export function adoptStyles(root: ShadowRoot, styles: CSSResultOrNative[]): void {
  const sheets = sheetsByRoot.get(root) ?? new Map<CSSResultOrNative, CSSStyleSheet>();
  sheetsByRoot.set(root, sheets);
  for (const style of styles) {
    const known = sheets.get(style);
    if (known && root.adoptedStyleSheets.includes(known)) continue;
    const sheet = sheetFor(root, style);
    sheets.set(style, sheet);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}

function sheetFor(root: ShadowRoot, style: CSSResultOrNative): CSSStyleSheet {
  if (!(style instanceof CSSResult)) return style;
  if (root.ownerDocument === document) return style.styleSheet!;
  const copy = createSheet(root);
  copy.replaceSync(style.cssText);
  return copy;
}
