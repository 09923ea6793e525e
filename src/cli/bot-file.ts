import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import modules from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Bot } from '../engine/contract.ts';

// Node 20 loads a `bot.js` outside any package as CommonJS, whatever it holds. This hook overrides that for a marked URL.
const ESM_MARKER = '?es-module';
const HOOK = `export const load = (url, context, next) =>
  next(url, url.endsWith('${ESM_MARKER}') ? { ...context, format: 'module' } : context);`;

async function importFile(path: string): Promise<{ default?: Bot & { default?: Bot } }> {
  let url = pathToFileURL(path).href;
  const source = await readFile(path, 'utf8');
  if (path.endsWith('.js') && /^\s*export\s*(default\b|\{)/m.test(source)) {
    modules.register?.(`data:text/javascript,${encodeURIComponent(HOOK)}`);
    url += ESM_MARKER;
  }
  return import(url);
}

/** The function that an ES or CommonJS module exports by default, or `null` if there is no such file. */
export async function loadBot(path: string): Promise<Bot | null> {
  if (!existsSync(path)) return null;
  const { default: exported } = await importFile(path).catch((cause) => {
    throw new Error(`The bot "${path}" cannot be loaded. ${String(cause)}`, { cause });
  });
  // Compilers to CommonJS put the default export one level down.
  const bot = exported?.default ?? exported;
  if (typeof bot !== 'function') {
    throw new Error(
      `The bot "${path}" must export a function, by \`export default\` or \`module.exports =\`.`,
    );
  }
  return (snapshot) => {
    const orders = bot(snapshot);
    // A bot that returns a promise forfeits its turn. If the promise rejects, that must not end the process.
    if (orders instanceof Promise) orders.catch(() => {});
    return orders;
  };
}
