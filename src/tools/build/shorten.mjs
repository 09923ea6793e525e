import { transform } from 'esbuild';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { walk } from './walk.mjs';

/** @typedef {import('estree').Node & import('rollup').AstNodeLocation} Located */

const LETTERS = 'etsnioarlchudpmfgwybvxkMTSAECPLRDIOHNjzqUFBWVGKYJQZX';
/** @type {(index: number) => string} */
const short = (index) =>
  LETTERS[index % LETTERS.length] +
  (index < LETTERS.length ? '' : short(Math.floor(index / LETTERS.length) - 1));

/** Packages whose objects never reach the page. Lit is not one: the tag inherits its methods. */
const HIDDEN_PACKAGES = /node_modules[\\/](rxjs|pure-rand|@lit[\\/]context)[\\/]/;
const LIT_PRIVATE = /^_\$/;
/** A catalogue's prose names no member, outside its placeholders. */
const CATALOGUE = /[\\/]locales[\\/].*\.json$/;
/** The objects of defense's controls and painters are never stored or sent. The field's `marks` are read by tests. */
const UNSEEN_OBJECTS = /defense[\\/]ui[\\/](?!rivals|marks)/;

/**
 * The members of inner classes that can be renamed unseen. A name is left alone if it is the browser's, another
 * dependency's or the tag's own, or is ever exported, in a string or the key of an object, as all stored data is.
 * @param {import('rollup').PluginContext} build
 */
async function innerMembers(build) {
  const list = new URL(
    '../tools/domprops.js',
    pathToFileURL(createRequire(import.meta.url).resolve('terser')),
  );
  const kept = new Set((await import(list.href)).domprops);
  const keep = (/** @type {string} */ text) => text.match(/[\w$]+/g)?.forEach((word) => kept.add(word));
  // The server's fields may be only read here, and so never be seen as keys.
  for (const file of ['protocol', 'api']) {
    const types = readFileSync(new URL(`../../online/${file}.ts`, import.meta.url), 'utf8');
    keep(String(types.match(/\w+(?=\??:)/g)));
  }
  const members = new Set();
  const uses = new Map();
  for (const id of [...build.getModuleIds()].sort()) {
    const { code, exports } = build.getModuleInfo(id) ?? {};
    if (!code) continue;
    keep(String(exports));
    const foreign = id.includes('node_modules');
    const inner = foreign
      ? HIDDEN_PACKAGES.test(id)
      : /[\\/](ui|runtime|defense)[\\/]/.test(id) && !id.endsWith('dukes-of-the-realm.ts');
    const paths = new Set();
    for (const node of walk(build.parse(code))) {
      // The path of an import names no member.
      if ('source' in node) paths.add(node.source);
      if (paths.has(node)) continue;
      if (node.type === 'Identifier') uses.set(node.name, (uses.get(node.name) ?? 0) + 1);
      if (foreign && !inner && node.type === 'Identifier') {
        (LIT_PRIVATE.test(node.name) ? members : kept).add(node.name);
      }
      if (node.type === 'Literal')
        keep(String(CATALOGUE.test(id) ? String(node.value).match(/\{\w+\}/g) : node.value));
      if (node.type === 'TemplateElement') keep(node.value.raw);
      if (foreign && !inner) continue;
      const parts =
        node.type === 'ObjectExpression' ? node.properties : node.type === 'ClassBody' ? node.body : [];
      for (const part of parts) {
        if (!('key' in part) || part.key.type !== 'Identifier') continue;
        // A capital marks a key that is looked up by a name from outside, such as `ArrowUp`.
        const unseen = node.type === 'ClassBody' || (UNSEEN_OBJECTS.test(id) && /^[a-z]/.test(part.key.name));
        (inner && unseen ? members : kept).add(part.key.name);
      }
      // A field compiles to an assignment in the constructor.
      if (node.type === 'AssignmentExpression' && node.left.type === 'MemberExpression') {
        const { object, property } = node.left;
        if (object.type === 'ThisExpression' && property.type === 'Identifier') {
          (inner ? members : kept).add(property.name);
        }
      }
    }
  }
  return [...members]
    .filter((name) => name.length > 2 && !kept.has(name))
    .sort((a, b) => uses.get(b) - uses.get(a));
}

/**
 * Gives every class the same few private names, which compress better than one set for the whole script.
 * @type {(code: string, tree: unknown) => string}
 */
function reusePrivateNames(code, tree) {
  /** @type {Located[]} */
  const uses = [];
  const renamed = new Map();
  let end = 0;
  for (const body of /** @type {Generator<Located>} */ (walk(tree))) {
    // A class within another shares its names.
    if (body.type !== 'ClassBody' || body.start < end) continue;
    end = body.end;
    /** @type {string[]} */
    const names = [];
    for (const node of /** @type {Generator<Located>} */ (walk(body))) {
      if (node.type !== 'PrivateIdentifier') continue;
      if (!names.includes(node.name)) names.push(node.name);
      renamed.set(node, `#${short(names.indexOf(node.name))}`);
      uses.push(node);
    }
  }
  for (const node of uses.sort((a, b) => b.start - a.start)) {
    code = code.slice(0, node.start) + renamed.get(node) + code.slice(node.end);
  }
  return code;
}

/**
 * Shortens the names that a minifier, seeing one chunk at a time, must leave long.
 * @returns {import('rollup').Plugin}
 */
export function shorten() {
  /** @type {Record<string, string>} */
  let mangleCache = {};
  return {
    name: 'shorten',
    async buildEnd(failure) {
      if (failure) return;
      const members = await innerMembers(this);
      mangleCache = Object.fromEntries(members.map((name, index) => [name, `$${short(index)}`]));
    },
    async renderChunk(source) {
      const mangleProps = new RegExp(`^(${Object.keys(mangleCache).join('|').replaceAll('$', '\\$')})$`);
      const code = reusePrivateNames(source, this.parse(source));
      const mangled = await transform(code, { mangleProps, mangleCache });
      // One keyword for all variables compresses better too.
      return mangled.code.replace(/^(\s*(?:for \()?)const /gm, '$1let ');
    },
  };
}
