import { REALM } from './conquest-support.js';

const [HOME, RIVAL] = REALM.castles;
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};
const begin = (page, castles) =>
  page.evaluate((scenario) => tag.newGame(scenario).then(() => tag.pause()), { ...REALM, castles });

/** Leads a page from the title through every screen, in any language, and yields the name of each. */
export async function* screens(page) {
  const shown = async (name, selector) => (await page.locator(selector).first().waitFor(), name);
  const click = (selector) => page.locator(selector).first().click();
  const openMenu = () => click('dukes-toolbar button');

  yield shown('title', 'dukes-title .primary');
  await click('dukes-title .row:not(.modes, .choice) button:nth-last-of-type(2)');
  yield shown('settings', 'dukes-settings input');
  await page.locator('[name=npcs]').fill('99');
  yield shown('settings with a bad value', '[aria-invalid=true]');
  await page.locator('[name=npcs]').fill('3');
  await press(page, 'Escape');

  await begin(page, REALM.castles);
  yield shown('own castle', 'dukes-castle-panel button.item');
  await click('[data-castle="0"]');
  await press(page, '3', '0', '1', '2', '1', '1', '1');
  await page.locator('button.item').nth(2).focus();
  yield shown('queue and tooltip', '.tip:visible');
  await page.evaluate(() => Object.assign(tag, { turnDuration: 5000, paused: false }).running);
  yield shown('time running', 'dukes-toolbar:has(.paused[hidden])');
  await page.evaluate(() => tag.pause());
  await click('[data-castle="1"]');
  yield shown('rival castle', 'p.item');
  await click('[data-castle="2"]');
  yield shown('neutral castle', 'h2:text("Corbeil")');

  await click('[data-castle="0"]');
  await press(page, 'Enter');
  yield shown('no attacks', 'dukes-attack-dialog .paged');
  await press(page, 'Enter');
  yield shown('choice of target', 'dukes-attack-dialog .body:not(.paged)');
  await press(page, 'ArrowRight');
  yield shown('target', 'dukes-attack-dialog .line');
  await click('[data-castle="1"]');
  yield shown('choice of troops', '.muster');
  await press(page, '1', '2', 'Enter');
  await shown('', 'dukes-castle-panel');
  await press(page, 'Enter');
  yield shown('current attacks', 'dukes-attack-dialog .paged .line');
  await press(page, 'Escape', 's', 'ArrowRight');
  yield shown('quick send', 'dukes-quick-send .omen');
  await press(page, 'Escape', 't');
  yield shown('standing orders', 'dukes-standing-orders .keep');
  await press(page, 'r');
  yield shown('choice of a rally castle', 'dukes-standing-orders .hint');
  await press(page, 'Escape');

  await page.evaluate(() => tag.save('Spring'));
  await openMenu();
  yield shown('menu', 'dukes-menu .primary');
  await click('dukes-menu .actions button + button');
  yield shown('saved games', 'dukes-saves .entry');
  await press(page, 'Escape');

  await page.evaluate(() => tag.step(300));
  await click('[data-castle="0"]');
  await press(page, '1', '1', '1');
  yield shown('only neutrals left', '.finish');

  await begin(page, [HOME, RIVAL]);
  await page.evaluate(async () => {
    await tag.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 2 } });
    tag.step(300);
  });
  yield shown('victory', 'dukes-ending figure');

  await begin(page, [
    { ...HOME, troops: {} },
    { ...RIVAL, troops: { knight: 99 } },
  ]);
  await page.evaluate(() => tag.step(3000));
  yield shown('defeat', 'dukes-ending figure');

  await press(page, 'Escape');
  await page.evaluate(() => Object.assign(tag, { gridWidth: 40, gridHeight: 40, neutrals: 900 }).newGame());
  yield shown('fault', '[role=alert]');
}
