import { transform } from 'esbuild';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The path of a file in a package, whatever its `exports` allow. */
const packageFile = (/** @type {string} */ name, /** @type {string} */ file) => {
  const entry = createRequire(import.meta.url).resolve(name);
  const folder = join('node_modules', name);
  return join(entry.slice(0, entry.lastIndexOf(folder)), folder, file);
};

/**
 * What stands in for the parts of colyseus.js that are never used, and that would set globals (polyfills, the
 * schema), keep a token in `localStorage` (auth) or send cookies (HTTP).
 * @type {Record<string, string>}
 */
const STAND_INS = {
  'index.mjs': `import { registerSerializer } from './serializer/Serializer.mjs';
    import { NoneSerializer } from './serializer/NoneSerializer.mjs';
    registerSerializer('none', NoneSerializer);
    export { Client } from './Client.mjs';`,
  'Auth.mjs': 'export class Auth {}',
  'HTTP.mjs': 'export class HTTP {}',
  '3rd_party/discord.mjs': 'export const discordURLBuilder = undefined;',
  'serializer/SchemaSerializer.mjs': 'export class SchemaSerializer {}',
  'transport/H3Transport.mjs': 'export class H3TransportTransport {}',
};

/**
 * Passages to replace, by the end of a file's path. The build fails if one is no longer there.
 * @type {Record<string, [RegExp, string][]>}
 */
const PATCHES = {
  // msgpackr compiles its readers where it may, and finds out by trying, which a strict policy reports.
  '/msgpackr/unpack.js': [
    [/new Function\(''\)/, 'throw 0'],
    [/new Function\('r'/, "BlockedFunction('r'"],
  ],
  '/WebSocketTransport.mjs': [[/import NodeWebSocket from 'ws';/, 'const NodeWebSocket = undefined;']],
  // The page reports a dropped connection itself.
  '/esm/Room.mjs': [
    [/console\.warn\?\./g, 'void '],
    [/import \{ encode, decode \} from '@colyseus\/schema';/, importsOfCodec()],
  ],
};

function importsOfCodec() {
  const path = (/** @type {string} */ name) => packageFile('@colyseus/schema', `src/encoding/${name}.ts`);
  return ['encode', 'decode']
    .map((name) => `import { ${name} } from ${JSON.stringify(path(name))};`)
    .join('');
}

/**
 * Bundles the little of colyseus.js that joins a room and passes messages, in a form that is a good guest.
 * @returns {import('rollup').Plugin}
 */
export const patchColyseus = () => ({
  name: 'patch-colyseus',
  resolveId(id, importer) {
    if (id === 'colyseus.js') return packageFile(id, 'build/esm/index.mjs');
    if (id === '@colyseus/msgpackr') return packageFile(id, 'index.js');
    return importer?.includes('colyseus') && id.startsWith('.') ? join(dirname(importer), id) : null;
  },
  async load(id) {
    const file = id.replaceAll('\\', '/');
    if (!/\/node_modules\/@?colyseus/.test(file)) return null;
    let code = STAND_INS[file.split('/build/esm/')[1]] ?? (await readFile(id, 'utf8'));
    const patches = Object.entries(PATCHES).find(([end]) => file.endsWith(end))?.[1] ?? [];
    for (const [passage, replacement] of patches) {
      if (!code.match(passage)) this.error(`${file} has changed: check its patches in colyseus.mjs.`);
      code = code.replace(passage, () => replacement);
    }
    return file.endsWith('.ts') ? (await transform(code, { loader: 'ts' })).code : code;
  },
});
