import axe from 'axe-core';
import { SCRIPT } from './support.js';

export const WIDE = { width: 1280, height: 720 };
export const SMALLEST = { width: 320, height: 480 };

/** A page that axe has no quarrel with, filled by the tag, which is reachable as `tag`. */
export const faultlessPage = (attributes = '') => `${SCRIPT}<main><h1>Game</h1>
  <dukes-of-the-realm id="tag" ${attributes} style="position: fixed; inset: 0; height: 100%">
  </dukes-of-the-realm></main>`;

/** Lists what all of axe-core's default rules find on the page as it stands, in both themes. */
export async function violations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const tag = document.querySelector('dukes-of-the-realm');
    const lines = [];
    for (const theme of ['dark', 'light']) {
      tag.theme = theme;
      const shell = tag.shadowRoot.querySelector('dukes-shell');
      while (shell.getAttribute('theme') !== theme) await new Promise(requestAnimationFrame);
      const results = await window.axe.run({ resultTypes: ['violations'] });
      for (const { id, nodes } of results.violations)
        for (const node of nodes) lines.push(`${theme}, ${id}: ${node.html} ${node.failureSummary}`);
    }
    return lines;
  });
}

/** Gathers in the page's `spoken` each line that the tag's log gains from now on. */
export const listen = (page) =>
  page.getByRole('log').evaluate((log) => {
    window.spoken = [];
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes)
        for (const node of addedNodes) if (node.localName) window.spoken.push(node.textContent);
    }).observe(log, { childList: true });
  });

/** Waits until the focus is on a visible element of the tag that matches the selector. */
export const focusReaches = (page, selector) =>
  page.waitForFunction((wanted) => {
    const focused = document.activeElement.shadowRoot?.activeElement;
    return focused?.matches(wanted) && focused.checkVisibility() && !focused.closest('[inert]');
  }, selector);
