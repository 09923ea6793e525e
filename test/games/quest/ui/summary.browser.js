import { expect } from 'chai';
import { mount, page } from '../../../support/index.js';
import { SMALLEST_SIDEWAYS } from '../../../support/sizes.js';
import { advisedSteps } from './support.js';

describe('the last screen of a quest', () => {
  it('charts the fights and keys within 280 pixels, even in German', async () => {
    const { save, snapshot } = advisedSteps('keys', 'knight').at(-1);
    const { tag } = await mount('mode="quest" lang="de"', { size: { width: 320, height: 640 } });
    await tag.importGame(save);
    const summary = await page.locator('dukes-quest-chronicle').element();
    expect(summary.querySelectorAll('.fights i')).to.have.length(Math.min(snapshot.record.length, 30));
    expect(summary.querySelectorAll('li .key')).to.have.length(snapshot.keys.length);
    expect(summary.scrollHeight).to.be.at.most(280);
    expect(summary.scrollWidth).to.be.at.most(280);
  });

  it('needs no scrolling in the smallest sideways box', async () => {
    const { tag } = await mount('mode="quest" lang="de"', { size: SMALLEST_SIDEWAYS });
    await tag.importGame(advisedSteps('keys', 'knight').at(-1).save);
    await page.locator('dukes-quest-chronicle').waitFor();
    const story = await page.locator('dukes-ending .story').element();
    expect(story.scrollHeight).to.be.at.most(story.clientHeight);
  });
});
