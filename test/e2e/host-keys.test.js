/* global field, other */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { castle, frames, shared, TAG, TALL } from './host.js';
import { useBrowser } from './support.js';
import { button, DUEL, embed, whenReady } from './tag.js';

const { openFile } = useBrowser();
const blog = shared(async () => {
  const visit = await whenReady(
    openFile(
      `<input id="field" autofocus>${embed('paused theme="light" style="height: 480px"')}<input id="after">
      ${TALL}<${TAG} id="other" autostart paused lang="fr" theme="dark" npcs="5"></${TAG}>`,
      { hasTouch: true },
    ),
  );
  await visit.page.evaluate((duel) => tag.newGame(duel), DUEL);
  return visit;
});
const scrollToTop = (page) => page.evaluate(() => scrollTo(0, 0));
/** Waits for a smooth scroll to begin and end. */
async function scrolls(page, act) {
  await frames(page);
  await page.evaluate(() => {
    window.scrolled = false;
    document.addEventListener('scrollend', () => (window.scrolled = scrollY > 0), { once: true });
  });
  await act();
  await page.waitForFunction(() => window.scrolled);
  await scrollToTop(page);
}

test('starting, ending and restarting a game takes no focus and scrolls nothing', async () => {
  const { page } = await blog();
  await page.evaluate(async () => {
    await tag.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 3 } });
    other.selectedCastle = 1;
    tag.step(50);
  });
  await page.getByRole('dialog', { name: 'Victory' }).waitFor();
  await page.evaluate((duel) => tag.newGame(duel), DUEL);
  assert.deepEqual(await page.evaluate(() => [document.activeElement.id, scrollY]), ['field', 0]);
});

test('typing in the page never reaches a game', async () => {
  const { page } = await blog();
  const before = await page.evaluate(() => ((tag.selectedCastle = 0), tag.exportGame()));
  await page.locator('#field').pressSequentially('1 2 3 a u');
  await page.keyboard.press('Escape');
  assert.equal(await page.inputValue('#field'), '1 2 3 a u');
  assert.deepEqual(await page.evaluate(() => [tag.exportGame(), tag.paused]), [before, true]);
  assert.equal(await page.getByRole('dialog').count(), 0);
});

test('Space, the wheel and a swipe scroll the page while the game lacks focus', async () => {
  const { page, context } = await blog();
  await page.evaluate(() => field.blur());
  await scrolls(page, () => page.keyboard.press('Space'));
  await page.mouse.move(400, 200);
  await scrolls(page, () => page.mouse.wheel(0, 100));
  const touch = await context.newCDPSession(page);
  await scrolls(page, async () => {
    for (let y = 400; y >= 200; y -= 40) {
      const type = y === 400 ? 'touchStart' : 'touchMove';
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: 400, y }] });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  });
  assert.equal(await page.evaluate(() => tag.paused), true);
});

test('Space pauses only the tag in focus, and scrolls nothing', async () => {
  const { page } = await blog();
  await castle(page, 0).click();
  const state = () => page.evaluate(() => [tag.paused, other.paused, scrollY]);
  const [, , top] = await state();
  await page.keyboard.press('Space');
  await frames(page, 10);
  assert.deepEqual(await state(), [false, true, top]);
  await page.keyboard.press('Space');
});

test('with focus, the wheel zooms in, and is given back to the page once the whole map shows', async () => {
  const { page } = await blog();
  await castle(page, 0).click();
  await scrolls(page, () => page.mouse.wheel(0, 100));
  await castle(page, 0).hover();
  await page.mouse.wheel(0, -200);
  await page.locator('#tag dukes-map[zoomed]').waitFor();
});

test("the browser's shortcuts are left to it, and digits work on any layout", async () => {
  const { page } = await blog();
  const taken = (keys) =>
    castle(page, 0).evaluate((target, all) => {
      const init = { bubbles: true, composed: true, cancelable: true };
      return all.filter((key) => !target.dispatchEvent(new KeyboardEvent('keydown', { ...init, ...key })));
    }, keys);
  const chords = ['ctrlKey', 'metaKey', 'altKey'].flatMap((held) =>
    ['1', '+', '-', 'a', 'ф', 'ArrowLeft'].map((key) => ({ key, [held]: true })),
  );
  const browsers = [...chords, ...['Tab', 'F5', 'F6', 'F11', 'F12', 'BrowserBack'].map((key) => ({ key }))];
  assert.deepEqual(await taken(browsers), []);
  await taken([{ key: '&', code: 'Digit1' }]);
  assert.equal(await page.evaluate(() => tag.snapshot.castles[0].queue.length), 1);
  await page
    .locator('#tag .dock')
    .getByRole('button', { name: /attack|send/i })
    .first()
    .click();
  await page.locator('#tag dukes-attack-dialog').waitFor();
  assert.deepEqual(await taken(browsers), []);
});

test('Tab leads out of the tag, even from a dialog', async () => {
  const { page } = await blog();
  await button(page.locator('#tag'), 'Menu').click();
  await button(page, 'Quit').waitFor();
  const focused = () => page.evaluate(() => document.activeElement.id);
  for (let left = 30; left-- && (await focused()) === 'tag';) await page.keyboard.press('Tab');
  assert.equal(await focused(), 'after');
});

test('neighbours keep their own options, language, theme and saves', async () => {
  const { page, errors } = await blog();
  const facts = await page.evaluate(async () => {
    await tag.save('mine');
    const describe = async (game) => {
      const shell = game.shadowRoot.querySelector('dukes-shell');
      const loaded = await game.load('mine').then(
        () => true,
        () => false,
      );
      return [game.snapshot.dukes.length, shell.lang, getComputedStyle(shell).colorScheme, loaded];
    };
    return [await describe(tag), await describe(other)];
  });
  assert.deepEqual(facts, [
    [2, 'en', 'light', true],
    [6, 'fr', 'dark', false],
  ]);
  assert.deepEqual(errors, []);
});
