import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT, useBrowser } from './support.js';
import { embed, heard, whenReady } from './tag.js';

const { openFile, openServed } = useBrowser();
const demo = (name) => readFileSync(join(ROOT, 'demo', name), 'utf8');

test('the demo page seats the example bot, which takes a castle', async () => {
  const names = ['bot.js', 'bot-page.js', 'page.css', 'favicon.svg'];
  const files = Object.fromEntries(names.map((name) => [`/${name}`, demo(name)]));
  const html = demo('bot.html').replace(' spectate', ' spectate seed="bots"');
  const { page, errors } = await whenReady(openServed(html, { files }));
  await page.waitForFunction(() => document.getElementById('game').snapshot);
  const held = await page.locator('#game').evaluate((game) => {
    const ours = () => game.snapshot.castles.filter(({ owner }) => owner === 0);
    for (let tries = 0; tries < 100 && ours().length === 1; tries++) game.step(20);
    return ours().map(({ train }) => train);
  });
  assert.ok(held.length > 1 && held.includes('spearman'));
  assert.deepEqual(errors, []);
  await page.close();
});

test('a bot that throws on the tag forfeits that turn, is reported, and plays on', async () => {
  const { page, errors } = await whenReady(openFile(embed('paused')));
  const { turn, castles } = await page.evaluate(async () => {
    tag.bots = {
      1({ turn }) {
        if (turn === 3) throw new Error('oops');
        if (turn === 4) return { type: 'standing', castle: 1, train: 'catapult' };
      },
    };
    await tag.newGame();
    tag.step(5);
    return tag.snapshot;
  });
  assert.deepEqual([turn, castles[1].train], [5, 'catapult']);
  assert.deepEqual(await heard(page, 'error'), [
    { type: 'error', mode: 'conquest', code: 'bot-failed', seat: 1, message: 'Error: oops' },
  ]);
  assert.deepEqual(errors, []);
});
