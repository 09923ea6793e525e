/**
 * Every node of a syntax tree.
 * @param {unknown} node
 * @returns {Generator<import('estree').Node>}
 */
export function* walk(node) {
  if (!node || typeof node !== 'object') return;
  if ('type' in node) yield /** @type {import('estree').Node} */ (node);
  for (const child of Object.values(node)) yield* walk(child);
}
