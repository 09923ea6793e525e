import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dispatch, gameStarted, statusIs, useOnline } from './online-support.js';
import { button } from './tag.js';

const { enter } = useOnline();
/** Turns are slow, so that no computer duke ends the game first. */
const CONQUEST = 'neutrals="2" grid-width="80" grid-height="50" turn-duration="2000"';

async function meet(t, attributes, options) {
  const { page: maud } = await enter(t, `${attributes} autostart player-name="Maud"`, options);
  await statusIs(maud, 'connected');
  const { page: odo } = await enter(t, `${attributes} autostart player-name="Odo"`, options);
  await gameStarted(maud, odo);
  return [maud, odo];
}

for (const [game, attributes] of Object.entries({ conquest: `npcs="1" ${CONQUEST}`, duel: 'match="duel"' }))
  test(`${game}: a rematch keeps the keyboard in the tag, and does not take it from the page`, async (t) => {
    const [maud, odo] = await meet(t, `room="keys-${game}" ${attributes}`);
    await dispatch(maud, { type: 'resign' });
    await button(maud, 'Rematch').click();
    await maud.evaluate(() => document.body.appendChild(document.createElement('input')).focus());
    await button(odo, 'Rematch').click();
    for (const page of [maud, odo]) await page.locator('dukes-ending').waitFor({ state: 'detached' });
    assert.equal(await odo.evaluate(() => document.activeElement === tag), true);
    assert.equal(await maud.evaluate(() => document.activeElement.localName), 'input');
    await odo.keyboard.press('Escape');
    await odo.getByRole('dialog', { name: 'Menu' }).waitFor();
  });

test('a resignation among computer dukes is asked by name, told to the rival, and leaves no gap', async (t) => {
  const [maud, odo] = await meet(t, `room="told" npcs="3" ${CONQUEST}`);
  // A note would otherwise end before it is read.
  await odo
    .locator('dukes-notices')
    .evaluate((element) =>
      element.addEventListener('animationend', (event) => event.stopPropagation(), true),
    );
  await button(maud, 'Menu').click();
  await button(maud, 'Resign').click();
  await maud.getByRole('dialog', { name: 'Resign' }).waitFor();
  await button(maud, 'Resign').click();
  await odo.locator('.note', { hasText: /^Maud has resigned\./ }).waitFor({ state: 'attached' });
  await odo
    .getByRole('log')
    .getByText(/^Maud has resigned\. Your rating/)
    .waitFor({ state: 'attached' });
  await maud.getByText(/^Maud resigned on turn/).waitFor();
  assert.equal(await maud.locator('.turning').count(), 0);
});

test('sideways, the countdown stands clear of the duellists', async (t) => {
  const [maud, odo] = await meet(t, 'room="clear" match="duel"', { viewport: { width: 640, height: 360 } });
  await dispatch(odo, { type: 'startWave' });
  const boxOf = (selector) => maud.locator(selector).boundingBox();
  const [timer, duellists] = await Promise.all(['[role=timer]', '.duellists'].map(boxOf));
  assert.ok(timer.y >= duellists.y + duellists.height);
});
