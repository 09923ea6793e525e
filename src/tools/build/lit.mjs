import replace from '@rollup/plugin-replace';
import MagicString from 'magic-string';

/**
 * Lit counts its copies on `globalThis`, looks there for a page's polyfills, and adds `Symbol.metadata` for
 * standard decorators, which the project does not use. The script sets no global, so its Lit gets a stand-in.
 */
export const litWithoutGlobals = () =>
  replace({
    include: /node_modules[\\/].*[\\/](lit-html|lit-element|reactive-element)\.js$/,
    delimiters: ['', ''],
    preventAssignment: true,
    values: {
      globalThis: '{ trustedTypes: globalThis.trustedTypes }',
      'Symbol.metadata??=Symbol("metadata")': 'null',
      'this[Symbol.metadata]': 'null',
    },
  });

/**
 * Passages of Lit's published code that the classic script has no use for, with what takes their place.
 * @type {[RegExp, string][]}
 */
const UNUSED = [
  // The tag cannot start without adopted style sheets, so it needs no fallback to `<style>` elements.
  [/\w\.ShadowRoot&&.*?"replace"in CSSStyleSheet\.prototype/g, 'true'],
  // The stand-in for `globalThis` has no polyfills, and nobody reads its list of versions.
  [/\b\w\.\w+(?:Polyfill|Hydrate)Support/g, 'undefined'],
  [/\(\w\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/g, 'null'],
  // Only standard decorators keep metadata.
  [/\b\w\.litPropertyMetadata\?\?=new WeakMap/g, 'null'],
  // Each style is made once, by `unsafeCSS`, so there are no `css` templates to share a sheet between.
  [/void 0!==(\w)&&1===\1\.length/g, 'false'],
];

/**
 * The same for its decorators, which only esbuild's helper for experimental ones ever calls.
 * @type {[RegExp, string][]}
 */
const UNUSED_IN_DECORATORS = [
  // A standard call passes an object where an experimental one passes a name.
  [/"object"==typeof \w\b/g, 'false'],
  // The helper defines the property itself, even if the page has this polyfill.
  [/Reflect\.decorate/g, 'false'],
];

/** @type {(id: string) => [RegExp, string][]} */
function unusedIn(id) {
  if (/node_modules[\\/].*[\\/](lit-html|lit-element|reactive-element|css-tag)\.js$/.test(id)) return UNUSED;
  return /@lit[\\/].*[\\/]decorators[\\/](base|property|provide|consume)\.js$/.test(id)
    ? UNUSED_IN_DECORATORS
    : [];
}

/**
 * Leaves those passages out. One that a later Lit words differently stays in, and costs only its bytes.
 * @returns {import('rollup').Plugin}
 */
export const litWithoutFallbacks = () => ({
  name: 'lit-without-fallbacks',
  transform(source, id) {
    const unused = unusedIn(id);
    if (!unused.length) return null;
    const code = new MagicString(source);
    for (const [passage, replacement] of unused) code.replace(passage, replacement);
    return { code: code.toString(), map: code.generateMap({ hires: 'boundary' }) };
  },
});
