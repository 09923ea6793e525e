import { gzipSync } from 'node:zlib';
import { walk } from './walk.mjs';

/** @typedef {import('estree').Literal & import('rollup').AstNodeLocation} Literal */

/** Style sheets, then icon paths. A wrong guess costs a few bytes, and changes no behaviour. */
const KINDS = [/^(?=.{80})[^{]+\{[^}]+:.*\}$/, /^M\d[-\d .a-z]{30,}$/i];

/** Longer than any name that the minifier gives. */
const LIST = '$$$$';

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
    const moved = KINDS.flatMap((kind) => strings.filter(({ value }) => kind.test(String(value))));
    let code = source;
    for (const node of strings.filter((node) => moved.includes(node)).reverse()) {
      // A quote may follow a keyword directly, but a name may not.
      const gap = /\w/.test(code[node.start - 1]) ? ' ' : '';
      code = `${code.slice(0, node.start)}${gap}${LIST}[${moved.indexOf(node)}]${code.slice(node.end)}`;
    }
    code = `(${LIST}=>{${code}})([${moved.map(({ raw }) => raw)}]);`;
    return gzipSync(code).length < gzipSync(source).length ? code : null;
  },
});
