// Drives the browsers of `findDrivenBrowsers` with Selenium. Playwright drives only its own builds of Firefox and WebKit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { testLaunchOptions } from '../../src/tools/browser.mjs';

/** Milliseconds that a page is given to do anything. */
const PATIENCE = 60_000;

const CAPABILITIES = {
  chromium: (binary) => ({
    'goog:chromeOptions': { binary, args: ['--headless', '--no-sandbox', ...testLaunchOptions().args] },
  }),
  firefox: (binary) => ({
    // The driver relaxes this, and file:// would then allow what it refuses a visitor.
    'moz:firefoxOptions': {
      binary,
      args: ['-headless'],
      prefs: { 'security.fileuri.strict_origin_policy': true },
    },
  }),
  webkit: () => ({}),
};

/** Without a graphics card WebKitGTK composites through Mesa's software driver, in which a page can crash. */
const WEBKIT_ENV = { GDK_BACKEND: 'x11', WEBKIT_DISABLE_COMPOSITING_MODE: '1' };

/** Starts an X server on a free display, and gives its name. */
async function startDisplay(program, cleanups) {
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1400x1100x24'];
  const server = spawn(program, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  cleanups.push(() => server.kill());
  const [number] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(PATIENCE) });
  return `:${Number(number)}`;
}

/** Runs in the page. It looks through shadow roots. */
function findButton(source) {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => (each.shadowRoot ? within(each.shadowRoot) : each));
  return within(document).find(
    (each) =>
      each.matches('button:enabled:not([inert] *)') &&
      each.checkVisibility() &&
      new RegExp(source).test(each.ariaLabel ?? each.textContent.trim()),
  );
}

/** Starts a browser with a fresh profile, which lasts until the test ends. */
export async function startBrowser(t, { family, programs }) {
  const home = await mkdtemp(join(tmpdir(), 'dukes-browser-'));
  const cleanups = [() => rm(home, { recursive: true, maxRetries: 5 })];
  t.after(async () => {
    for (const cleanup of cleanups.reverse()) await cleanup();
  });
  const env = { ...process.env, HOME: home };
  if (programs.display)
    Object.assign(env, WEBKIT_ENV, { DISPLAY: await startDisplay(programs.display, cleanups) });

  const port = await findFreePort('127.0.0.1');
  const service = new DriverService(programs.driver, {
    hostname: '127.0.0.1',
    port,
    args: [`--port=${port}`],
    env,
  });
  cleanups.push(() => service.kill());
  const executor = new Executor(new HttpClient(await service.start(PATIENCE)));
  const driver = await WebDriver.createSession(
    executor,
    new Capabilities(CAPABILITIES[family](programs.browser)),
  );
  // The driver must be stopped even if its browser has crashed.
  cleanups.push(() => driver.quit().catch(() => {}));
  await driver.manage().setTimeouts({ script: PATIENCE, pageLoad: PATIENCE });
  await driver.manage().window().setRect({ width: 1200, height: 950 });

  /** Calls a function in the page, and waits for its promise. */
  const run = (task, ...args) => driver.executeScript(task, ...args);
  const until = (condition, ...args) =>
    driver.wait(() => run(condition, ...args), PATIENCE, `Waited for ${args} ${condition}`, 50);
  return {
    driver,
    run,
    until,
    /** Clicks, with the mouse, the first button on show whose name matches. */
    async click(pattern) {
      const origin = await until(findButton, pattern.source);
      await driver.actions({ async: true }).move({ origin, duration: 0 }).press().release().perform();
    },
    press: (key) => driver.actions({ async: true }).sendKeys(key).perform(),
  };
}
