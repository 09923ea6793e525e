import { delimiter, join } from 'node:path';
import { thisComputer } from './browser.mjs';

const NAMES = ['firefox-esr', 'firefox', 'firefox.exe'];

/** An installed Firefox, if there is one: `FIREFOX_PATH`, then PATH and the usual places. */
export function findFirefox({ env, isProgram } = thisComputer()) {
  const folders = [
    ...(env.PATH ?? '').split(delimiter),
    '/Applications/Firefox.app/Contents/MacOS',
    join(env.PROGRAMFILES ?? '/', 'Mozilla Firefox'),
  ];
  const places = folders.flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [env.FIREFOX_PATH ?? '', ...places].find(isProgram);
}
