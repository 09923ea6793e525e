import assert from 'node:assert/strict';
import { test } from 'node:test';
import { begin, REALM, withGold } from './conquest-support.js';
import { useBrowser } from './support.js';

const { openFile } = useBrowser();

test('the panel starts on the player’s castle, and shows any other without its orders', async () => {
  const { panel, castle, button, read } = await begin(openFile);
  assert.equal(await read('selectedCastle'), 0);
  await castle('Corbeil').click();
  await panel.getByRole('heading', { name: 'Corbeil' }).waitFor();
  const text = (await panel.textContent()).replace(/\s+/g, ' ');
  const { dukeName } = (await read('snapshot')).castles[2];
  for (const fact of [
    dukeName,
    'Level 2',
    'Gold 700',
    'Spearman 2',
    'Knight 0',
    'Catapult 0',
    'Total troops 2',
  ]) {
    assert.ok(text.includes(fact), `${fact} in ${text}`);
  }
  assert.equal(await button(/^(Train|Level up|Send)/).count(), 0);
});

test('the queue shows progress, and gives up one item or all', async () => {
  const { panel, button, step, queue } = await begin(openFile);
  await button(/^Train: Knight/).click();
  await panel.getByText('Speed 4 · Health 3 · Damage 5').waitFor();
  await step(6);
  await panel.getByText('Knight (6/20)').waitFor();
  assert.equal(await button('Remove all').count(), 0);
  await button(/^Level up/).click();
  await button(/^Train: Catapult/).click();
  await button(/^Remove Level/).click();
  assert.deepEqual(await queue(), ['knight', 'catapult']);
  await button('Remove Knight (6/20): 350 gold back').waitFor();
  await button('Remove all').click();
  assert.deepEqual(await queue(), []);
});

test('what the castle cannot afford can be pressed, and the refusal is told', async () => {
  const { page, button, queue } = await begin(openFile, withGold(0));
  await button(/^Train: Knight/).click();
  await page.locator('[role=status], [aria-live]').filter({ hasText: /gold/i }).first().waitFor();
  assert.deepEqual(await queue(), []);
});

test('time waits for the dialog, which keeps counts within the garrison and lists the attack', async () => {
  const { tag, dialog, castle, button, read, sent } = await begin(openFile);
  await button('Send').click();
  await tag.evaluate((game) => game.resume());
  assert.deepEqual([await read('running'), await read('paused')], [false, false]);
  await button('Close').click();
  assert.equal(await read('running'), true);

  await tag.evaluate((game) => game.pause());
  await button('Send').click();
  await castle('Corbeil').click();
  await button('Confirm').click();
  assert.deepEqual(await sent(), []);
  await dialog.getByRole('spinbutton', { name: /^Spearman/ }).fill('99');
  await button('Spearman: one fewer').click();
  await button('Confirm').click();
  assert.deepEqual(await sent(), [{ to: 2, spearman: 4, knight: 0, catapult: 0 }]);
  await button('Send').click();
  await dialog.getByText(/Corbeil.*Spearman 4\s+Knight 0\s+Catapult 0/).waitFor();
});

for (const [width, height] of [
  [320, 480],
  [640, 480],
  [1280, 720],
]) {
  test(`at ${width}×${height} the map stays put, and every button is in the dock and 44 px`, async () => {
    const { page, castle, button, keys, queue } = await begin(openFile, REALM, {
      viewport: { width, height },
    });
    const map = await page.locator('dukes-map').boundingBox();
    async function check() {
      assert.deepEqual(await page.locator('dukes-map').boundingBox(), map);
      const dock = await page.locator('.dock').boundingBox();
      assert.ok(dock.x >= map.x + map.width - 1 || dock.y >= map.y + map.height - 1);
      for (const control of await button(/./).all()) {
        const box = await control.boundingBox();
        assert.ok(box.width >= 44 && box.height >= 44, await control.textContent());
        assert.ok(box.x >= dock.x && box.x + box.width <= width && box.y + box.height <= height);
      }
    }
    await castle('Aubelle').click();
    await keys(...Array(39).fill('1'), '2');
    await button(/^Show \d+ more/).waitFor();
    await check();
    while (await button(/^Show \d+ more/).count()) await button(/^Show \d+ more/).click();
    await button(/^Remove Knight/).click();
    assert.deepEqual(await queue(), Array(39).fill('spearman'));
    for (const control of [button('Send'), button('New attack'), castle('Brissac')]) {
      await control.click();
      await check();
    }
  });
}
