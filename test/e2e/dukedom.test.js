import assert from 'node:assert/strict';
import { test } from 'node:test';
import { faultlessPage, focusReaches, SMALLEST, WIDE } from './axe.js';
import { inspector } from './fit.js';
import { continued, exported, playAndFile, reload } from './saves-support.js';
import { useBrowser } from './support.js';
import { button, embed, heard, snapshot, whenReady } from './tag.js';

const GAME = 'mode="dukedom" seed="a"';

const { openServed } = useBrowser();
const open = (attributes, options) => whenReady(openServed(embed(attributes), options));
const field = (page, name) => page.locator(`input[name=${name}]`);

/** Answers whatever is on show from the keyboard: an event with its first open choice, all else with Enter. */
async function goOn(page) {
  const { event } = await snapshot(page);
  await page.keyboard.press(
    event ? `${event.choices.findIndex((choice) => choice.affordable) + 1}` : 'Enter',
  );
}

async function playYear(page) {
  const { turn } = await snapshot(page);
  await button(page, 'End year').click();
  while ((await snapshot(page)).turn === turn) await goOn(page);
}

const FIT = {
  scene: 'dukes-dukedom',
  parts: '.stocks, .edge, .edge :is(button, input, .row, p, .pages, .group)',
  overhang: 1,
  down: 3,
};

test('a reign is played from the title screen to its end with the keyboard alone', async () => {
  const { page, errors } = await open(GAME, {
    reducedMotion: 'reduce',
    viewport: { width: 800, height: 760 },
  });
  await button(page, 'Play').press('Enter');
  await focusReaches(page, '.plan .primary');
  assert.equal(await page.locator('dukes-toolbar .turn').textContent(), 'Year 1');
  while ((await snapshot(page)).status === 'playing') await goOn(page);
  const { turn, outcome } = await snapshot(page);
  assert.ok(turn > 5, `ended in year ${turn}`);
  assert.equal((await heard(page, 'turn')).length, turn);
  assert.deepEqual(
    (await heard(page, 'gameover')).map((event) => [event.mode, event.outcome]),
    [['dukedom', outcome]],
  );
  await page.locator('.dialog .primary').click();
  await page.waitForFunction(() => tag.snapshot.turn === 0);
  assert.deepEqual(errors, []);
  await page.close();
});

test('a bad amount is refused beside its field with the range, and the rest of the plan stays', async () => {
  const { page } = await open(`${GAME} autostart`);
  const before = await exported(page);
  await field(page, 'food').fill('1,400');
  const most = Math.floor((await snapshot(page)).grain / 10);
  for (const text of ['-1', '2.5', '', 'ten', `${most + 1}`]) {
    await field(page, 'wager').fill(text);
    await button(page, 'End year').click();
    await focusReaches(page, '[name=wager][aria-invalid=true]');
    const refusal = await page.getByRole('group', { name: 'Wager' }).getByRole('status').textContent();
    assert.equal(refusal, `A whole number from 0 to ${most}`);
    assert.equal(await field(page, 'food').inputValue(), '1,400');
  }
  assert.equal(await exported(page), before);
  await button(page, 'None').click();
  await playYear(page);
  const { ledger } = (await snapshot(page)).report;
  assert.equal(ledger.find(({ cause }) => cause === 'food').amount, -1400);
  await page.close();
});

test('a famine shows before it is confirmed, from a number typed as the language writes it', async () => {
  const { page } = await open(`${GAME} autostart lang="fr"`);
  await field(page, 'food').fill('1 040');
  assert.match(await page.locator('.plan-warning.danger').textContent(), /20 paysans mourront/);
  assert.equal(await field(page, 'plant').inputValue(), '320');
  await button(page, 'Nourrir tous').click();
  assert.equal(await page.locator('.plan-warning.danger').count(), 0);
  await page.close();
});

test('the forecast outlives a bad amount, and it and the guide warn of what a plan would cost', async () => {
  const { page } = await open(GAME);
  await button(page, 'Play').click();
  await page.getByText(/Each peasant eats 13/).waitFor();
  await field(page, 'food').fill('-5');
  assert.equal(await field(page, 'plant').inputValue(), '400');
  assert.equal(await page.locator('.plan-warning.danger').count(), 0);
  await field(page, 'food').fill('500');
  await page.locator('.guide', { hasText: 'Famine ahead' }).waitFor();
  await button(page, 'Feed all').click();
  await button(page, /Attack: The King/).click();
  assert.match(await page.locator('.war p').textContent(), /A win costs \d+–\d+ men; you have 100/);
  await page.close();
});

