import assert from 'node:assert/strict';
import { test } from 'node:test';
import { begin } from './conquest-support.js';
import { useBrowser } from './support.js';

const { openFile } = useBrowser();
/** From the map to the last step of an attack on Brissac. */
const TO_TROOPS = ['Enter', 'Enter', 'ArrowRight', 'Enter'];

async function onMap() {
  const game = await begin(openFile);
  await game.castle('Aubelle').click();
  return game;
}

test('Space resumes and pauses on the map, and does nothing in the dialog', async () => {
  const { keys, read } = await onMap();
  await keys('Space');
  assert.equal(await read('paused'), false);
  await keys('Space');
  assert.equal(await read('paused'), true);
  await keys('Enter', 'Space');
  assert.equal(await read('paused'), true);
});

test('digits queue from the top row and the numpad, and either decimal key cancels', async () => {
  const { keys, queue } = await onMap();
  await keys('0', '1', '2', '3', 'Numpad1', 'Control+2', 'Alt+3');
  assert.deepEqual(await queue(), ['level', 'spearman', 'knight', 'catapult', 'spearman']);
  await keys('.', 'NumpadDecimal');
  assert.deepEqual(await queue(), ['knight', 'catapult', 'spearman']);
});

test('arrows move the selection, and orders work only on the player’s own castles', async () => {
  const { page, keys, read, dialog } = await onMap();
  await keys('ArrowRight', 'ArrowRight');
  assert.equal(await read('selectedCastle'), 2);
  await keys('ArrowLeft');
  assert.equal(await read('selectedCastle'), 1);
  const before = await read('snapshot');
  await keys('1', '0', '.', 'Enter');
  await page.getByText('Select one of your own castles').first().waitFor();
  assert.equal(await dialog.count(), 0);
  assert.deepEqual(await read('snapshot'), before);
});

test('Escape on the map pauses and opens the menu, which has Quit', async () => {
  const { page, keys, read } = await onMap();
  await keys('Space', 'Escape');
  await page.getByRole('button', { name: /^Quit/ }).waitFor();
  assert.equal(await read('running'), false);
});

test('Enter leads through an attack; digits add troops and minus takes back the last', async () => {
  const { keys, sent, queue, dialog } = await onMap();
  await keys('Enter', '1');
  await dialog.getByText('Current attacks').waitFor();
  await keys('Enter', 'Enter');
  await dialog.getByText('Choose a target').waitFor();
  await keys('ArrowRight', 'ArrowRight', 'Enter');
  await keys('0', '1', '3', '3', '2', '1', '2', '-', 'NumpadSubtract', 'Enter');
  await dialog.waitFor({ state: 'detached' });
  assert.deepEqual(await sent(), [{ to: 2, spearman: 1, knight: 1, catapult: 1 }]);
  assert.deepEqual(await queue(), []);
});

test('Escape and the decimal key close the dialog; from the choice of a target, Escape goes back', async () => {
  const { keys, sent, queue, dialog } = await onMap();
  for (const close of ['Escape', '.', 'NumpadDecimal']) {
    for (const open of [['Enter'], [...TO_TROOPS, '1']]) {
      await keys(...open);
      await dialog.waitFor();
      await keys(close);
      await dialog.waitFor({ state: 'detached' });
    }
  }
  await keys('Enter', 'Enter', 'ArrowRight', 'Escape');
  await dialog.getByText('Current attacks').waitFor();
  await keys('Escape', '1');
  assert.deepEqual(await sent(), []);
  assert.deepEqual(await queue(), ['spearman']);
});

test('Enter and Space press a focused button, and keys still work once it is gone', async () => {
  const { keys, queue, button, read } = await onMap();
  await button(/^Train: Knight/).focus();
  await keys('Enter', 'Space');
  assert.deepEqual(await queue(), ['knight', 'knight']);
  assert.equal(await read('paused'), true);
  await button('Remove all').focus();
  await keys('Enter');
  await button('Remove all').waitFor({ state: 'detached' });
  await keys('1');
  assert.deepEqual(await queue(), ['spearman']);
});

test('plus and minus zoom the map', async () => {
  const { page, keys, castle } = await onMap();
  const apart = async () =>
    (await castle('Brissac').boundingBox()).x - (await castle('Aubelle').boundingBox()).x;
  const drawn = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const before = await apart();
  await keys('+');
  await drawn();
  const near = await apart();
  assert.ok(near > before);
  await keys('-');
  await drawn();
  assert.ok((await apart()) < near);
});
