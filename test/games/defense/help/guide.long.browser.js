import { expect } from 'chai';
import { button, frames, page, remount } from '../../../support/index.js';
import { SMALLEST, WIDE } from '../../../support/sizes.js';
import { cellsOf, mountDefense, shown } from '../support.js';
import {
  beginFirstMission,
  clickSpot,
  followFirstLessons,
  followGuide,
  lessonShown,
} from './guide-support.js';

describe('defense’s guide', () => {
  it('can be followed by clicks alone, and is then remembered as done', async () => {
    const { tag } = await mountDefense('');
    await beginFirstMission();
    await followGuide(tag);
    expect(Object.values(localStorage).join()).to.match(/"defense":true/);
    const { towers, heroes, buildings } = tag.snapshot;
    expect(towers[0].levels.damage).to.equal(1);
    expect([heroes.length, buildings.length]).to.eql([1, 2]);
  });

  it('passes over what an empty purse cannot do, and returns until it is skipped', async () => {
    let mounted = await mountDefense('');
    async function visitAgain() {
      mounted = await remount(mounted, 'mode="defense" seed="a"', { size: WIDE });
      await beginFirstMission();
    }
    await beginFirstMission();
    await lessonShown(1);
    const { tag } = mounted;
    for (const cell of cellsOf(tag.snapshot, '.')) {
      const { gold, numbers } = tag.snapshot;
      const kind = ['archery', 'wall'].find((each) => numbers.buildings[each].gold <= gold);
      if (kind) await tag.dispatch({ type: 'build', kind, ...cell });
    }
    await shown('.guide', 'Summon a hero');

    mounted = await remount(mounted, 'mode="defense" seed="a"', { size: WIDE });
    await button('Play').click();
    await button(/^Resume at wave 1/).click();
    await shown('.guide', 'Summon a hero');

    await visitAgain();
    await lessonShown(1);
    await button('Skip').click();
    await visitAgain();
    await button('Resume').waitFor();
    expect(await page.locator('.guide').count()).to.equal(0);
  });

  it('carries on at its lesson after a replay and on a later visit', async () => {
    const first = await mountDefense('');
    await beginFirstMission();
    await followFirstLessons();
    first.tag.step(20);
    await lessonShown(8);
    await button('Menu').click();
    await button('Watch replay').click();
    await button('Leave replay').click();
    await lessonShown(8);
    await page.locator('.spot').waitFor();

    await first.tag.save('half way');
    const { tag } = await remount(first, 'mode="defense" seed="a"', { size: WIDE });
    await tag.load('half way');
    await lessonShown(8);
    await frames();
    await page.locator(await page.locator('.guide').getAttribute('data-ring')).click();
    await clickSpot();
    await lessonShown(9);
  });

  it('comes in a later mission only when it is asked for', async () => {
    await mountDefense('mission="8"');
    await button('Play').click();
    await button('Menu').click();
    await button('Start the guide').waitFor();
    expect(await page.locator('.guide').count()).to.equal(0);
    await button('Start the guide').click();
    await lessonShown(1);
  });

  it('leaves the cells as big as the width allows, in the smallest box', async () => {
    await mountDefense('', { size: SMALLEST });
    await beginFirstMission();
    await lessonShown(1);
    await page.locator('.spot').waitFor();
    const { width, height } = await page.locator('dukes-battlefield').boundingBox();
    expect(height / width).to.be.at.least(11 / 17);
  });
});
