import MagicString from 'magic-string';

/**
 * Members of dependencies' classes that the project never calls, by the end of their file's path.
 * Rollup keeps a class whole, and with it all that these import.
 * @type {Record<string, string[]>}
 */
const UNUSED = {
  'pure-rand/lib/esm/generator/xoroshiro128plus.js': ['clone', 'jump'],
  'rxjs/dist/esm/internal/Observable.js': ['create', 'forEach', 'toPromise', 'Symbol_observable'],
  'rxjs/dist/esm/internal/Subscriber.js': ['create'],
  // Without a `lift` of its own, a subject's `pipe` gives a plain observable, which is all that its type promises.
  'rxjs/dist/esm/internal/Subject.js': ['create', 'lift', 'observed'],
};

/**
 * The methods of a file's classes, and its statements of the form `Class.member = …`.
 * @param {import('estree').Program} program
 * @returns {{ key: import('estree').Node, node: import('estree').Node }[]}
 */
function membersOf(program) {
  return program.body.flatMap((statement) => {
    const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    if (node?.type === 'ExpressionStatement' && node.expression.type === 'AssignmentExpression') {
      const { left } = node.expression;
      return left.type === 'MemberExpression' ? [{ key: left.property, node }] : [];
    }
    const value = node?.type === 'VariableDeclaration' ? node.declarations[0].init : node;
    if (value?.type !== 'ClassDeclaration' && value?.type !== 'ClassExpression') return [];
    return value.body.body.flatMap(
      /** @returns {ReturnType<typeof membersOf>} */
      (member) => (member.type === 'MethodDefinition' ? [{ key: member.key, node: member }] : []),
    );
  });
}

/**
 * Leaves those members out. One that a later release moves or renames stays in, and costs only its bytes.
 * @returns {import('rollup').Plugin}
 */
export const withoutUnusedMembers = () => ({
  name: 'without-unused-members',
  transform(source, id) {
    const path = id.replaceAll('\\', '/');
    const names = Object.entries(UNUSED).find(([file]) => path.endsWith(`/node_modules/${file}`))?.[1];
    if (!names) return null;
    const code = new MagicString(source);
    for (const { key, node } of membersOf(this.parse(source))) {
      const { start, end } = /** @type {import('rollup').AstNode} */ (node);
      if (key.type === 'Identifier' && names.includes(key.name)) code.remove(start, end);
    }
    return { code: code.toString(), map: code.generateMap({ hires: 'boundary' }) };
  },
});
