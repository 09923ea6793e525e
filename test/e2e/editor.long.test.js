import assert from 'node:assert/strict';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { fullScenario, HOSTILE } from '../games/conquest/editor/support.js';
import { button, draftOf, editorPage, gameOn, openTab, placeOf, setValue } from './editor-support.js';
import { SCRIPT, STRICT_POLICY, useBrowser } from './support.js';

const { open, openFile, openServed } = useBrowser();

async function openEditor(scenario, options) {
  const visit = await openServed(editorPage(), { headers: STRICT_POLICY, ...options });
  await visit.page.evaluate(() => {
    window.heard = [];
    for (const type of ['change', 'dukes-error']) addEventListener(type, () => window.heard.push(type));
  });
  if (scenario) await setValue(visit.page, scenario);
  await draftOf(visit.page);
  return visit;
}

test('the mouse places and drags castles, and an overlap shows at once and keeps Play from starting', async () => {
  const { page, errors } = await openEditor();
  await page.mouse.click(200, 400);
  await page.mouse.click(600, 400);
  assert.deepEqual(
    (await draftOf(page)).castles.map(({ owner }) => owner),
    [0, 1],
  );
  await page.mouse.down();
  await page.mouse.move(220, 400, { steps: 3 });
  await page.mouse.up();
  await page.getByRole('button', { name: /overlap or touch/ }).waitFor();
  await button(page, 'Play').click();
  await page.locator('.note', { hasText: 'overlap or touch' }).waitFor();
  await button(page, 'Undo').click();
  await button(page, 'Play').click();
  assert.equal((await gameOn(page)).castles.length, 2);
  await page.getByText('Trains by itself').waitFor();
  await button(page, 'Menu').click();
  await button(page, 'Back to the editor').click();
  await button(page, 'Redo').click();
  await page.getByRole('button', { name: /overlap or touch/ }).waitFor();
  assert.deepEqual(errors, []);
});

test('keys alone add, move, turn, hand over and remove a castle, and undo it all', async () => {
  const { page } = await openEditor(fullScenario());
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.getByRole('application').focus();
  await press('ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowUp', 'r', 'o');
  const { x, y, door, owner } = (await draftOf(page)).castles[0];
  assert.deepEqual([x, y, door, owner], [7, 26, 'south', 1]);
  await press('n', 'Delete', 'ArrowLeft', 'Delete');
  assert.deepEqual((await draftOf(page)).goal.castles, [0, 1]);
  await press(...Array(6).fill('Control+z'));
  assert.deepEqual(await draftOf(page), fullScenario());
});

test('a finger drags a castle on a phone', async () => {
  const { page, context } = await openEditor(fullScenario(), {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
  });
  const { x, y } = await placeOf(page, 2);
  const devtools = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  for (const down of [20, 40, 50]) await touch('touchMove', { x, y: y + down });
  await touch('touchEnd');
  await page.waitForFunction(() => window.heard.length);
  const moved = (await draftOf(page)).castles[2];
  assert.ok(moved.x === 47 && moved.y > 37, JSON.stringify(moved));
});

test('a number past its limit is refused beside its field, and leaves the draft alone', async () => {
  const { page } = await openEditor(fullScenario());
  await openTab(page, 'Rules');
  await page.getByRole('group', { name: 'Knight' }).getByLabel('Speed').pressSequentially('101');
  await page.getByRole('alert').getByText('from 1 to 100').waitFor();
  assert.deepEqual(await draftOf(page), fullScenario());
});

test('only the author’s changes fire `change`, and a bad `value` is reported', async () => {
  const { page } = await openEditor(fullScenario());
  await setValue(page, { mode: 'quest' });
  assert.deepEqual(await draftOf(page), fullScenario());
  await page.getByLabel('Seed').fill('ford');
  assert.deepEqual(await page.evaluate(() => window.heard), ['dukes-error', 'change']);
});

test('the draft outlasts a reload, even if the page gives its first `value` again', async () => {
  const { page } = await openEditor(fullScenario());
  await page.getByLabel('Seed').fill('ford');
  await page.reload();
  assert.equal((await draftOf(page)).seed, 'ford');
  await setValue(page, fullScenario());
  assert.equal((await draftOf(page)).seed, 'ford');
  await setValue(page, fullScenario());
  assert.equal((await draftOf(page)).seed, 7);
});

