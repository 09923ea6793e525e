import { readdirSync, readFileSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join, resolve } from 'node:path';
import { after, afterEach, beforeEach } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { BROWSER_FLAGS, findBrowser, testLaunchOptions } from '../../src/tools/browser.mjs';
import { stampPresses } from '../support/press-timing.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const DIST = resolve(ROOT, process.env.DUKES_DIST || 'dist');
/** The embed's first line. It works in the pages of both `openFile` and `openServed`. */
export const SCRIPT = '<script src="dist/dukes-of-the-realm.js"></script>';
/** The headers of the strictest policy that the manual promises to work under. */
export const STRICT_POLICY = {
  'content-security-policy':
    "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html dukes-of-the-realm",
};

/** A pattern for the URLs of the built files that hold `text`. Their names depend on how the build splits them. */
export function partsWith(text) {
  const names = readdirSync(DIST).filter(
    (name) => /^dukes-[^.]*\.js$/.test(name) && readFileSync(join(DIST, name), 'utf8').includes(text),
  );
  if (!names.length) throw new Error(`No part of the build holds "${text}".`);
  return new RegExp(`/(${names.join('|')})$`);
}

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
};

const wholePage = (html) =>
  /^\s*<!doctype/i.test(html)
    ? html
    : `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
       <meta name="viewport" content="width=device-width, initial-scale=1"><body>${html}`;

/** Starts the installed browser as a visitor has it, for the benchmarks. The caller closes it. */
export function launch() {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error('No Chrome, Chromium or Edge was found. `npm test` installs one.');
  return chromium.launch({ executablePath, args: BROWSER_FLAGS });
}

/** Joins the browser that `npm test` shares among test files, or starts one for a file that is run alone. */
function connectOrLaunch() {
  const endpoint = process.env.DUKES_BROWSER;
  return endpoint ? chromium.connect(endpoint) : chromium.launch(testLaunchOptions());
}

/**
 * Serves the build under /dist/, and `files` (path to content), on loopback. `files` is read at each request,
 * so a test may change it; a number there is answered as that status. The caller closes the server.
 */
export async function serve({ files = {}, headers = {}, dist = DIST } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    let content = files[pathname] ?? (pathname === '/favicon.ico' ? 204 : undefined);
    if (pathname.startsWith('/dist/'))
      content ??= await readFile(join(dist, pathname.slice(6))).catch(() => 404);
    content ??= 404;
    if (typeof content === 'number') return response.writeHead(content).end();
    const type = TYPES[extname(pathname) || '.html'] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, ...headers }).end(content);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const close = () => new Promise((closed) => server.close(closed).closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/`, files, close };
}

/**
 * Opens `url` in a fresh profile. `errors` gathers uncaught exceptions and console errors (CSP violations
 * among them). `init` runs in the page before its scripts; other options are those of a Playwright context.
 */
export async function visit(browser, url, { init, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  await context.addInitScript(stampPresses);
  if (init) await context.addInitScript(init);
  const page = await context.newPage();
  const seen = { errors: [], warnings: [], requests: [] };
  page.on('pageerror', (error) => seen.errors.push(error.stack || error.message));
  page.on('request', (request) => seen.requests.push(request.url()));
  page.on('console', (message) => {
    if (message.type() === 'error') seen.errors.push(message.text());
    if (message.type() === 'warning') seen.warnings.push(message.text());
  });
  await page.goto(url);
  return { page, context, url, ...seen };
}

/**
 * One browser for a test file; call it at the top level. A page is closed when its test ends.
 *
 *     const { openFile } = useBrowser();
 *     const { page, errors } = await openFile(`${SCRIPT}<dukes-of-the-realm></dukes-of-the-realm>`);
 */
export function useBrowser() {
  let browser;
  const cleanups = [];
  after(async () => {
    await (await browser)?.close();
    for (const cleanup of cleanups) await cleanup();
  });
  // A game that was left running would slow every later test.
  let openTests = 0;
  beforeEach(() => openTests++);
  afterEach(async () => {
    // A subtest shares its parent's pages.
    if (--openTests) return;
    for (const context of (await browser)?.contexts() ?? []) await context.close();
  });
  const open = async (url, options) => visit(await (browser ??= connectOrLaunch()), url, options);

  /** Opens the HTML from file://, with `dist/` in its attributes pointed at the build. */
  async function openFile(html, { dist = DIST, ...options } = {}) {
    const folder = await mkdtemp(join(tmpdir(), 'dukes-page-'));
    cleanups.push(() => rm(folder, { recursive: true }));
    const file = join(folder, 'index.html');
    await writeFile(file, wholePage(html).replaceAll('="dist/', `="${pathToFileURL(dist)}/`));
    return open(pathToFileURL(file).href, options);
  }

  /** Opens the HTML from a server of its own; see `serve` for `files` and `headers`. */
  async function openServed(html, { files, headers, dist, ...options } = {}) {
    const server = await serve({ files: { '/': wholePage(html), ...files }, headers, dist });
    cleanups.push(server.close);
    return { ...(await open(server.url, options)), files: server.files };
  }

  return { open, openFile, openServed };
}
