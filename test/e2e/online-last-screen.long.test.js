import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES } from '../../src/runtime/language.ts';
import { violations } from './axe.js';
import { speak } from './fit.js';
import { dispatch, gameStarted, startProxy, statusIs, useOnline } from './online-support.js';
import { button } from './tag.js';

const { enter, server } = useOnline();
const PHONES = [
  { width: 360, height: 640 },
  { width: 320, height: 480 },
];
const GAMES = { conquest: 'npcs="1" neutrals="2" grid-width="80" grid-height="50"', duel: 'match="duel"' };

/** Odo's page, once Maud has resigned and asked for a rematch. */
async function win(t, room, game, through) {
  const attributes = `room="${room}" autostart ${GAMES[game]}`;
  const { page: maud } = await enter(t, `${attributes} player-name="Maud"`);
  await statusIs(maud, 'connected');
  const { page } = await enter(t, `${attributes} player-name="Odo"`, { viewport: PHONES[0], through });
  await gameStarted(maud, page);
  await dispatch(maud, { type: 'resign' });
  await button(maud, 'Rematch').click();
  await page.locator('dukes-rematch').getByText('Maud wants a rematch.').waitFor();
  return page;
}

async function assertClear(page, selector, what) {
  const boxOf = (each) => page.locator(each).boundingBox();
  const notice = await boxOf(selector);
  for (const kept of ['#dialog-heading', 'dukes-rematch .primary']) {
    const { y, height } = await boxOf(kept);
    assert.ok(notice.y + notice.height <= y || notice.y >= y + height, `${what} covers ${kept}`);
  }
}

for (const game of Object.keys(GAMES))
  test(`${game}: on a phone Rematch is in view, and no notice covers it or the heading`, async (t) => {
    const page = await win(t, `phone-${game}`, game);
    const notices = page.locator('dukes-notices');
    // A note would otherwise end before it is measured.
    await notices.evaluate((element) =>
      element.addEventListener('animationend', (event) => event.stopPropagation(), true),
    );
    for (const size of PHONES) {
      await page.setViewportSize(size);
      for (const lang of LANGUAGES.toReversed()) {
        await speak(page, lang);
        const card = await page.locator('.dialog').boundingBox();
        const { y, height } = await page.locator('dukes-rematch .primary').boundingBox();
        assert.ok(y + height <= card.y + card.height, `Rematch in ${lang} at ${size.width}`);
        await notices.evaluate(({ tag }) => tag.notify(tag.t('outbox.not-taken')));
        await assertClear(page, '.note', `a note in ${lang} at ${size.width}`);
      }
      assert.deepEqual(await violations(page), []);
      await notices.evaluate(
        ({ tag }) => (tag.notify(''), tag.report(new Error('A fault of two lines or more.'))),
      );
      await assertClear(page, 'dukes-notices .card', `a fault at ${size.width}`);
      await page.locator('dukes-notices .quiet').click();
    }
  });

test('the castle of a duke who resigned is neutral, and no longer bears their name', async (t) => {
  const page = await win(t, 'castle', 'conquest');
  await button(page, 'Look around').click();
  await page.evaluate(() => (tag.selectedCastle = 0));
  const panel = page.locator('dukes-castle-panel');
  await panel.getByText('A neutral castle').waitFor();
  assert.doesNotMatch(await panel.textContent(), /Maud/);
  assert.match(await page.locator('[data-castle="0"]').getAttribute('aria-label'), /^[^,]+, Neutral, level/);
});

test('word that the server is lost is on the last screen, and not over it', async (t) => {
  const proxy = await startProxy(t, (await server()).port);
  const page = await win(t, 'lost', 'duel', proxy.url);
  await page.clock.install();
  proxy.cut();
  await statusIs(page, 'reconnecting');
  // The page gives up after 200 tries.
  while (!(await page.locator('[data-status="offline"]').count())) await page.clock.fastForward(60_000);
  assert.ok(await page.getByRole('dialog').getByRole('button', { name: 'Try again' }).isVisible());
  assert.ok(await page.locator('dukes-connection .card').isHidden());
  await button(page, 'Look around').click();
  await page.locator('dukes-connection .card').waitFor();
});
