import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';

/** @param {string} path */
function filesAt(path) {
  if (!existsSync(path)) throw new Error(`There is no file or folder at ${path}.`);
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { recursive: true, encoding: 'utf8' }).map((name) => join(path, name));
}

/** @param {string} file */
const isTest = (file) => /\.(test|browser)\.js$/.test(file) && !file.includes('/node_modules/');

/** @param {string} file */
const isLong = (file) => /\.long\.(test|browser)\.js$/.test(file);

/**
 * The test files to run, by kind. Named paths are run whole. With none, the long suite is run only if `all` is set.
 * @param {string} root
 * @param {{ paths?: string[], all?: boolean, except?: string[] }} choice
 */
export function selectTests(root, { paths = [], all = false, except = [] } = {}) {
  const found = (paths.length ? paths : ['test']).flatMap((path) => filesAt(resolve(root, path)));
  const tests = [...new Set(found)].map((file) => relative(root, file).replaceAll('\\', '/')).filter(isTest);
  if (!tests.length) throw new Error(`There are no tests at ${paths.join(', ')}.`);

  const withLong = all || paths.length > 0;
  const files = tests.filter((file) => (withLong || !isLong(file)) && !except.includes(file)).sort();
  const inNode = files.filter((file) => file.endsWith('.test.js'));
  const pages = inNode.filter((file) => /^test\/(e2e|released)\//.test(file));
  return {
    units: inNode.filter((file) => !pages.includes(file)),
    elements: files.filter((file) => file.endsWith('.browser.js')),
    pages,
  };
}
