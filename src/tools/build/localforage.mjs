/**
 * A driver that is never chosen. localforage refuses one that lacks any method, even if it will never use it.
 * @param {string} name
 */
const unusedDriver = (name) => `import driver from './localstorage';
  export default { ...driver, _driver: '${name}', _support: false };`;

/** What stands in for some of localforage's files. Browsers have promises and no WebSQL, and saves bring a driver. */
const REPLACEMENTS = {
  'utils/promise.js': 'export default Promise;',
  // Saves are plain JSON, so they need none of its encodings of blobs and buffers.
  'utils/serializer.js': `export default {
    serialize: (value, done) => done(JSON.stringify(value)),
    deserialize: (text) => JSON.parse(text),
  };`,
  'drivers/websql.js': unusedDriver('webSQLStorage'),
  'drivers/indexeddb.js': unusedDriver('asyncStorage'),
};

/**
 * Bundles localforage from its sources, without what the project never runs.
 * @returns {import('rollup').Plugin}
 */
export const localforage = () => ({
  name: 'localforage',
  resolveId: {
    order: 'pre',
    handler(source, importer) {
      return source === 'localforage' ? this.resolve('localforage/src/localforage.js', importer) : null;
    },
  },
  load(id) {
    const path = id.replaceAll('\\', '/');
    return Object.entries(REPLACEMENTS).find(([file]) => path.endsWith(`/localforage/src/${file}`))?.[1];
  },
});
