import { createRequire } from 'node:module';

/** localforage insists on a complete driver under each of its three names, but never uses an unsupported one. */
const NO_WEBSQL = `import driver from './localstorage';
export default { ...driver, _driver: 'webSQLStorage', _support: false };`;

/**
 * Bundles localforage from its sources, less its Promise polyfill and its driver for WebSQL, which browsers
 * have dropped.
 * @returns {import('rollup').Plugin}
 */
export const leanLocalforage = () => ({
  name: 'lean-localforage',
  resolveId: (id) =>
    id === 'localforage' ? createRequire(import.meta.url).resolve('localforage/src/localforage.js') : null,
  load(id) {
    const file = id.replaceAll('\\', '/');
    if (file.endsWith('/localforage/src/drivers/websql.js')) return NO_WEBSQL;
    return file.endsWith('/localforage/src/utils/promise.js') ? 'export default Promise;' : null;
  },
});
