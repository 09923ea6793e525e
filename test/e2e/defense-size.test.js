import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { DIST, ROOT, useBrowser } from './support.js';
import { button, embed, whenReady } from './tag.js';
import { weigh } from './weight.js';

/** Gzipped bytes, for all that only defense downloads, in one language. */
const BUDGET = 80_000;

const { openServed } = useBrowser();

/**
 * The files that only defense leads to: those named after it, and those that no other file asks for. The part
 * for several seats is left out, since a lone player never fetches it; defense-rivals.test.js holds it to that.
 */
function ownParts() {
  const files = readdirSync(DIST).filter((file) => /^dukes-(?!rivals-).*\.js$/.test(file));
  const texts = files.map((file) => readFileSync(join(DIST, file), 'utf8'));
  const askers = (part) =>
    files.filter((_, at) => new RegExp(`${part.slice(0, -3)}['"]`).test(texts[at]) && files[at] !== part);
  const own = files.filter((file) => file.includes('defense'));
  for (let before; before !== own.length;) {
    before = own.length;
    own.push(
      ...files.filter(
        (file) =>
          !own.includes(file) && askers(file).length && askers(file).every((asker) => own.includes(asker)),
      ),
    );
  }
  return own;
}

test('nothing of defense is fetched until it is chosen', async () => {
  const { page, requests } = await whenReady(openServed(embed()));
  const fetched = () => requests.filter((url) => url.includes('/dist/')).map((url) => basename(url));
  assert.deepEqual(fetched(), ['dukes-of-the-realm.js']);
  await button(page, 'Defense').click();
  await page.locator('dukes-battlefield').waitFor();
  assert.ok(fetched().some((file) => file.startsWith('dukes-defense')));
});

test('all of defense’s parts fit its budget, in any language', (t) => {
  const parts = ownParts();
  for (const name of ['defense', 'sound'])
    assert.ok(
      parts.some((file) => file.startsWith(`dukes-${name}-`)),
      name,
    );
  const totals = readdirSync(join(ROOT, 'locales')).map((language) => {
    const files = parts.filter((file) => !/^dukes-\w\w-/.test(file) || file.startsWith(`dukes-${language}-`));
    const bytes = weigh(files);
    t.diagnostic(`${language}: ${bytes} bytes gzipped`);
    return bytes;
  });
  assert.ok(Math.max(...totals) <= BUDGET, `${totals} bytes`);
});
