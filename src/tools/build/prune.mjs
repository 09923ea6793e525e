import { walk } from './walk.mjs';

/** @typedef {import('estree').Node & import('rollup').AstNodeLocation} Located */

/**
 * Methods of dependencies that the project never calls, by file. Rollup keeps a class whole.
 * @type {Record<string, string[]>}
 */
const UNUSED = {
  'rxjs/dist/esm/internal/Observable.js': ['create', 'forEach', 'toPromise'],
  // Without its own `lift`, a subject pipes as any observable does.
  'rxjs/dist/esm/internal/Subject.js': ['create', 'lift', 'observed', 'asObservable'],
  'rxjs/dist/esm/internal/Subscriber.js': ['create'],
  'pure-rand/lib/esm/generator/xoroshiro128plus.js': ['clone', 'jump'],
  '@lit/context/lib/value-notifier.js': ['clearCallbacks'],
  '@lit/reactive-element/reactive-element.js': ['addInitializer', 'removeController', 'finalizeStyles'],
};

/** Names that other objects have too, so that finding one in the sources proves nothing. */
const COMMON = ['create', 'forEach', 'lift', 'clone', 'observed', 'jump'];

const TELLING = Object.values(UNUSED).flatMap((names) => names.filter((name) => !COMMON.includes(name)));
const USE = new RegExp(`\\.(${TELLING.join('|')})\\(|(\\$\\.forEach|(Observable|Subject)\\.create)\\(`);

/**
 * The name that a method, or a statement such as `Class.name = …`, defines.
 * @param {Located} node
 */
function nameOf(node) {
  if (node.type === 'MethodDefinition' && !node.computed && 'name' in node.key) return node.key.name;
  if (node.type !== 'ExpressionStatement' || node.expression.type !== 'AssignmentExpression') return '';
  const { left } = node.expression;
  const isStatic = left.type === 'MemberExpression' && left.object.type === 'Identifier';
  return isStatic && 'name' in left.property ? left.property.name : '';
}

/**
 * Leaves the `UNUSED` methods out, and fails the build when the sources come to call one.
 * @returns {import('rollup').Plugin}
 */
export const prune = () => ({
  name: 'prune',
  transform(source, id) {
    const [, file] = /.*\/node_modules\/(.*)/.exec(id.replaceAll('\\', '/')) ?? [];
    const use = !file && USE.exec(source);
    if (use) this.error(`${use[0]}) is left out of the script: take it off the list in prune.mjs.`);
    const names = UNUSED[file];
    if (!names) return null;
    const nodes = /** @type {Located[]} */ ([...walk(this.parse(source))]);
    const unused = nodes.filter((node) => names.includes(nameOf(node))).sort((a, b) => b.start - a.start);
    if (unused.length !== names.length) this.error(`${file} has changed: check its list in prune.mjs.`);
    const code = unused.reduce((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), source);
    return { code, map: null };
  },
});
