import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES } from '../../src/runtime/language.ts';
import { joinAs } from '../server/support.js';
import { focusReaches, SMALLEST, violations } from './axe.js';
import { speak } from './fit.js';
import { begun, seatOf, useRealm } from './online-support.js';
import { SCRIPT } from './support.js';
import { button, embed, whenReady } from './tag.js';

const { enter, follow, openServed, server } = useRealm();

/** Checks axe, and that in each language nothing of the card is cut off or has to be scrolled to. */
async function assertSound(page, selector) {
  assert.deepEqual(await violations(page), []);
  for (const lang of LANGUAGES.toReversed()) {
    await speak(page, lang);
    const spilt = await page.locator(selector).evaluate((card) => {
      const { top, bottom } = card.getBoundingClientRect();
      const boxes = [card, ...card.querySelectorAll('.scrolls, .row, li, button')];
      const spills = (box) =>
        box.scrollWidth > box.clientWidth + 10 || box.scrollHeight > box.clientHeight + 3;
      return top < 0 || bottom > innerHeight ? ['card'] : boxes.filter(spills).map((box) => box.innerText);
    });
    assert.deepEqual(spilt, [], `${selector} in ${lang}`);
  }
}

test('a room is made by keyboard in the smallest box, and a friend comes by its link', async (t) => {
  const { page: host, errors } = await enter(t, '', { viewport: SMALLEST });
  await button(host, 'Play online').waitFor();
  await assertSound(host, 'dukes-title .card');
  await button(host, 'Play online').press('Enter');
  await focusReaches(host, 'dukes-gate .primary');
  await assertSound(host, '.leaf');
  await host.getByLabel('Your name').fill('<b>Maud</b>');
  await host.reload();
  await button(host, 'Play online').press('Enter');
  assert.equal(await host.getByLabel('Your name').inputValue(), '<b>Maud</b>');
  await button(host, 'Make a room').press('Enter');
  await host.getByLabel('Computer dukes').selectOption('1');
  await host.getByLabel('Rules').selectOption('siege');
  await assertSound(host, '.leaf');
  await button(host, 'Open the room').press('Enter');
  await focusReaches(host, 'dukes-lobby .primary');

  await host.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'))));
  await button(host, 'Copy invite link').click();
  await focusReaches(host, 'input[readonly]');
  const link = await host.getByLabel('Invite link').inputValue();
  assert.deepEqual([...new URL(link).searchParams.keys()], ['dukes-room', 'dukes-match', 'dukes-tag']);

  const { page: friend } = await follow(t, `${link}&dukes-server=elsewhere`);
  await friend.locator('.roll').getByText('<b>Maud</b>').waitFor();
  await friend.getByLabel('Your name').fill('Odo');
  await button(friend, 'Watch').click();
  await host.getByText('Watching: Odo').waitFor();
  await button(friend, 'Take a seat').click();
  await button(friend, 'I am ready').click();
  await host.locator('.roll .mark').waitFor();
  await assertSound(host, '.leaf');
  await button(host, 'I am ready').click();
  await begun(host, friend);
  const { rules, dukes } = await friend.evaluate(() => tag.snapshot);
  assert.deepEqual([rules, dukes.length, dukes[0].name], ['siege', 3, '<b>Maud</b>']);
  await button(host, 'Menu').click();
  await button(host, 'Leave').waitFor();
  await assertSound(host, '.dialog');
  await button(host, 'Leave').click();
  await host.getByText('A rated game still counts.').waitFor();
  await focusReaches(host, 'dukes-room-menu .primary');
  await assertSound(host, '.dialog');
  await button(host, 'Leave').click();
  await button(host, 'Quick match').waitFor();
  await assertSound(host, '.leaf');
  await button(host, 'Back to the game you left').click();
  await host.locator('dukes-connection').waitFor();
  assert.equal(await seatOf(host), 0);

  await button(friend, 'Menu').click();
  await button(friend, 'Leave').click();
  await button(friend, 'Stay').waitFor();
  await button(friend, 'Leave').click();
  await button(friend, 'Quick match').waitFor();
  await friend.reload();
  await friend.evaluate(() => tag.ready);
  await button(friend, 'Play online').waitFor();
  assert.ok(friend.url().startsWith(link), 'the address is the host’s');
  assert.deepEqual(errors, []);
});

