import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES } from '../../src/runtime/language.ts';
import { faultlessPage, SMALLEST } from './axe.js';
import { screens } from './screens.js';
import { useBrowser } from './support.js';
import { button, embed, whenReady } from './tag.js';

const { openServed } = useBrowser();

/** Runs in the page. Lists the text that spills out of its control, its card or the tag, or is cut short. */
function spills() {
  const found = [];
  const texts = document.createTreeWalker(tag.shadowRoot, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const parent = text.parentElement;
    if (!text.data.trim() || !parent?.checkVisibility({ visibilityProperty: true })) continue;
    if (parent.closest('.spoken, .effects')) continue;
    const range = new Range();
    range.selectNode(text);
    const inner = range.getBoundingClientRect();
    const box = parent.closest('button, label, h2, h3, p, .turn, .card, dukes-shell');
    const outside = (element, down) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const across = inner.left < left - 1 || inner.right > right + 1;
      return across || (down && (inner.top < top - 2 || inner.bottom > bottom + 2));
    };
    const card = parent.closest('.dock');
    if (outside(box, box.matches('button, .tip')) || outside(card ?? tag, !!card))
      found.push(text.data.trim());
  }
  return found;
}

test('a language is downloaded only when asked for, and applies at once to a game in play', async () => {
  const { page, requests, errors } = await whenReady(openServed(embed('autostart paused')));
  const fetched = () => requests.flatMap((url) => /dukes-((?:fr|de|es)-[a-z]+)-/.exec(url)?.[1] ?? []).sort();
  const speak = (lang) => page.evaluate((wanted) => (tag.lang = wanted), lang);
  await button(page, 'Resume').waitFor();
  const before = await page.evaluate(() => tag.snapshot);
  assert.deepEqual(fetched(), []);

  await speak('de-AT');
  await button(page, /^Ausbilden: Ritter/).waitFor();
  await button(page, /deine Burg/).waitFor();
  assert.equal(await page.locator('dukes-shell').getAttribute('lang'), 'de-AT');
  assert.deepEqual(fetched(), ['de-conquest', 'de-shell']);

  await speak('es');
  await button(page, 'Menú').click();
  await button(page, 'Nueva partida').waitFor();
  assert.deepEqual(fetched(), ['de-conquest', 'de-shell', 'es-conquest', 'es-dialogs', 'es-shell']);
  assert.deepEqual(await page.evaluate(() => tag.snapshot), before);
  assert.deepEqual(errors, []);
});

for (const language of LANGUAGES) {
  test(`no text overflows on any screen at 320×480, in ${language}`, async () => {
    const { page } = await whenReady(openServed(faultlessPage(`lang="${language}"`), { viewport: SMALLEST }));
    const found = [];
    for await (const screen of screens(page))
      found.push(...(await page.evaluate(spills)).map((text) => `${screen}: ${text}`));
    assert.deepEqual(found, []);
  });
}
