import { expect } from 'chai';
import { violations } from '../../../support/axe.js';
import { button, mount, page, remount } from '../../../support/index.js';
import { SMALLEST } from '../../../support/sizes.js';

const sample = async (name) => (await fetch(`/test/games/defense/campaign/${name}.json`)).text();
const [FILE, OTHER] = await Promise.all([sample('campaign-file-1'), sample('campaign-1-ledger')]);

const exported = async () => (await button('Export the campaign').download()).text;

async function importFile(text, answer) {
  await button('Import a campaign').chooseFile(text);
  await page.locator('dukes-notices').getByText(answer).first().waitFor();
}

async function openSaves(attributes = '') {
  const mounted = await mount(`mode="defense" ${attributes}`, { size: SMALLEST });
  await button('Load').click();
  return mounted;
}

describe('a campaign file', () => {
  it('is added to the stored campaign, once', async () => {
    const mounted = await openSaves();
    await importFile(FILE, 'has been added');
    expect(await exported()).to.equal(FILE);
    await importFile(FILE, 'already has all');
    await importFile(OTHER, 'has been added');
    expect(await violations(page)).to.eql([]);

    await remount(mounted, 'mode="defense"');
    await button('Load').click();
    const { progress } = JSON.parse(await exported());
    expect(progress.tech).to.have.members(['masonry', 'drill', 'firestorm']);
    expect(progress).to.deep.include({
      won: 5,
      quests: [1, 2, 3],
      best: 2400,
      heroes: { paladin: 807, ranger: 150 },
    });
  });

  it('needs no storage, and a wrong one changes nothing', async () => {
    const { heard } = await openSaves('storage-key="none"');
    await importFile(FILE, 'has been added');
    await importFile('{"mode":"defense"}', 'This file is not a campaign');
    expect(heard('error').map(({ code }) => code)).to.eql(['not-a-campaign']);
    expect(await exported()).to.equal(FILE);
  });

  it('is not offered by a game without a campaign', async () => {
    await mount();
    await button('Load').click();
    await button('Import a file').waitFor();
    expect(await button(/campaign/).count()).to.equal(0);
  });
});
