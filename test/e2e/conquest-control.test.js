import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listen, SMALLEST, violations } from './axe.js';
import { begin, REALM } from './conquest-support.js';
import { useBrowser } from './support.js';

const { openFile, openServed } = useBrowser();
const [HOME, RIVAL, NEUTRAL] = REALM.castles;
/** The player holds Aubelle, and Dormans to the south of it. */
const TWO = {
  ...REALM,
  gridHeight: 90,
  dukes: ['human', 'human'],
  castles: [
    HOME,
    { ...RIVAL, troops: { spearman: 9 } },
    NEUTRAL,
    { name: 'Dormans', x: 10, y: 65, owner: 0, gold: 600, troops: { spearman: 15 } },
  ],
};
const PHONE = { viewport: SMALLEST, hasTouch: true, isMobile: true };

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function play(options, open = openFile) {
  const game = await begin(open, TWO, options);
  const { page, castle, read, panel } = game;
  const moveTo = async (name) => {
    const { x, y } = await middle(castle(name));
    await page.mouse.move(x, y, { steps: 3 });
  };
  return {
    ...game,
    moveTo,
    own: async (field) => (await read('snapshot')).castles.filter((c) => c.owner === 0).map((c) => c[field]),
    async pull(from, to) {
      await moveTo(from);
      await page.mouse.down();
      await moveTo(to);
      await page.locator('dukes-map .omen').waitFor();
    },
    async drop() {
      await page.mouse.up();
      await panel.waitFor();
    },
  };
}

test('a drag sends the chosen share, and its forecast comes true', async () => {
  const { page, keys, pull, drop, sent, step, read, errors } = await play();
  await pull('Dormans', 'Corbeil');
  await keys('3');
  await page.getByRole('heading', { name: 'Send 12 troops' }).waitFor();
  const told = await page.locator('dukes-map .omen').textContent();
  const [, first, last, left] = /(\d+)–(\d+) turns:\staken, with (\d+) left/.exec(told).map(Number);
  await drop();
  assert.deepEqual(await sent(), [{ to: 2, spearman: 12, knight: 0, catapult: 0 }]);
  const [{ nextArrival, lastArrival }] = (await read('snapshot')).armies;
  assert.deepEqual([nextArrival, lastArrival], [first, last]);
  await step(last);
  const { owner, troops } = (await read('snapshot')).castles[2];
  assert.deepEqual([owner, troops.spearman], [0, left]);
  assert.deepEqual(errors, []);
});

test('a drag sends nothing after Escape, back on its own castle, or from a rival’s', async () => {
  const { page, keys, pull, moveTo, drop, sent } = await play();
  await pull('Aubelle', 'Brissac');
  await keys('Escape');
  await moveTo('Corbeil');
  await drop();
  await pull('Aubelle', 'Brissac');
  await moveTo('Aubelle');
  await drop();
  await moveTo('Brissac');
  await page.mouse.down();
  await moveTo('Corbeil');
  await drop();
  assert.deepEqual(await sent(), []);
});