test('Test reports twenty games, and can be stopped', async () => {
  const { page } = await openEditor(fullScenario());
  await button(page, 'Test').click();
  await button(page, 'Test again').waitFor({ timeout: 120_000 });
  const wins = await page.getByRole('cell').allTextContents();
  assert.equal(
    wins.reduce((sum, count) => sum + Number(count), 0),
    20,
  );
  await page.getByText(/Length in turns: median \d+/).waitFor();

  const endless = { mode: 'conquest', neutrals: 900, gridWidth: 900, gridHeight: 900 };
  await setValue(page, endless);
  await button(page, 'Test again').click();
  await button(page, 'Stop').click();
  await page.getByRole('status').getByText('0 of 20').waitFor({ state: 'attached' });
});

test('a file goes in and comes out whole, and its link and its HTML play it with its text as text', async () => {
  const { page, errors } = await openEditor();
  const buffer = Buffer.from(JSON.stringify(fullScenario()));
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a file').click(),
  ]);
  await chooser.setFiles({ name: 'ford.json', mimeType: 'application/json', buffer });
  await page.getByRole('heading', { name: 'The Ford' }).waitFor();
  await openTab(page, 'Share');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the file').click()]);
  assert.deepEqual(await json(await file.createReadStream()), fullScenario());

  await page.locator('[aria-disabled=false]', { hasText: 'Copy the link' }).waitFor();
  const linked = await open(await page.locator('textarea.link').inputValue());
  const snippet = await page.locator('textarea.snippet').inputValue();
  const embedded = await openServed(snippet);
  await embedded.page.evaluate(() => document.querySelector('dukes-of-the-realm').play());
  for (const visit of [linked, embedded]) {
    assert.equal((await gameOn(visit.page)).scenario.briefing, HOSTILE);
    assert.deepEqual([await visit.page.evaluate(() => 'hacked' in window), visit.errors], [false, []]);
  }
  assert.deepEqual(errors, []);
});

test('the title screen leads to the editor, whose link goes before `autostart`, but not `locked`', async () => {
  const tag = (attributes) => `${SCRIPT}<dukes-of-the-realm ${attributes}></dukes-of-the-realm>`;
  const { page, files } = await openServed(tag(''));
  await button(page, 'Editor').click();
  await button(page, 'Random map').click();
  await openTab(page, 'Share');
  await page.locator('[aria-disabled=false]', { hasText: 'Copy the link' }).waitFor();
  const link = await page.locator('textarea.link').inputValue();
  await button(page, 'Back').click();
  await button(page, 'Editor').waitFor();

  for (const [attributes, width] of [
    ['autostart', 121],
    ['autostart locked', 160],
  ]) {
    files['/'] = `<!doctype html>${tag(attributes)}`;
    assert.equal((await gameOn((await open(link)).page)).gridWidth, width, attributes);
  }
  files['/'] = `<!doctype html>${tag('autostart')}`;
  await (await open(link.slice(0, -9))).page.getByRole('alert').getByText('cut short').waitFor();
});

for (const script of ['dukes-of-the-realm.js', 'dukes-of-the-realm.all.js', 'dukes-of-the-realm.lazy.js']) {
  test(`by ${script} from a file, the editor opens alone, and its box never changes`, async () => {
    const init = () => {
      window.heights = new Set();
      const note = () => {
        const height = document.querySelector('dukes-editor')?.offsetHeight;
        if (height) window.heights.add(height);
        requestAnimationFrame(note);
      };
      note();
    };
    const html = editorPage('lang="fr" theme="dark"', `<script src="dist/${script}"></script>`);
    const { page, errors } = await openFile(html, { init });
    await button(page, 'Carte au hasard').click();
    await page.locator('dukes-shell[theme=dark]').waitFor();
    assert.ok((await draftOf(page)).castles.length > 2);
    assert.deepEqual([await page.evaluate(() => [...window.heights]), errors], [[704], []]);
  });
}
