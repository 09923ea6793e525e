// The DOM's own queries stop at a shadow root. These go through the tag's nested ones.
import { ReactiveElement } from 'lit';

/** The element that an event really came from, where `target` would give the host of its root. */
export const deepTarget = (event: Event): Element => event.composedPath()[0] as Element;

/** The element that has the focus, if that is in the same root as `node` or in one nested there. */
export function deepActiveElement(node: Node): HTMLElement | null {
  let active = (node.getRootNode() as Partial<ShadowRoot>).activeElement ?? null;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  return active as HTMLElement | null;
}

/** The nearest match from `element` outwards, as far as `boundary`. */
export function deepClosest(element: Element, selector: string, boundary: Element): Element | null {
  const found = element.closest(selector);
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return found ?? (host && !boundary.contains(element) ? deepClosest(host, selector, boundary) : null);
}

function descendants(parent: Element): Element[] {
  const children = [...(parent.shadowRoot?.children ?? []), ...parent.children];
  return children.flatMap((child) => [child, ...descendants(child)]);
}

/** The first match below `parent`. The selector itself must lie within one root. */
export const deepQuery = (parent: Element, selector: string): Element | null =>
  descendants(parent).find((element) => element.matches(selector)) ?? null;

/** Resolves when `element` and all below it have rendered. Lit renders one level at a time. */
export async function allRendered(element: Element): Promise<void> {
  // An element that has never been on a page never renders.
  while (element.isConnected) {
    const pending = [element, ...descendants(element)].filter(isPending);
    if (!pending.length) return;
    await Promise.all(pending.map(({ updateComplete }) => updateComplete));
  }
}

/** An element that threw as it was made or connected has no root, and its update never comes. */
const isPending = (element: Element): element is ReactiveElement =>
  element instanceof ReactiveElement && element.isUpdatePending && !!element.renderRoot;
