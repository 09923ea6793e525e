import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, posix, win32 } from 'node:path';
import { chromium } from 'playwright-core';

/**
 * What the search needs to know of the computer; tests pass their own.
 * @typedef {object} Computer
 * @property {string} platform
 * @property {Record<string, string | undefined>} env
 * @property {boolean} root
 * @property {boolean} debian Debian itself: Ubuntu's `chromium` is only a pointer to a snap.
 * @property {string} playwrightBrowser Where Playwright keeps its Chromium, installed or not.
 * @property {(path: string) => boolean} isProgram
 * @property {(command: string[]) => boolean} run Whether the command succeeded.
 * @property {(message: string) => void} say
 */

const NAMES = [
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chromium',
  'chromium-browser',
  'microsoft-edge',
  'microsoft-edge-stable',
  'msedge',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_APPS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
const LINUX_FOLDERS = [
  '/usr/bin',
  '/usr/local/bin',
  '/opt/google/chrome',
  '/opt/microsoft/msedge',
  '/snap/bin',
];

/** Keeps the browser from calling its maker during tests. */
export const BROWSER_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** @returns {Computer} */
export const thisComputer = () => ({
  platform: process.platform,
  env: process.env,
  root: process.getuid?.() === 0,
  debian: existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release'),
  playwrightBrowser: chromium.executablePath(),
  isProgram(path) {
    try {
      accessSync(path, constants.X_OK);
      return statSync(path).isFile();
    } catch {
      return false;
    }
  },
  run: ([program, ...args]) => spawnSync(program, args, { stdio: 'inherit' }).status === 0,
  say: console.log,
});

/** @param {Computer} computer */
function candidates({ platform, env }) {
  const windows = platform === 'win32';
  const paths = windows ? win32 : posix;
  /** @type {(folders: (string | undefined)[], files: string[]) => string[]} */
  const within = (folders, files) =>
    folders.flatMap((folder) => (folder ? files.map((file) => paths.join(folder, file)) : []));

  const programs = windows ? NAMES.map((name) => `${name}.exe`) : NAMES;
  const onPath = within((env.PATH ?? '').split(paths.delimiter), programs);
  if (windows) {
    return [
      ...onPath,
      ...within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], WINDOWS_APPS),
    ];
  }
  if (platform !== 'darwin') return [...onPath, ...within(LINUX_FOLDERS, NAMES)];
  const apps = MAC_APPS.map((app) => `Applications/${app}.app/Contents/MacOS/${app}`);
  return [...onPath, ...within(['/', env.HOME], apps)];
}

/**
 * An installed Chrome, Chromium or Edge: `CHROME_PATH`, then PATH, the usual places, and Playwright's own.
 * @param {Computer} computer
 */
export function findBrowser(computer = thisComputer()) {
  const chosen = computer.env.CHROME_PATH;
  if (chosen && computer.isProgram(chosen)) return chosen;
  if (chosen) computer.say(`CHROME_PATH is "${chosen}", which is not a program. Looking elsewhere.`);
  return [...candidates(computer), computer.playwrightBrowser].find(computer.isProgram);
}

/** @param {Computer} computer */
function installFromDebian({ debian, root, run }) {
  // `sudo -n` fails at once where it would have to ask for a password.
  const apt = [...(root ? [] : ['sudo', '-n']), 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get'];
  if (!debian) return;
  // One stale source fails the update, yet seldom the install.
  run([...apt, 'update']);
  run([...apt, 'install', '-y', '--no-install-recommends', 'chromium', 'fonts-liberation']);
}

/** @param {Computer} computer */
function installFromPlaywright({ run }) {
  const folder = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  run([process.execPath, join(folder, 'cli.js'), 'install', '--no-shell', 'chromium']);
}

/**
 * Finds a browser, or installs one; failing that, throws an error that gives the command to run.
 * @param {Computer} computer
 */
export function ensureBrowser(computer = thisComputer()) {
  const installed = findBrowser(computer);
  if (installed) return installed;
  computer.say('No Chrome, Chromium or Edge was found. Installing Chromium for the browser tests.');
  for (const install of [installFromDebian, installFromPlaywright]) {
    install(computer);
    const browser = findBrowser({ ...computer, say() {} });
    if (browser) return browser;
  }
  const command = computer.debian ? 'sudo apt-get install chromium' : 'npx playwright-core install chromium';
  throw new Error(`Chromium could not be installed. Set CHROME_PATH to a browser, or run:\n\n  ${command}\n`);
}

/**
 * Each new window would load two hidden pages for its address bar, which cost more than most tests. This list
 * replaces Playwright's own, so it also has the features that would call the network or upset a test.
 */
const UNWANTED_FEATURES = [
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'AimEnabled', 'LensOverlay', 'MediaRouter'],
  ...['OptimizationHints', 'NetworkTimeServiceQuerying', 'PreconnectToSearch', 'HttpsUpgrades'],
  ...['PaintHolding', 'DestroyProfileOnBrowserClose', 'SuppressFullscreenFromUnfocusedView'],
];

/** How the tests launch the installed browser with Playwright. */
export function testLaunchOptions() {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error('No Chrome, Chromium or Edge was found. `npm test` installs one.');
  // Without a graphics card Chromium emulates one, which costs far more than plain software drawing.
  const noGpu = ['--disable-gpu', '--disable-software-rasterizer'];
  return { executablePath, args: [...BROWSER_FLAGS, ...noGpu, `--disable-features=${UNWANTED_FEATURES}`] };
}
