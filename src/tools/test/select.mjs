import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';

/** @param {string} path */
function filesAt(path) {
  if (!existsSync(path)) throw new Error(`There is no file or folder at ${path}.`);
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { recursive: true, encoding: 'utf8' }).map((name) => join(path, name));
}

/**
 * The test files at these paths (all, if none is given), by kind.
 * @param {string[]} paths
 * @param {string} root
 */
export function selectTests(paths, root) {
  const found = (paths.length ? paths : ['test']).flatMap((path) => filesAt(resolve(root, path)));
  const files = [...new Set(found)].map((file) => relative(root, file).replaceAll('\\', '/')).sort();
  // The package's tests need the npm registry, and have their own command.
  const inNode = files.filter((file) => file.endsWith('.test.js') && !file.startsWith('test/package/'));
  const elements = files.filter((file) => file.endsWith('.browser.js'));
  if (!inNode.length && !elements.length) throw new Error(`There are no tests at ${paths.join(', ')}.`);
  const pages = inNode.filter((file) => file.startsWith('test/e2e/'));
  return { units: inNode.filter((file) => !pages.includes(file)), elements, pages };
}
