import type { CSSResult } from 'lit';

export const TAG = 'dukes-of-the-realm';

/** An attribute's value as the tag reads a keyword: trimmed, and in any case. */
export const keyword = (element: Element, name: string): string | undefined =>
  element.getAttribute(name)?.trim().toLowerCase();

/** A custom layout has no poster to press. */
export const waitsForPress = (tag: Element): boolean =>
  keyword(tag, 'loading') === 'click' && keyword(tag, 'layout') !== 'custom';

export function create<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]> = {},
): HTMLElementTagNameMap[Name] {
  return Object.assign(document.createElement(name), properties);
}

export function createSheet({ cssText }: CSSResult): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(cssText);
  return sheet;
}
