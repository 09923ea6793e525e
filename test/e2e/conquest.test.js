import assert from 'node:assert/strict';
import { test } from 'node:test';
import { begin, REALM } from './conquest-support.js';
import { useBrowser } from './support.js';

const { openFile } = useBrowser();

test('a small game is won from file:// with clicks and keys, and its story is charted', async () => {
  const { page, tag, errors, castle, button, keys, read, panel } = await begin(openFile);
  await tag.evaluate((game) => (game.turnDuration = 20));

  await button(/^Train: Knight/).click();
  await button('Send').click();
  await button('New attack').click();
  await castle('Brissac').click();
  await button('All').click();
  await button('Confirm').click();
  await panel.waitFor();
  await keys('Space');
  await button('Train: Knight (1 in the castle)').waitFor();

  await keys('Enter', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter', '2', 'Enter');
  await page.getByText(/united the realm in \d+ turns/).waitFor();
  const { outcome, castles } = await read('snapshot');
  assert.equal(outcome, 'won');
  assert.deepEqual(
    castles.map(({ owner }) => owner),
    [0, 0, 0],
  );
  assert.equal(await page.locator('.chronicle .castles > svg > polygon').count(), 2);
  assert.ok((await page.locator('.chronicle').boundingBox()).height <= 240);
  assert.deepEqual(errors, []);
});

test('the advisor offers to finish only once no rival is left, and wins', async () => {
  const { page, tag, button, step, read } = await begin(openFile);
  assert.equal(await button('Let the advisor finish').count(), 0);
  await tag.evaluate((game) => game.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 2 } }));
  await step(15);
  await button('Let the advisor finish').click();
  await page.getByText(/united the realm/).waitFor();
  assert.equal((await read('snapshot')).outcome, 'won');
});

test('the player is told of an attack on their castle, and of a capture', async () => {
  const castles = REALM.castles.with(1, { ...REALM.castles[1], troops: { spearman: 1 } });
  const { page, tag, step } = await begin(openFile, { ...REALM, dukes: ['human', 'human'], castles });
  await tag.evaluate((game) =>
    game.dispatch({ type: 'send', seat: 1, from: 1, to: 0, troops: { spearman: 1 } }),
  );
  await page
    .getByText(/marches on Aubelle with 1 troop!/)
    .first()
    .waitFor();
  await tag.evaluate((game) => game.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 1 } }));
  await step(12);
  await page.getByText('Brissac is yours!').first().waitFor();
});

test('a game is played by touch, and a long press reads the figures without buying', async () => {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  const { page, castle, button, queue, sent } = await begin(openFile, REALM, phone);
  const { x, y } = await button(/^Train: Knight/).boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, timestamp, touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, timestamp, touchPoints });
  const now = Date.now() / 1000;
  await touch('touchStart', now, [{ x: x + 20, y: y + 20 }]);
  await page.getByText('Knight: 500 gold, 20 turns').waitFor();
  await touch('touchEnd', now + 0.6, []);
  await page.getByText('Knight: 500 gold, 20 turns').waitFor({ state: 'hidden' });
  assert.deepEqual(await queue(), []);

  await button(/^Train: Spearman/).tap();
  assert.deepEqual(await queue(), ['spearman']);
  await castle('Corbeil').tap();
  await button('Attack').tap();
  await button('Knight: one more').tap();
  await button('Confirm').tap();
  assert.deepEqual(await sent(), [{ to: 2, spearman: 0, knight: 1, catapult: 0 }]);
});
