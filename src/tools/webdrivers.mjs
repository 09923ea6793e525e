// Finds the browsers that are driven through WebDriver, and the programs that each needs. `.ci/run` installs them all.
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { findBrowser, thisComputer } from './browser.mjs';

/**
 * @typedef {object} DrivenBrowser
 * @property {string} name
 * @property {'chromium' | 'firefox' | 'webkit'} family
 * @property {Record<string, string | undefined>} programs The path of each, by what it does.
 * @property {string | false} missing What to install, if a program was not found.
 */

/**
 * @param {import('./browser.mjs').Computer} computer
 * @returns {DrivenBrowser[]}
 */
export function findDrivenBrowsers(computer = thisComputer()) {
  const { env, isProgram } = computer;
  const folders = [
    ...(env.PATH ?? '').split(delimiter),
    '/Applications/Firefox.app/Contents/MacOS',
    join(env.PROGRAMFILES ?? '/', 'Mozilla Firefox'),
  ];
  /** @type {(name: string, within?: string[]) => string | undefined} */
  const find = (name, within = folders) =>
    within.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]).find(isProgram);

  const cache = env.XDG_CACHE_HOME || join(env.HOME || homedir(), '.cache');
  const oldFirefox = join(cache, 'dukes-of-the-realm/firefox-128/bin');
  const geckodriver = find('geckodriver', [oldFirefox, ...folders]);
  const firefox = [env.FIREFOX_PATH ?? ''].find(isProgram) ?? find('firefox-esr') ?? find('firefox');

  /** @type {Omit<DrivenBrowser, 'missing'>[]} */
  const browsers = [
    {
      name: 'Chromium',
      family: 'chromium',
      programs: { browser: findBrowser(computer), driver: find('chromedriver') },
    },
    { name: 'Firefox', family: 'firefox', programs: { browser: firefox, driver: geckodriver } },
    {
      name: 'Firefox 128',
      family: 'firefox',
      programs: { browser: find('FirefoxApp/firefox', [oldFirefox]), driver: geckodriver },
    },
    // Its driver knows where the browser is. It has no headless mode.
    {
      name: 'WebKit',
      family: 'webkit',
      programs: { driver: find('WebKitWebDriver'), display: find('Xvfb') },
    },
  ];
  return browsers.map((browser) => {
    const absent = Object.keys(browser.programs).filter((role) => !browser.programs[role]);
    const missing =
      absent.length > 0 &&
      `${browser.name} lacks its ${absent.join(' and ')}; \`.ci/run\` installs all that it needs`;
    return { ...browser, missing };
  });
}
