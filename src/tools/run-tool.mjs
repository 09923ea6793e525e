import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * The script of an installed package's program. Node runs it with no shell in between, and so alike on every system.
 * @param {string} packageName
 * @param {string} program
 */
export function toolScript(packageName, program) {
  const folder = join('node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, bin[program]);
}

/**
 * Runs an installed package's program, and tells whether it succeeded.
 * @param {string} packageName
 * @param {string} program
 * @param {string[]} args
 */
export function runTool(packageName, program, args) {
  const command = [toolScript(packageName, program), ...args];
  return spawnSync(process.execPath, command, { stdio: 'inherit' }).status === 0;
}