test('a war goes round by round, and can be called off', async () => {
  const { page } = await open(`${GAME} autostart`);
  await button(page, /Attack: The King/).click();
  await button(page, 'To war').click();
  while ((await snapshot(page)).phase === 'event') await goOn(page);
  await button(page, 'Fight').click();
  assert.equal((await snapshot(page)).war.round, 2);
  await button(page, 'Retreat').click();
  assert.equal((await snapshot(page)).report.war.result, 'retreated');
  await page.locator('.message .danger').first().waitFor();
  await page.close();
});

test('a reign is hinted, autosaved, kept in a slot and replayed', async () => {
  const { page, errors } = await open(GAME);
  await button(page, 'Play').click();
  await page.getByText(/Each peasant eats 13/).waitFor();
  await button(page, 'Hint').click();
  await button(page, 'Do it').click();
  while (!(await snapshot(page)).turn) await goOn(page);
  await playAndFile(page, 0);
  const first = await exported(page);
  await reload(page);
  assert.equal(await continued(page), first);
  await button(page, 'Save').click();
  await page.getByText('Game saved.').first().waitFor();
  await playYear(page);
  await button(page, 'Menu').click();
  await button(page, 'Watch replay').click();
  await page.locator('dukes-replay-bar').waitFor();
  await page.waitForFunction(() => tag.snapshot.turn === 2);
  await button(page, 'Leave replay').click();
  await button(page, 'Load').click();
  await button(page, /Quick.*Year 2/).click();
  await page.waitForFunction((text) => tag.exportGame() === text && !tag.paused, first);
  assert.deepEqual(errors, []);
  await page.close();
});

test('a spectator sees the advisor reign, and can pause it', async () => {
  const { page, errors } = await open(`${GAME} autostart spectate difficulty="classic"`);
  assert.equal((await snapshot(page)).difficulty, 'normal');
  assert.match((await heard(page, 'error'))[0].message, /difficulty.*easy, normal, hard/);
  await button(page, '×8').click();
  await page.waitForFunction(() => tag.snapshot.turn >= 2);
  await page.keyboard.press('Space');
  assert.deepEqual(await page.evaluate(() => [tag.paused, tag.running]), [true, false]);
  await page.keyboard.press('c');
  await page.locator('dukes-reign-charts', { hasText: 'Loyalty' }).waitFor();
  assert.equal(await page.locator('.edge :is(input, button:enabled):visible').count(), 0);
  assert.deepEqual(errors, []);
  await page.close();
});

test('changing mode puts the reign away, and changing back resumes it', async () => {
  const { page } = await open(`${GAME} autostart`);
  await playYear(page);
  const reign = await exported(page);
  for (const mode of ['conquest', 'dukedom']) {
    await page.evaluate((name) => (tag.mode = name), mode);
    await page.waitForFunction((name) => tag.snapshot?.mode === name, mode);
  }
  assert.equal(await exported(page), reign);
  await page.close();
});

for (const [viewport, languages] of [
  [SMALLEST, ['fr', 'de', 'es', 'en']],
  [WIDE, ['de', 'en']],
]) {
  test(`each panel fits ${viewport.width}×${viewport.height} and passes axe in both themes`, async () => {
    const { page } = await whenReady(openServed(faultlessPage(`${GAME} autostart`), { viewport }));
    const { faults, inspect } = inspector(page, languages, FIT);
    await field(page, 'food').fill('x');
    await inspect();
    await button(page, 'Feed all').click();
    for (const tab of await page.locator('.tab:visible').all()) await tab.click().then(() => inspect(false));
    await button(page, /Attack: The King/).click();
    await inspect();
    await button(page, 'To war').click();
    const seen = new Set();
    while (!['event', 'war', 'summary'].every((panel) => seen.has(panel))) {
      const { phase } = await snapshot(page);
      assert.notEqual(phase, 'over');
      const panel = await page
        .locator('.edge > *')
        .evaluate((leaf, name) => leaf.dataset.page ?? name, phase);
      if (panel !== 'plan' && !seen.has(panel)) await inspect();
      seen.add(panel);
      await (panel === 'war' ? page.keyboard.press('2') : goOn(page));
    }
    assert.deepEqual(faults, []);
    await page.close();
  });
}