test('a room that is joined by a name that nobody else has used says so, until someone comes', async (t) => {
  const { page } = await enter(t, '', { viewport: SMALLEST });
  await button(page, 'Play online').click();
  await button(page, 'Join a room').click();
  await page.getByLabel('Room’s name').fill('firday');
  await page.keyboard.press('Enter');
  await page.getByText('Nobody else is in “firday”.').waitFor();
  await assertSound(page, '.leaf');
  const other = await joinAs((await server()).url, { room: 'firday' });
  t.after(() => other.leave());
  await page.getByText('Everyone is here.').waitFor();
  await button(page, 'Leave').click();
  await page.getByRole('tab', { name: 'Leaderboards' }).click();
  await page.locator('.boards').getByRole('button', { name: 'Daily map' }).click();
  await page.locator('.boards').getByText('Daily map').waitFor();
  await assertSound(page, '.boards');
});

test('two tabs of one browser meet in a quick match under a strict policy, and a reload finds it again', async (t) => {
  const { url, http } = await server();
  const policy = `default-src 'self'; connect-src ${url} ${http}; require-trusted-types-for 'script'; trusted-types lit-html dukes-of-the-realm`;
  const init = () => {
    window.violated = [];
    document.addEventListener('securitypolicyviolation', (event) => window.violated.push(event.sample));
  };
  const html = `${SCRIPT}<dukes-of-the-realm id="tag" server="${http}/"></dukes-of-the-realm>`;
  const visit = await whenReady(openServed(html, { headers: { 'content-security-policy': policy }, init }));
  t.after(() => visit.context.close());
  await visit.context.addCookies([{ name: 'site', value: 'secret', url: visit.url }]);
  const cookies = [];
  visit.page.on('request', (sent) => sent.url().startsWith(http) && cookies.push(sent.headerValue('cookie')));
  const globals = () =>
    [window, Symbol, Object.prototype, Array.prototype, ArrayBuffer].flatMap(Object.getOwnPropertyNames);
  const pages = [visit.page, await visit.context.newPage()];
  await pages[1].goto(visit.url);
  await button(pages[0], 'Play online').waitFor();
  const before = await pages[0].evaluate(globals);
  for (const page of pages) {
    page.setDefaultTimeout(60_000);
    await button(page, 'Play online').click();
    await button(page, 'Quick match').click();
    await page.locator('[data-link="connected"]').waitFor();
  }
  for (const page of pages) await page.locator('dukes-connection').waitFor();
  assert.deepEqual(await pages[0].evaluate(globals), before);
  assert.deepEqual(await pages[0].evaluate(() => window.violated), []);
  assert.deepEqual([...new Set(await Promise.all(cookies))], [null]);
  const items = await pages[0].evaluate(() => [localStorage, sessionStorage].flatMap(Object.keys));
  assert.deepEqual(
    items.filter((item) => !item.startsWith('dukes-')),
    [],
  );

  await pages[1].reload();
  await pages[1].locator('dukes-connection').waitFor();
  assert.deepEqual([await seatOf(pages[0]), await seatOf(pages[1])], [0, 1]);
  assert.deepEqual(visit.errors, []);
});

test('without a server, nothing of online play is offered or fetched', async () => {
  const { page, requests, context } = await whenReady(openServed(embed('room="ford" players="3"')));
  assert.equal(await button(page, 'Play online').count(), 0);
  await button(page, 'Play').click();
  await button(page, 'Menu').click();
  await button(page, 'Quit').waitFor();
  assert.deepEqual(
    requests.filter((url) => /online|account|-line-/.test(url)),
    [],
  );
  await context.close();
});