test('a finger on the player’s castle sends troops, and anywhere else scrolls the page', async () => {
  const { page, tag, castle, sent } = await play(PHONE);
  await tag.evaluate((game) => {
    game.style.cssText = 'height: 480px; margin: 0 -8px 2000px';
  });
  const screen = await page.context().newCDPSession(page);
  async function swipe(start, end) {
    const [from, to] = [await middle(castle(start)), await middle(castle(end))];
    for (let step = 0; step <= 8; step++) {
      const point = { x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 };
      const type = step ? 'touchMove' : 'touchStart';
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await page.getByRole('button', { name: /sends 50%/ }).tap();
  await page.getByRole('button', { name: /sends 75%/ }).tap();
  await swipe('Dormans', 'Aubelle');
  await castle('Dormans.* 0 troops').waitFor();
  assert.deepEqual(await sent(), [{ to: 0, spearman: 15, knight: 0, catapult: 0 }]);
  assert.equal(await page.evaluate(() => scrollY), 0);

  await tag.evaluate((game, setup) => game.newGame(setup), {
    ...TWO,
    castles: TWO.castles.with(3, { ...TWO.castles[3], owner: 1 }),
  });
  await castle('Dormans, held by').waitFor();
  await swipe('Dormans', 'Aubelle');
  await page.waitForFunction(() => scrollY > 0);
});

test('keys select every castle and send from all of them, and the forecast is spoken', async () => {
  const { page, castle, keys, sent, panel } = await play();
  await castle('Aubelle').click();
  await listen(page);
  await keys('a', 's', '4', 'ArrowRight');
  await page.waitForFunction(() => /2 castles selected.*turns:/s.test(window.spoken.join()));
  await keys('Enter');
  await panel.waitFor();
  assert.deepEqual(await sent(), [
    { to: 1, ...HOME.troops },
    { to: 1, spearman: 15, knight: 0, catapult: 0 },
  ]);
});

test('Shift-click and X select together; each castle that can pay obeys, and the dialog draws on all', async () => {
  const { page, castle, button, keys, own, sent, dialog } = await play();
  const queues = async () => (await own('queue')).map((queue) => queue.map(({ item }) => item));
  await castle('Dormans').click({ modifiers: ['Shift'] });
  await keys('2', '0');
  assert.deepEqual(await queues(), [['knight', 'level'], ['knight']]);
  await keys('x', '1');
  assert.deepEqual((await queues())[0], ['knight', 'level']);
  await keys('x');
  assert.equal(await page.locator('[data-castle][aria-pressed=true]').count(), 2);

  await castle('Corbeil').click();
  await button('Attack').click();
  await dialog.getByRole('spinbutton', { name: /^Spearman/ }).fill('1');
  await dialog.getByText(/defeat/).waitFor();
  await dialog.getByRole('spinbutton', { name: /^Spearman/ }).fill('8');
  await dialog.getByText(/taken/).waitFor();
  await button('Confirm').click();
  assert.deepEqual(
    (await sent()).map(({ spearman }) => spearman),
    [2, 6],
  );
});

test('by touch, several castles get standing orders at once, on pages that fit and pass axe', async () => {
  const { page, castle, button, keys, own, panel } = await play(PHONE);
  async function check() {
    for (const control of await page.locator(':is(.dock, dukes-standings) button:visible').all()) {
      const { x, y, width, height } = await control.boundingBox();
      assert.ok(width >= 44 && height >= 44 && x + width <= 320 && y + height <= 480);
    }
    // The bare test page has no heading or landmark of its own.
    const found = (await violations(page)).filter(
      (line) => !/^\w+, (region|landmark-one-main|page-has)/.test(line),
    );
    assert.deepEqual(found, []);
  }
  await page.getByRole('button', { name: 'Select several castles' }).tap();
  await castle('Dormans').tap();
  await panel.getByRole('heading', { name: '2 castles' }).waitFor();
  await check();
  await button('Standing orders').tap();
  await button('Keep training: Knight').tap();
  await check();
  await button(/^Rally castle/).tap();
  await castle('Brissac').tap();
  await page.locator('.remark').getByText('another castle of your own').waitFor();
  await check();
  await castle('Aubelle').tap();
  await panel.waitFor();
  assert.deepEqual(await own('train'), ['knight', 'knight']);
  assert.deepEqual(await own('rally'), [null, 0]);

  await keys('t', '0', 'r', '0');
  assert.deepEqual([...(await own('train')), ...(await own('rally'))], [null, null, null, null]);
  await keys('s', 'ArrowRight');
  await check();
});

test('an attack is shown on its castle and in the panel, and the standings follow a capture', async () => {
  const { page, tag, castle, panel, step } = await play();
  const standings = page.getByRole('list', { name: 'Standings' });
  await standings.getByText(/castles 2, troops 23/).waitFor();
  const due = await tag.evaluate(async (game) => {
    await game.dispatch({ type: 'send', seat: 1, from: 1, to: 0, troops: { spearman: 2 } });
    await game.dispatch({ type: 'send', from: 3, to: 2, troops: { spearman: 15 } });
    return game.snapshot.armies[0].nextArrival;
  });
  await castle('Aubelle.*Under attack').waitFor();
  await panel.getByText(`2 in ${due} turns`).waitFor();
  await step(100);
  await standings.getByText(/castles 3,/).waitFor();
  assert.equal(await castle('.*Under attack').count(), 0);
});

test('a refusal shows just above its button, and goes when an order succeeds', async () => {
  const { page, castle, button } = await play();
  await castle('Dormans').click();
  await button(/^Train: Catapult/).click();
  const remark = page.locator('.remark');
  const [note, pressed] = [await remark.boundingBox(), await button(/^Train: Catapult/).boundingBox()];
  assert.ok(Math.abs(note.y + note.height - pressed.y) < 10);
  await button(/^Train: Spearman/).click();
  assert.equal(await page.locator('.remark:visible, .note').count(), 0);
});

test('while the dialog downloads, time waits and keys are kept; a failed download can be retried', async () => {
  const { page, tag, keys, read, sent, dialog, panel } = await play({}, openServed);
  let answer;
  const asked = () => new Promise((heard) => (answer = heard));
  await page.route(/en-plans/, (route) => answer(route));
  await page.locator('[data-castle="0"]').focus();

  let request = asked();
  await keys('Enter');
  await (await request).abort();
  request = asked();
  await page.getByRole('button', { name: /again|retry/i }).click();
  const route = await request;
  await tag.evaluate((game) => game.resume());
  assert.equal(await read('running'), false);
  await tag.evaluate((game) => game.pause());
  await keys('Enter', 'ArrowRight', 'Enter', '2', 'Enter', '1');
  assert.equal(await dialog.count(), 0);
  await route.continue();
  await panel.getByText('Spearman (0/5)').waitFor();
  assert.deepEqual(await sent(), [{ to: 1, spearman: 0, knight: 1, catapult: 0 }]);
});
