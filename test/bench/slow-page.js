// Fresh pages on a slowed processor, for the `startup` and `blocking` rows.
import assert from 'node:assert/strict';
import { launch, serve, visit } from '../e2e/support.js';

const SLOWDOWN = 4;
/** Milliseconds after which a page is closed, so that a row fails where it would wait for ever. */
const PATIENCE = 180_000;

export const tagPage = (script, attributes = '') =>
  `<script src="dist/${script}"></script><dukes-of-the-realm ${attributes}></dukes-of-the-realm>`;

/** Runs in the page before its scripts. */
function addProbes() {
  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: 'longtask' });
  const frame = () => new Promise(requestAnimationFrame);

  function find(selector, root = document) {
    let found = root.querySelector(selector);
    for (const { shadowRoot } of root.querySelectorAll('*'))
      found ??= shadowRoot && find(selector, shadowRoot);
    return found;
  }

  /** Called during a frame, it gives the time at which the page has drawn that frame and is free for input. */
  function frameEnd() {
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(null);
    return new Promise((resolve) => (port1.onmessage = () => resolve(performance.now())));
  }

  window.probes = {
    find,
    frameEnd,
    /** The end of the first frame that holds such an element, in any shadow root. */
    async drawn(selector) {
      do await frame();
      while (!find(selector));
      return frameEnd();
    },
    /** When the first text reached the screen, which may be after the page's own work. WebGL has no such time. */
    firstContent: () =>
      new Promise((resolve) => {
        new PerformanceObserver((list) => {
          for (const { startTime } of list.getEntriesByName('first-contentful-paint')) resolve(startTime);
        }).observe({ type: 'paint', buffered: true });
      }),
    scriptArrival: () =>
      performance.getEntriesByType('resource').find(({ initiatorType }) => initiatorType === 'script')
        .responseEnd,
    /** The browser tells of no task under 50 ms. */
    longestTask: () => Math.max(50, ...longTasks.map(({ duration }) => duration)),
  };
}

/** Gives `use` a function that opens HTML in a fresh profile, slowed, and gives what `measure` makes of that page. */
export async function withSlowPages(files, use) {
  const [browser, server] = await Promise.all([launch(), serve({ files: { '/blank.html': '', ...files } })]);
  try {
    return await use(async (html, measure) => {
      server.files['/'] = `<!doctype html><html lang="en"><body>${html}`;
      // The slowing belongs to the page's process, which a first page of the same site starts.
      const { page, context, errors, requests } = await visit(browser, `${server.url}blank.html`, {
        init: addProbes,
      });
      const devtools = await context.newCDPSession(page);
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
      await page.goto(server.url, { waitUntil: 'commit' });
      setTimeout(() => context.close(), PATIENCE).unref();
      const figures = await measure(page, requests);
      await context.close();
      assert.deepEqual(errors, []);
      return figures;
    });
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
