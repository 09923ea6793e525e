import { SCRIPT } from './support.js';

export { DUEL } from '../support/scenarios.js';

/** The embed, with the tag reachable in the page as `tag`, and its events gathered in `heard`. */
export const embed = (
  attributes = '',
) => `${SCRIPT}<dukes-of-the-realm id="tag" ${attributes}></dukes-of-the-realm>
  <script>
    window.heard = [];
    for (const type of ['ready', 'start', 'turn', 'capture', 'gameover', 'error'])
      document.addEventListener('dukes-' + type, ({ detail }) => heard.push({ type, ...detail }));
  </script>`;

/** Waits for the tag of a page that is being opened. */
export async function whenReady(opening) {
  const visit = await opening;
  visit.page.setDefaultTimeout(30_000);
  await visit.page.evaluate(() =>
    Promise.all([...document.querySelectorAll('dukes-of-the-realm')].map((tag) => tag.ready)),
  );
  return visit;
}

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

export const snapshot = (page) => page.evaluate(() => tag.snapshot);

export const heard = (page, type) =>
  page.evaluate((wanted) => window.heard.filter((event) => event.type === wanted), type);
