import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from './support.js';
import { button, DUEL, embed, heard, whenReady } from './tag.js';

const { openFile } = useBrowser();
const open = (attributes) => whenReady(openFile(embed(attributes)));

test('there is no game until Play, which starts the clock at once', async () => {
  const { page, errors } = await open('seed="a"');
  assert.deepEqual(await page.evaluate(() => [tag.snapshot, tag.running, tag.selectedCastle]), [
    null,
    false,
    null,
  ]);
  await button(page, 'Play').click();
  await page.waitForFunction(() => tag.snapshot?.turn > 1);
  assert.deepEqual(await heard(page, 'start'), [{ type: 'start', mode: 'conquest', seed: 'a' }]);
  assert.equal((await heard(page, 'ready')).length, 1);
  assert.deepEqual(errors, []);
});

test('attributes are trimmed, ignore letter case, and override their preset', async () => {
  const { page } = await open(
    'autostart paused preset=" SKIRMISH " neutrals="2" player-name="<b>Ann</b>" locked="false"',
  );
  const { gridWidth, dukes, castles } = await page.evaluate(() => tag.snapshot);
  assert.deepEqual([gridWidth, dukes.length, castles.length, dukes[0].name], [100, 2, 4, '<b>Ann</b>']);
  assert.deepEqual(await page.evaluate(() => [tag.preset, tag.npcs, tag.locked]), ['skirmish', 1, false]);
  await page.getByText('<b>Ann</b>').first().waitFor();
});

test('a bad attribute gets its default, a warning and an event that say what it accepts', async () => {
  const { page, warnings } = await open('autostart paused npcs="lots"');
  assert.equal(await page.evaluate(() => tag.snapshot.dukes.length), 4);
  assert.match(warnings.join(), /npcs="lots".*1 to 15/);
  assert.match((await heard(page, 'error'))[0].message, /npcs="lots".*1 to 15/);
});

test('castles that do not fit are left out, with a message that says how many do', async () => {
  const { page } = await open('autostart paused grid-width="40" grid-height="40" neutrals="1000"');
  assert.equal(await page.evaluate(() => tag.snapshot.castles.length), 4);
  assert.match(await page.getByRole('alert').textContent(), /Only 4 of the 1,004/);
});

test('the host page hears each turn, each capture and the end, in order', async () => {
  const { page } = await open('paused');
  await page.evaluate(async (duel) => {
    await tag.newGame(duel);
    await tag.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 3 } });
    tag.step(50);
  }, DUEL);
  const events = await page.evaluate(() => window.heard.slice(2));
  assert.deepEqual(
    events.filter(({ type }) => type === 'turn').map(({ turn }) => turn),
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  );
  assert.deepEqual(
    events.filter(({ type }) => type !== 'turn'),
    [
      { type: 'capture', mode: 'conquest', castle: 1, previousOwner: 1, owner: 0 },
      { type: 'gameover', mode: 'conquest', outcome: 'won', winner: 0, turn: 10 },
    ],
  );
  await page.getByRole('dialog', { name: 'Victory' }).waitFor();
});

test('a player who is out is told so, and may watch the rest', async () => {
  const { page } = await open();
  await page.evaluate(async (duel) => {
    const castles = [
      { x: 10, y: 50, owner: 0 },
      { x: 50, y: 50, owner: 1, troops: { knight: 1 } },
      { x: 90, y: 10, owner: 2 },
    ];
    await tag.newGame({ ...duel, dukes: ['human', 'human', 'human'], castles });
    await tag.dispatch({ type: 'send', seat: 1, from: 1, to: 0, troops: { knight: 1 } });
    tag.step(20);
  }, DUEL);
  await page.getByRole('dialog', { name: 'Defeat' }).waitFor();
  await button(page, 'Watch the rest').click();
  await page.waitForFunction(() => tag.running);
  assert.deepEqual(
    (await heard(page, 'gameover')).map(({ outcome }) => outcome),
    ['lost'],
  );
});

