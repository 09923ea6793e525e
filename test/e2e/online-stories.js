// Walks through the online screens. The quick suite checks each in English, and the long one in every language.
import assert from 'node:assert/strict';
import { joinAs } from '../server/support.js';
import { focusReaches, SMALLEST, violations } from './axe.js';
import { speak } from './fit.js';
import { gameStarted, seatOf } from './online-support.js';
import { button } from './tag.js';

/** Checks axe, and that in each language nothing of a card is cut off or needs scrolling. English must be last. */
export const screenChecker = (languages) => async (page, selector) => {
  assert.deepEqual(await violations(page), []);
  for (const lang of languages) {
    await speak(page, lang);
    const overflowing = await page.locator(selector).evaluate((card) => {
      const { top, bottom } = card.getBoundingClientRect();
      const boxes = [card, ...card.querySelectorAll('.scrolls, .row, li, button')];
      const overflows = (box) =>
        box.scrollWidth > box.clientWidth + 10 || box.scrollHeight > box.clientHeight + 3;
      return top < 0 || bottom > innerHeight ? ['card'] : boxes.filter(overflows).map((box) => box.innerText);
    });
    assert.deepEqual(overflowing, [], `${selector} in ${lang}`);
  }
};

export async function makeRoomAndInvite(t, { enter, follow }, checkScreen) {
  const { page: host, errors } = await enter(t, '', { viewport: SMALLEST });
  await button(host, 'Play online').waitFor();
  await checkScreen(host, 'dukes-title .card');
  await button(host, 'Play online').press('Enter');
  await focusReaches(host, 'dukes-gate .primary');
  await checkScreen(host, '.screen-card');
  await host.getByLabel('Your name').fill('<b>Maud</b>');
  await host.reload();
  await button(host, 'Play online').press('Enter');
  assert.equal(await host.getByLabel('Your name').inputValue(), '<b>Maud</b>');
  await button(host, 'Make a room').press('Enter');
  await host.getByLabel('Computer dukes').selectOption('1');
  await host.getByLabel('Rules').selectOption('siege');
  await checkScreen(host, '.screen-card');
  await button(host, 'Open the room').press('Enter');
  await focusReaches(host, 'dukes-lobby .primary');

  await host.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'))));
  await button(host, 'Copy invite link').click();
  await focusReaches(host, 'input[readonly]');
  const link = await host.getByLabel('Invite link').inputValue();
  assert.deepEqual([...new URL(link).searchParams.keys()], ['dukes-room', 'dukes-match', 'dukes-tag']);

  const { page: friend } = await follow(t, `${link}&dukes-server=elsewhere`);
  await friend.locator('.player-list').getByText('<b>Maud</b>').waitFor();
  await friend.getByLabel('Your name').fill('Odo');
  await button(friend, 'Watch').click();
  await host.getByText('Watching: Odo').waitFor();
  await button(friend, 'Take a seat').click();
  await button(friend, 'I am ready').click();
  await host.locator('.player-list .ready').waitFor();
  await checkScreen(host, '.screen-card');
  await button(host, 'I am ready').click();
  await gameStarted(host, friend);
  const { rules, dukes } = await friend.evaluate(() => tag.snapshot);
  assert.deepEqual([rules, dukes.length, dukes[0].name], ['siege', 3, '<b>Maud</b>']);
  await button(host, 'Menu').click();
  await button(host, 'Leave').waitFor();
  await checkScreen(host, '.dialog');
  await button(host, 'Leave').click();
  await host.getByText('A rated game still counts.').waitFor();
  await focusReaches(host, 'dukes-room-menu .primary');
  await checkScreen(host, '.dialog');
  await button(host, 'Leave').click();
  await button(host, 'Quick match').waitFor();
  await checkScreen(host, '.screen-card');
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
}

export async function joinMistypedRoom(t, { enter, server }, checkScreen) {
  const { page } = await enter(t, '', { viewport: SMALLEST });
  await button(page, 'Play online').click();
  await button(page, 'Join a room').click();
  await page.getByLabel('Room’s name').fill('firday');
  await page.keyboard.press('Enter');
  await page.getByText('Nobody else is in “firday”.').waitFor();
  await checkScreen(page, '.screen-card');
  const other = await joinAs((await server()).url, { room: 'firday' });
  t.after(() => other.leave());
  await page.getByText('Everyone is here.').waitFor();
  await button(page, 'Leave').click();
  await button(page, 'Quick match').waitFor();
  assert.deepEqual(await page.locator('.matches button').allInnerTexts(), ['Conquest', 'Co-op', 'Duel']);
  await page.getByRole('tab', { name: 'Play' }).press('ArrowRight');
  await page.getByRole('tab', { name: 'Leaderboards', selected: true }).waitFor();
  await button(page, 'Play today’s map').waitFor();
  const boards = await page.locator('.boards span').allTextContents();
  assert.deepEqual(boards, ['Conquest', 'Duels', 'Endless', 'Co-op', 'Daily map']);
  await page.locator('.boards').getByRole('button', { name: 'Daily map' }).click();
  await page.locator('.boards').getByText('Daily map').waitFor();
  await checkScreen(page, '.boards');
}
