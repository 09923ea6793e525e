import { gzipSync } from 'node:zlib';
import { walk } from './walk.mjs';

/** @typedef {import('estree').Literal & import('rollup').AstNodeLocation} Literal */

// A wrong guess costs a few bytes, and changes no behaviour.
const SHEET = /^(?=.{80})[^{]+\{[^}]+:.*\}$/;
/** A short path is worth moving only among many, so each length is tried. */
const PATHS = [/^M\d[-\d .a-z]{30,}$/i, /^M[-\d][-\d .a-z]{11,}$/i];

/** The minifier's names are all letters. */
const LIST = '$';

/** @type {(source: string, sheets: Literal[], paths: Literal[]) => string} */
function moveToEnd(source, sheets, paths) {
  const moved = [...sheets, ...paths];
  let code = source;
  for (const node of moved.toSorted((a, b) => b.start - a.start)) {
    // A quote may follow a keyword directly, but a name may not.
    const gap = /\w/.test(code[node.start - 1]) ? ' ' : '';
    code = `${code.slice(0, node.start)}${gap}${LIST}[${moved.indexOf(node)}]${code.slice(node.end)}`;
  }
  const items = sheets.map(({ raw }) => raw);
  if (paths.length) items.push(`..."${paths.map(({ value }) => value).join(';')}".split(";")`);
  return `(${LIST}=>{${code}})([${items}]);`;
}

/**
 * Moves a chunk's style sheets and icon paths to its end, like with like. gzip looks only 32 KB back for
 * repeats, and does better still when one stretch of a file is all in one language.
 * @returns {import('rollup').Plugin}
 */
export const gather = () => ({
  name: 'gather',
  renderChunk(source) {
    const nodes = [...walk(this.parse(source))];
    const keys = new Set(nodes.map((node) => 'key' in node && node.key));
    const strings = /** @type {Literal[]} */ (
      nodes.filter((node) => node.type === 'Literal' && typeof node.value === 'string' && !keys.has(node))
    ).sort((a, b) => a.start - b.start);
    const like = (/** @type {RegExp} */ kind) => strings.filter(({ value }) => kind.test(String(value)));
    const [lightest] = [source, ...PATHS.map((path) => moveToEnd(source, like(SHEET), like(path)))]
      .map((code) => ({ code, bytes: gzipSync(code).length }))
      .sort((a, b) => a.bytes - b.bytes);
    return lightest.code === source ? null : lightest.code;
  },
});
