import { button, whenReady } from './tag.js';

export const reload = async (page) => (await page.reload(), whenReady({ page }));

/** Another tab of the same profile, on the same page. */
export async function secondTab({ context, url }) {
  const page = await context.newPage();
  await page.goto(url);
  return (await whenReady({ page })).page;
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

/** Plays turns of a paused game, and waits until its autosave has been filed. */
export async function playAndFile(page, turns) {
  await page.evaluate((count) => tag.step(count), turns);
  await page.waitForFunction(() => {
    const items = Object.keys(localStorage);
    return items.length && items.every((item) => item.endsWith(']'));
  });
}

/** Lets a running game play until autosaving has begun, and two turns more. Gives the turn reached. */
export async function playAMoment(page) {
  await autosaving(page);
  const turn = await page.evaluate(() => tag.snapshot.turn + 2);
  await page.waitForFunction((wanted) => tag.snapshot.turn >= wanted, turn);
  return turn;
}

export const autosaving = (page) =>
  page.waitForFunction(
    () =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('dukes-autosave')) &&
      !document.querySelector('script[src*=dukes-autosave]'),
  );

/** Presses Continue, and gives the game as it was opened. */
export async function continued(page) {
  await page.evaluate(() =>
    tag.addEventListener('dukes-start', () => (window.opened = tag.exportGame()), { once: true }),
  );
  await button(page, 'Continue').click();
  return (await page.waitForFunction(() => window.opened)).jsonValue();
}

export const storageRequests = (requests) => requests.filter((url) => url.includes('dukes-archive'));
