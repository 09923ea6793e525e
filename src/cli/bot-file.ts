import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import modules from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Bot } from '../engine/contract.ts';

// Node 20 takes a lone `bot.js` for CommonJS whatever it holds. This hook overrules it for a marked address.
const MARK = '?es-module';
const HOOK = `export const load = (url, context, next) =>
  next(url, url.endsWith('${MARK}') ? { ...context, format: 'module' } : context);`;

async function importFile(path: string): Promise<{ default?: Bot & { default?: Bot } }> {
  let address = pathToFileURL(path).href;
  const source = await readFile(path, 'utf8');
  if (path.endsWith('.js') && /^\s*export\s*(default\b|\{)/m.test(source)) {
    modules.register?.(`data:text/javascript,${encodeURIComponent(HOOK)}`);
    address += MARK;
  }
  return import(address);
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
    // A promise is a forfeit. If it is rejected too, that must not end the tournament.
    if (orders instanceof Promise) orders.catch(() => {});
    return orders;
  };
}
