/** What Lit writes on `window` and `Symbol`, to count its copies and to serve decorators, and what it reads there. */
const GLOBALS = [
  /\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[^"]+"\)/g,
  /Symbol\.metadata\?\?=Symbol\("metadata"\)/g,
  /\w+\.litPropertyMetadata\?\?=new WeakMap/g,
  /\blitPropertyMetadata\.get\(\w+\)/g,
  /\w+\.\w+(Polyfill|Hydrate)Support\b/g,
];

/**
 * Keeps the bundled Lit from leaving globals in the host page.
 * @returns {import('rollup').Plugin}
 */
export const privateLit = () => ({
  name: 'private-lit',
  transform: (code, id) =>
    /node_modules[\\/]@?lit/.test(id)
      ? GLOBALS.reduce((rest, use) => rest.replace(use, '(void 0)'), code)
      : null,
});
