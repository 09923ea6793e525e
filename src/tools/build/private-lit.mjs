/** What Lit writes on `window` and `Symbol`, to count its copies and to serve decorators, and what it reads there. */
const GLOBALS = [
  /\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[^"]+"\)/g,
  /Symbol\.metadata\?\?=Symbol\("metadata"\)/g,
  /\w+\.litPropertyMetadata\?\?=new WeakMap/g,
  /\blitPropertyMetadata\.get\(\w+\)/g,
  /\w+\.\w+(Polyfill|Hydrate)Support\b/g,
];

/** The use of `static styles`, without which nothing calls the method that flattens them. */
const STYLES = /this\.elementStyles=this\.finalizeStyles\(this\.styles\)/g;

const NO_STYLES = `export const adoptStyles = () => {}, getCompatibleStyle = (style) => style;
export let CSSResult, css, supportsAdoptingStyleSheets, unsafeCSS;`;

/**
 * Keeps the bundled Lit from leaving globals in the host page, and leaves out its `static styles`. The project
 * uses no decorators, and adopts its sheets itself.
 * @returns {import('rollup').Plugin}
 */
export const privateLit = () => ({
  name: 'private-lit',
  load: (id) => (/reactive-element[\\/]css-tag\.js$/.test(id) ? NO_STYLES : null),
  transform: (code, id) =>
    /node_modules[\\/]@?lit/.test(id)
      ? [...GLOBALS, STYLES].reduce((rest, use) => rest.replace(use, '(void 0)'), code)
      : null,
});
