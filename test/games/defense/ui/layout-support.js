import { expect } from 'chai';
import { BOSSES } from '../../../../src/games/defense/rules/kinds.ts';
import { misfits } from '../../../support/fit.js';
import { button, emulateMedia, frames, page, press } from '../../../support/index.js';
import { advisedUntil, clickCell, mountDefense } from '../support.js';

export const FIT = {
  scene: 'dukes-defense',
  parts:
    '.orders button, .inspector button, .resources, .resources > *, .objective, .caption, .inspector p, .boss, .wave, .lines',
};

/** Moments of the last mission. The shelves hold the same in both, so the second opens only one. */
export const beforeLastWave = () => ({
  name: 'before the last wave',
  save: advisedUntil(9, ({ phase, wave, waves }) => phase === 'building' && wave === waves - 1),
  tabKeys: 'tbawe',
});
export const underBoss = () => ({
  name: 'under the boss',
  save: advisedUntil(9, ({ enemies }) => enemies.some(({ kind }) => BOSSES.includes(kind))),
  tabKeys: 'e',
});

/** Starts the guide from the menu, in any language. */
export async function startGuide() {
  const scene = await page.locator('dukes-defense').element();
  await page.locator('dukes-toolbar button').first().click();
  await button(scene.tag.t('menu.guide')).click();
  await page.locator('.guide').waitFor();
  await frames();
}

/** Opens each moment's shelves and then a tower, and yields a name for each. */
export async function* panels(moments, { size, language = 'en', guide = false }) {
  await emulateMedia({ reducedMotion: 'reduce' });
  const { tag } = await mountDefense(`autostart paused lang="${language}"`, { size, realTime: true });
  for (const { name, save, tabKeys } of moments) {
    await tag.importGame(save);
    await frames();
    if (guide) await startGuide();
    await page.locator('.cursor').focus();
    for (const key of tabKeys) {
      await press(key);
      await page.locator('.shelf.open button').last().focus();
      yield `${name}, shelf ${key}`;
    }
    await clickCell(tag.snapshot.towers[0]);
    await page.locator('.inspector').waitFor();
    yield `${name}, tower`;
  }
}

export async function expectPanelsToFit(moments, options) {
  const fieldBoxes = new Set();
  for await (const panel of panels(moments, options)) {
    expect(await misfits(page, FIT), panel).to.eql([]);
    fieldBoxes.add(JSON.stringify(await page.locator('dukes-battlefield').boundingBox()));
  }
  expect([...fieldBoxes]).to.have.length(1);
}