test('a refused order is shown to the player and changes nothing', async () => {
  const { page } = await open('autostart paused');
  const before = await page.evaluate(() => tag.exportGame());
  assert.equal(
    (await page.evaluate(() => tag.dispatch({ type: 'train', castle: 0, troop: 'knight' }))).ok,
    false,
  );
  assert.match(await page.locator('.note').textContent(), /gold/);
  assert.equal(await page.evaluate(() => tag.exportGame()), before);
});

test('`paused` reflects a pause, and not an open dialog', async () => {
  const { page } = await open('autostart');
  const state = () => page.evaluate(() => [tag.running, tag.hasAttribute('paused')]);
  await button(page, 'Pause').click();
  assert.deepEqual(await state(), [false, true]);
  await button(page, 'Resume').click();
  await button(page, 'Menu').click();
  await button(page, 'Quit').waitFor();
  assert.deepEqual(await state(), [false, false]);
  await page.keyboard.press('Escape');
  assert.deepEqual(await state(), [true, false]);
});

test('the settings screen sets up the game, refuses a bad number and switches language', async () => {
  const { page } = await open();
  await button(page, 'Settings').click();
  await page.getByLabel('Preset').selectOption('skirmish');
  await page.getByLabel('Rival dukes').fill('99');
  await button(page, 'Play').click();
  assert.match(await page.locator('#settings-fault').textContent(), /Rival dukes.*1 to 15/);
  await page.getByLabel('Rival dukes').fill('2');
  await page.getByLabel('Seed').fill('chosen');
  await page.getByLabel('Language').selectOption('fr');
  await button(page, 'Jouer').click();
  await page.waitForFunction(() => tag.snapshot);
  const { seed, gridWidth, dukes } = await page.evaluate(() => tag.snapshot);
  assert.deepEqual([seed, gridWidth, dukes.length], ['chosen', 100, 3]);
});

test('a loaded game plays on exactly as the unsaved one, after a reload too', async () => {
  const { page } = await open('autostart paused');
  const unsaved = await page.evaluate(async () => {
    tag.step(300);
    await tag.save('mine');
    tag.step(300);
    return tag.exportGame();
  });
  await page.reload();
  assert.equal(
    await page.evaluate(() =>
      tag.ready.then(() => tag.load('mine')).then(() => (tag.step(300), tag.exportGame())),
    ),
    unsaved,
  );
});

test('the Save and Load buttons bring a game back', async () => {
  const { page } = await open('autostart paused');
  await page.evaluate(() => tag.step(40));
  await button(page, 'Save').click();
  await page.locator('.note', { hasText: 'Game saved' }).waitFor();
  await page.evaluate(() => tag.step(50));
  await button(page, 'Load').click();
  await button(page, /^Quick save/).click();
  await page.waitForFunction(() => tag.snapshot.turn === 40 && tag.paused);
});

test('Space pauses after a click on a button, and does not press it again', async () => {
  const { page } = await open('autostart');
  await button(page, '×4').click();
  await page.keyboard.press('Space');
  assert.equal(await page.evaluate(() => tag.paused), true);
});

test('a damaged save is refused with its cause, and the running game stays whole', async () => {
  const { page } = await open('autostart paused');
  const [code, same] = await page.evaluate(async () => {
    const text = tag.exportGame();
    const refusal = await tag.importGame(text.slice(0, 500)).catch((error) => error.code);
    return [refusal, tag.exportGame() === text];
  });
  assert.deepEqual([code, same], ['truncated', true]);
  assert.match(await page.getByRole('alert').textContent(), /truncated|end is missing|cut/);
});

test('`messages` overrides a string, or adds a language', async () => {
  const { page } = await open();
  await page.evaluate(() => (tag.messages = { 'title.settings': 'Options', it: { 'title.play': 'Gioca' } }));
  await button(page, 'Options').waitFor();
  await page.evaluate(() => (document.documentElement.lang = 'it-CH'));
  await button(page, 'Gioca').waitFor();
});
