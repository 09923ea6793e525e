type Root = ShadowRoot & { sheets?: Map<string, CSSStyleSheet> };

/** Adds CSS to a shadow root, once. A constructed sheet passes a strict Content Security Policy. */
export function adopt(root: Root, css: string): void {
  const sheets = (root.sheets ??= new Map<string, CSSStyleSheet>());
  if (!css || root.adoptedStyleSheets.includes(sheets.get(css)!)) return;
  // A sheet belongs to one document, and the tag may have been moved to another.
  const sheet = new (root.ownerDocument.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(css);
  sheets.set(css, sheet);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
