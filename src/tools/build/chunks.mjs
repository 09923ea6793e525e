import { relative } from 'node:path';

/** Catalogues go by their name's first word, but for these, which are wanted at another moment. */
const CATALOGUE_GROUPS = new Map([
  ['account', 'online'],
  ['conquest-help', 'help'],
]);

/** Nearly every visit needs all of these, and they gzip better together. */
const FIRST_ENGLISH = /^(src\/runtime\/english\.ts|locales\/en\/(saves|conquest-(guide|news|plans))\.json)$/;

/** Tiny modules that several parts share, by the part that they join. Rollup would add each to an unrelated one. */
const SHARED_MODULES = new Map([
  ['src/ui/help/help-element.ts', 'guide'],
  ['src/ui/help/guide.ts', 'guide'],
  ['src/ui/help/guide.css', 'guide'],
  ['src/ui/help/guide-progress.ts', 'guide'],
  ['src/ui/confirmation.ts', 'controls'],
  ['src/ui/layout-controller.ts', 'controls'],
  ['src/ui/scale.ts', 'controls'],
  ['src/ui/times.ts', 'controls'],
  ['src/runtime/difficulty.ts', 'controls'],
  ['src/ui/canvas/noise.ts', 'noise'],
  ['src/runtime/saves/entries.ts', 'entries'],
]);

/** @param {string} id */
const projectPath = (id) => relative('.', id).replaceAll('\\', '/');

/**
 * Whether the entry needs this module from the start, and not through an `import()`.
 * @param {string} id
 * @param {import('rollup').GetModuleInfo} getModuleInfo
 */
function isEager(id, getModuleInfo) {
  const dependents = new Set([id]);
  for (const dependent of dependents) {
    const info = getModuleInfo(dependent);
    if (info?.isEntry) return true;
    for (const importer of info?.importers ?? []) dependents.add(importer);
  }
  return false;
}

/**
 * Merges the tiny files that `import()` asks for: a language's catalogues by game or stage, and a game's hint
 * with its manual, its caption and its goals.
 * @type {import('rollup').GetManualChunk}
 */
export function manualChunks(id, { getModuleInfo }) {
  // Rollup adds nothing to a chunk that is named here. It would otherwise merge tiny lazy modules into this one.
  if (isEager(id, getModuleInfo)) return 'main';
  const path = projectPath(id);
  if (SHARED_MODULES.has(path)) return SHARED_MODULES.get(path);
  if (/lit-html\/(directives\/|directive-helpers|async-directive)/.test(path)) return 'controls';
  if (FIRST_ENGLISH.test(path)) return 'english';
  const [, language, name] = /(?:^|\/)locales\/([^/]+)\/([^/]+)\.json$/.exec(path) ?? [];
  if (language) return `${language}-${CATALOGUE_GROUPS.get(name) ?? name.split('-')[0]}`;
  const [, game] = /^src\/games\/([^/]+)\/help\/(?:hint|manual|caption|goal)\.ts$/.exec(path) ?? [];
  return game ? `${game}-help` : null;
}

/**
 * A part is named after its group, its module, or the folder of its `index` module.
 * @param {import('rollup').PreRenderedChunk} chunk
 */
export function chunkFileNames({ facadeModuleId, moduleIds, name }) {
  const folder = projectPath(facadeModuleId ?? moduleIds.at(-1) ?? '')
    .split('/')
    .at(-2);
  return `dukes-${name === 'index' ? folder : name.split('.')[0]}-[hash].js`;
}

/**
 * Writes `chunks.json`: for each file, the project's modules in it and the files that it cannot run without.
 * @returns {import('rollup').Plugin}
 */
export const chunkGraph = () => ({
  name: 'chunk-graph',
  generateBundle(_options, bundle) {
    const chunks = Object.values(bundle)
      .filter((file) => file.type === 'chunk')
      .map(({ fileName, imports, moduleIds }) => ({
        file: fileName,
        imports,
        modules: moduleIds.filter((id) => !/^\0|node_modules/.test(id)).map(projectPath),
      }));
    this.emitFile({ type: 'asset', fileName: 'chunks.json', source: JSON.stringify(chunks, null, 2) });
  },
});
