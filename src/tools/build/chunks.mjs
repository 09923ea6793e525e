import { relative } from 'node:path';

/** Catalogues that are wanted at about the same moment as others. The rest go by their name's first word. */
const CATALOGUE_GROUPS = new Map([
  ['dialogs', 'menus'],
  ['saves', 'menus'],
  ['chronicle', 'menus'],
  ['account', 'online'],
]);

/** @param {string} id */
const projectPath = (id) => relative('.', id).replaceAll('\\', '/');

/**
 * Merges the tiny files that `import()` asks for: a language's catalogues by game or stage, and a game's hint
 * with its manual.
 * @type {import('rollup').GetManualChunk}
 */
export function manualChunks(id, { getModuleInfo }) {
  // What a module imports outright stays with that module, as English does in the main script.
  if (getModuleInfo(id)?.importers.length) return null;
  const path = projectPath(id);
  const [, language, subject] = /(?:^|\/)locales\/([^/]+)\/([^-./]+).*\.json$/.exec(path) ?? [];
  if (language) return `${language}-${CATALOGUE_GROUPS.get(subject) ?? subject}`;
  const [, game] = /^src\/games\/([^/]+)\/help\/(?:hint|manual)\.ts$/.exec(path) ?? [];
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
