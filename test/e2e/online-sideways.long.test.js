import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES } from '../../src/runtime/language.ts';
import { SMALLEST_SIDEWAYS } from '../support/sizes.js';
import { misfits } from './fit.js';
import { openTab } from './online-account-support.js';
import { screenChecker } from './online-stories.js';
import { dispatch, gameStarted, startProxy, statusIs, until, useOnline } from './online-support.js';
import { button } from './tag.js';

const { enter, server } = useOnline();
const checkScreen = screenChecker(LANGUAGES.toReversed());
const SIDEWAYS = { viewport: SMALLEST_SIDEWAYS };

/** Checks that these parts are whole and on the screen. */
async function checkInView(page, parts) {
  assert.deepEqual(await misfits(page, { scene: 'dukes-shell', parts, shown: true }), []);
}

test('the online menu, the leaderboards and the account fit sideways in every language', async (t) => {
  const { page } = await enter(t, '', SIDEWAYS);
  await button(page, 'Play online').click();
  await button(page, 'Quick match').waitFor();
  await checkScreen(page, '.screen-card');
  for (const name of ['Make a room', 'Join a room']) {
    await button(page, name).click();
    await checkScreen(page, '.screen-card');
    await button(page, 'Back').click();
  }
  await openTab(page, 'Leaderboards');
  await page.getByText('No name stands here yet.').waitFor();
  await checkScreen(page, '.screen-card');
  await openTab(page, 'Account');
  await button(page, 'Show my code').waitFor();
  await checkScreen(page, '.screen-card > .tabs');
  await checkInView(page, 'dukes-account button');
});

test('a room fits sideways from its lobby to its last screen, and through a lost connection', async (t) => {
  const proxy = await startProxy(t, Number(new URL((await server()).url).port));
  const room = 'room="sideways" npcs="1" neutrals="0" grid-width="60" grid-height="40" turn-duration="20"';
  const { page, errors } = await enter(t, room, { ...SIDEWAYS, through: proxy.url });
  await button(page, 'I am ready').waitFor();
  const { page: rival } = await enter(t, room);
  await button(rival, 'I am ready').click();
  await page.locator('.player-list .ready').waitFor();
  await checkScreen(page, '.screen-card');
  await button(page, 'I am ready').click();
  await gameStarted(page, rival);
  await checkInView(page, 'dukes-connection .connection-status, dukes-toolbar button:visible');

  await button(page, 'Menu').click();
  await button(page, 'Leave').waitFor();
  await checkScreen(page, '.dialog');
  await button(page, 'Back to the game').click();

  await until(page, () => tag.snapshot.castles[0].gold >= 500);
  await dispatch(page, { type: 'train', castle: 0, troop: 'knight' });
  await until(page, () => tag.snapshot.castles[0].troops.knight);
  await dispatch(page, { type: 'send', from: 0, to: 1, troops: { knight: 1 } });
  await button(rival, 'Rematch').click();
  await page.locator('dukes-rematch').getByText('wants a rematch.').waitFor();
  await checkScreen(page, '.dialog');
  await checkInView(page, 'dukes-rematch button');
  assert.deepEqual(errors, []);

  await button(page, 'Look around').click();
  proxy.cut();
  await statusIs(page, 'reconnecting');
  await checkInView(page, 'dukes-connection .connection-status');
});
