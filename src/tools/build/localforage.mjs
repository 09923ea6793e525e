/** What stands in for two of localforage's files. Every supported browser has promises, and none has WebSQL. */
const REPLACEMENTS = {
  'utils/promise.js': 'export default Promise;',
  // localforage refuses a driver that lacks any method, even one that it will never use.
  'drivers/websql.js': `import driver from './localstorage';
    export default { ...driver, _driver: 'webSQLStorage', _support: false };`,
};

/**
 * Bundles localforage from its sources, without what only older browsers need.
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
