import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** About what the unpacking costs in gzipped bytes, which a short catalogue never wins back. */
const UNPACKING = 90;

/**
 * Writes a long catalogue as its texts, then its keys, with each prefix once.
 * @param {string[]} except The catalogues that `translations` looks after.
 * @returns {import('rollup').Plugin}
 */
export const catalogues = (except) => ({
  name: 'catalogues',
  transform(_code, id) {
    const [, part] = /[\\/]locales[\\/][^\\/]+[\\/]([^\\/]+)\.json$/.exec(id) ?? [];
    if (!part || except.includes(part)) return null;
    /** @type {Record<string, string>} */
    const strings = JSON.parse(readFileSync(id, 'utf8'));
    /** @type {Map<string, string[]>} */
    const families = new Map();
    for (const [key, text] of Object.entries(strings)) {
      if (/[ |]/.test(key) || text.includes('|')) return null;
      const prefix = key.slice(0, key.lastIndexOf('.') + 1);
      families.set(prefix, [...(families.get(prefix) ?? []), key.slice(prefix.length)]);
    }
    const texts = [...families]
      .flatMap(([prefix, ends]) => ends.map((end) => strings[prefix + end]))
      .join('|');
    const keys = [...families].map((family) => family.flat().join(' ')).join('|');
    if (gzipSync(texts + keys).length + UNPACKING >= gzipSync(JSON.stringify(strings)).length) return null;
    const code = `const strings = {}, texts = ${JSON.stringify(texts)}.split('|');
      ${JSON.stringify(keys)}.split('|').map((family) =>
        family.split(' ').map((end, at, words) => at && (strings[words[0] + end] = texts.shift())));
      export default strings;`;
    return { code, map: { mappings: '' } };
  },
});
