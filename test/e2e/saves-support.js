import { button, whenReady } from './tag.js';

export async function reload(page) {
  await page.reload();
  return whenReady({ page });
}

/** Another tab of the same profile, on the same page. */
export async function secondTab({ context, url }) {
  const page = await context.newPage();
  await page.goto(url);
  await whenReady({ page });
  return page;
}

export const exported = (page) => page.evaluate(() => tag.exportGame());

/** The code with which a method of the tag rejects, or 'ok'. */
export const outcome = (page, method, ...given) =>
  page.evaluate(
    ([name, values]) =>
      tag[name](...values).then(
        () => 'ok',
        (error) => error.code,
      ),
    [method, given],
  );

/** Plays turns of a paused game, and waits until its autosave has left `localStorage` for the database. */
export async function playAndFile(page, turns) {
  await page.evaluate((count) => tag.step(count), turns);
  await page.waitForFunction(() => {
    const isDraft = (key) => !key.endsWith(']');
    return localStorage.length > 0 && !Object.keys(localStorage).some(isDraft);
  });
}

/** Waits until no lazy part is on its way. The loader keeps a script element in the head for each that is. */
export const downloadsEnd = (page) => page.waitForFunction(() => !document.head.querySelector('script'));

/** Presses Continue, and gives the game as it was opened. */
export async function continued(page) {
  await page.evaluate(() =>
    tag.addEventListener('dukes-start', () => (window.opened = tag.exportGame()), { once: true }),
  );
  await button(page, 'Continue').click();
  return (await page.waitForFunction(() => window.opened)).jsonValue();
}
