import { analyze } from 'eslint-scope';
import { walk } from './walk.mjs';

/**
 * @typedef {object} Binding
 * @property {string} name
 * @property {Set<number>} places Where the name is written.
 * @property {Set<Binding>} rivals Those that may not have the same name.
 * @property {boolean} fixed Whether its name means something outside the script.
 */

/**
 * Every variable of a script that has no `eval` or `with`.
 * @param {import('rollup').ProgramNode} tree
 * @returns {Binding[]}
 */
export function bindingsOf(tree) {
  const span = (/** @type {unknown} */ node) => /** @type {import('rollup').AstNodeLocation} */ (node);
  /** Names that are a property's as well. */
  const shorthands = new Set();
  for (const node of [...walk(tree)]) {
    node.range = [span(node).start, span(node).end];
    if (node.type === 'Property' && node.shorthand) shorthands.add(span(node).start);
  }
  /** @type {Map<unknown, Binding>} */
  const bindings = new Map();
  /** @type {(key: unknown, name: string, fixed: boolean) => Binding} */
  const binding = (key, name, fixed) => {
    if (!bindings.has(key)) bindings.set(key, { name, fixed, places: new Set(), rivals: new Set() });
    return /** @type {Binding} */ (bindings.get(key));
  };
  /** @type {(variable: import('eslint').Scope.Variable) => Binding} A class has two for its one name. */
  const declared = ({ identifiers: [first], name, scope }) =>
    binding(first ?? name, name, !first || scope.type === 'global');

  for (const scope of analyze(tree, { ecmaVersion: 2022 }).scopes) {
    const seen = [
      ...scope.variables.map(declared),
      ...scope.through.map(({ resolved, identifier: { name } }) =>
        resolved ? declared(resolved) : binding(name, name, true),
      ),
      // A block may redeclare neither a `var` that passes through it, nor what it has caught.
      ...scope.variableScope.variables
        .filter(({ defs }) => defs.some((def) => def.type === 'Variable' && def.parent.kind === 'var'))
        .map(declared),
      ...(scope.upper?.type === 'catch' ? scope.upper.variables.map(declared) : []),
    ];
    const others = new Set(seen);
    for (const variable of scope.variables) {
      const own = declared(variable);
      for (const node of [...variable.identifiers, ...variable.references.map((use) => use.identifier)]) {
        own.places.add(span(node).start);
        own.fixed ||= shorthands.has(span(node).start);
      }
      for (const other of others) {
        if (other === own) continue;
        own.rivals.add(other);
        other.rivals.add(own);
      }
    }
  }
  return [...bindings.values()];
}
