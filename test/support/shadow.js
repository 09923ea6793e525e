// DOM queries that see through shadow roots, for where a locator does not serve.

/** The element's own shadow root, and all that are nested in it. */
export function shadowRootsOf(element) {
  const root = element.shadowRoot;
  return root ? [root, ...[...root.querySelectorAll('*')].flatMap(shadowRootsOf)] : [];
}

export const animationsOf = (tag) => shadowRootsOf(tag).flatMap((root) => root.getAnimations());

/** The element that a node is laid out in. */
export const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host;

export function closest(element, selector) {
  return !element || element.matches(selector) ? element : closest(parentOf(element), selector);
}
