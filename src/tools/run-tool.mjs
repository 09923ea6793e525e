import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Runs Node with these arguments, and tells whether it succeeded.
 * @param {string[]} args
 */
export const runNode = (args) => spawnSync(process.execPath, args, { stdio: 'inherit' }).status === 0;

/**
 * Runs an installed package's program with no shell in between, and so alike on every system.
 * @param {string} packageName
 * @param {string} program
 * @param {string[]} args
 */
export function runTool(packageName, program, args) {
  const folder = join('node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return runNode([join(folder, bin[program]), ...args]);
}
