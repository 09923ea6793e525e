/* global tag */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { DIST, ROOT, useBrowser } from '../e2e/support.js';
import { button, DUEL, embed, whenReady } from '../e2e/tag.js';
import { startServer } from '../server/support.js';
import * as surfaces from './surfaces.js';

const RELEASED = JSON.parse(readFileSync(new URL('names-0.1.0.json', import.meta.url), 'utf8'));

const { openServed } = useBrowser();

/** `found` holds today's names, under the headings of the released list. */
function assertNoneGone(found) {
  for (const [heading, names] of Object.entries(found)) {
    const gone = RELEASED[heading].filter((name) => !names.includes(name));
    assert.deepEqual(gone, [], `Released ${heading} are gone: ${gone.join(', ')}`);
  }
}

for (const [what, read] of [
  ['name in the elements’ manifest', surfaces.manifestNames],
  ['entry and command of the package', surfaces.packageNames],
  ['value of the module and the engine', surfaces.exportedValues],
  ['type and element name in the declarations', surfaces.declaredNames],
  ['flag of the command', surfaces.commandFlags],
  ['flag of the server', surfaces.serverFlags],
  ['string key', surfaces.stringKeys],
]) {
  test(`every released ${what} is still there`, async () => assertNoneGone(await read(ROOT)));
}

test('every released route is still served', async (t) => {
  const server = await startServer();
  t.after(server.stop);
  const routes = [];
  for (const path of new Set(RELEASED.routes.map((route) => route.split(' ')[1]))) {
    const { headers } = await fetch(server.http + path.replace(':id', '1'), { method: 'OPTIONS' });
    const methods = headers.get('access-control-allow-methods')?.split(', ') ?? [];
    routes.push(...methods.map((method) => `${method} ${path}`));
  }
  assertNoneGone({ routes });
});

test('the built scripts still name every released element', () => {
  const scripts = readdirSync(DIST).filter((name) => /^dukes-.*\.js$/.test(name));
  const code = scripts.map((name) => readFileSync(join(DIST, name), 'utf8')).join();
  assertNoneGone({ elements: code.match(/(?<=["'])dukes-[\w-]+(?=["'])/g) });
});

test('the tag still has every released attribute, property and method', async () => {
  const { page } = await whenReady(openServed(embed()));
  const found = await page.evaluate(
    ({ properties, methods }) => ({
      attributes: tag.constructor.observedAttributes,
      properties: properties.filter((name) => name in tag),
      methods: methods.filter((name) => typeof tag[name] === 'function'),
    }),
    RELEASED,
  );
  assertNoneGone(found);
});

test('a page still hears every released event', async () => {
  const { page } = await whenReady(openServed(embed('paused npcs="many"')));
  await page.evaluate(async (duel) => {
    await tag.newGame(duel);
    await tag.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 3 } });
    tag.step(100);
  }, DUEL);
  await page.waitForFunction(() => window.heard.some(({ type }) => type === 'error'));
  assertNoneGone({ events: await page.evaluate(() => window.heard.map(({ type }) => `dukes-${type}`)) });
});

test('a page’s style sheet still reaches every released part', async () => {
  // The order is not inherited, so it is found only on the element that a rule reached.
  const orderOf = (part) => 100 + RELEASED.parts.indexOf(part);
  const rules = RELEASED.parts.map((part) => `dukes-of-the-realm::part(${part}) { order: ${orderOf(part)} }`);
  const { page } = await whenReady(openServed(`<style>${rules.join('')}</style>${embed('paused')}`));
  const assertReached = async (part) => {
    const element = page.locator(`[part~="${part}"]`).filter({ visible: true }).first();
    const order = await element.evaluate((found) => getComputedStyle(found).order);
    assert.equal(Number(order), orderOf(part), `::part(${part}) is out of reach`);
  };

  await assertReached('title');
  await page.evaluate((duel) => tag.newGame(duel), DUEL);
  for (const part of ['toolbar', 'map', 'panel']) await assertReached(part);

  await button(page, 'Menu').click();
  await assertReached('dialog');
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });

  await button(page, /^Send/).click();
  await page.locator('dukes-attack-dialog').getByRole('button').first().waitFor();
  await assertReached('dialog');
});
