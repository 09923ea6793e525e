import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../src/engine.ts';
import { useBrowser } from './support.js';
import { button, embed, whenReady } from './tag.js';

const { openServed } = useBrowser();

test('on a phone, a hint leaves the plates in sight and owns up to certain death', async () => {
  const game = createGame('quest', { seed: 'a', hero: 'knight' });
  const doomed = () => game.snapshot().actions.every(({ affordable, fatal }) => fatal || !affordable);
  game.dispatch({ type: 'fight' });
  while (!doomed()) {
    const { actions, phase } = game.snapshot();
    const action = actions[2].affordable ? 'defend' : 'light';
    game.dispatch(phase === 'combat' ? { type: 'act', action } : { type: 'fight' });
    assert.ok(!game.over && game.snapshot().turn < 999);
  }
  const { page } = await whenReady(
    openServed(embed('mode="quest" autostart'), { viewport: { width: 360, height: 640 } }),
  );
  await page.evaluate((text) => tag.importGame(text), game.serialize());
  await button(page, 'Hint').click();
  const advice = await page.locator('.advice', { hasText: 'Nothing can save you' }).boundingBox();
  const plate = await page.locator('.plate.enemy').boundingBox();
  assert.ok(advice.y >= plate.y + plate.height);
  await page.close();
});
