import { defineFailedTag } from './failed-tag.mjs';
import { licenceComment } from './licences.mjs';

/** @typedef {import('./loader.mjs').Factory} Factory */
/** @typedef {(code: string) => import('rollup').ProgramNode} Parse */

/**
 * The single file's AMD loader. It runs a part when that is first imported, and until then the browser only skims
 * the part's code. Its source is pasted into the bundle, so it must use nothing from outside itself.
 * @param {string} mainId
 * @param {Record<string, [dependencies: string[], factory: Factory]>} definitions
 */
function runDefinitions(mainId, definitions) {
  /** @type {Map<string, object>} */
  const modules = new Map();
  /** @type {(ids: string[], resolve: (module: unknown) => void, reject: (error: Error) => void) => unknown} */
  const require = ([id], resolve, reject) => Promise.resolve(id).then(load).then(resolve, reject);

  /** @param {string} id */
  function load(id) {
    if (modules.has(id)) return modules.get(id);
    const [dependencies, factory] = definitions[id];
    const exports = {};
    // With no `module.fromFolder`, the tag makes no use of `base-url`.
    /** @type {Record<string, unknown>} */
    const builtIn = { exports, require, module: {} };
    factory(...dependencies.map((dependency) => builtIn[dependency] ?? load(dependency)));
    modules.set(id, exports);
    return exports;
  }

  load(mainId);
}

/**
 * The arguments of the `define` call under a node. Minifying takes the call's name, so it is known by its last
 * argument: the outermost function that begins with "use strict".
 * @param {unknown} tree
 * @returns {import('rollup').AstNode[] | undefined}
 */
function defineArguments(tree) {
  if (!tree || typeof tree !== 'object') return undefined;
  const { arguments: given } = /** @type {import('estree').CallExpression} */ (tree);
  const last = given?.at(-1);
  const first = last?.type === 'FunctionExpression' && last.body.body[0];
  if (first && 'directive' in first) return /** @type {import('rollup').AstNode[]} */ (given);
  for (const child of Object.values(tree)) {
    const found = defineArguments(child);
    if (found) return found;
  }
}

/** @type {(chunk: import('rollup').OutputChunk, parse: Parse) => string} One entry of `definitions`. */
function definitionOf({ code, fileName, isEntry }, parse) {
  const given = defineArguments(parse(code))?.map(({ start, end }) => code.slice(start, end));
  if (!given) throw new Error(`${fileName} has no AMD definition.`);
  const [dependencies, factory] = given.length === 1 ? ['[]', ...given] : given;
  // Browsers compile a function in brackets at once. Any other they skim, and read again when it is called.
  return `"./${fileName.replace(/\.js$/, '')}":[${dependencies},${isEntry ? `(${factory})` : factory}]`;
}

/**
 * Escapes what would end a `<script>` element, or keep it from ending.
 * @param {string} code
 */
export const safeInScriptElement = (code) =>
  code.replace(
    /(?<=<\/?)s(?=cript)|(?<=<!)-(?=-)/gi,
    (character) => `\\u00${character.charCodeAt(0).toString(16)}`,
  );

/**
 * Writes `<tag>.all.js`: the classic script and all its parts in one file. It is made of their finished code, so
 * nothing is minified twice.
 * @param {string} tag
 * @returns {import('rollup').Plugin}
 */
export const singleFile = (tag) => ({
  name: 'single-file',
  generateBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const definitions = chunks.map((chunk) => definitionOf(chunk, (code) => this.parse(code)));
    const lines = [
      // The file before this one may end in a comment, or in the middle of a statement.
      '\n;',
      licenceComment(chunks.flatMap(({ moduleIds }) => moduleIds)),
      `if (!customElements.get('${tag}')) try {`,
      `(${runDefinitions})('./${tag}', {\n${definitions.join(',\n')}\n});`,
      `} catch (error) { (${defineFailedTag})('${tag}', error); }\n`,
    ];
    const source = safeInScriptElement(lines.join('\n'));
    // An escape that fell outside a string, a name or a pattern must fail the build.
    this.parse(source);
    this.emitFile({ type: 'asset', fileName: `${tag}.all.js`, source });
  },
});
