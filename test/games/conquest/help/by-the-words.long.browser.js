import { expect } from 'chai';
import { button, fakeTime, frames, mount, page, passTime, press } from '../../../support/index.js';
import { PHONE } from '../../../support/sizes.js';
import { castle, dockButton, map, mapPainted, middleOf } from '../ui/support.js';

const guide = page.locator('.guide');

/** Presses the ringed button of the dock, if there is one and it can be paid for. */
async function pressRinged() {
  const ring = await guide.getAttribute('data-ring');
  const ringed = ring && page.locator('.dock button:not(.unaffordable)').and(page.locator(ring));
  if (ringed && (await ringed.count())) await ringed.click();
}

async function keepTraining() {
  if (!(await guide.getAttribute('data-ring'))) return;
  await pressRinged();
  await page.locator('.keep').waitFor();
  await pressRinged();
}

async function drag(from, to) {
  const { x, y, width, height } = await map.boundingBox();
  const ends = [await middleOf(castle(from)), await middleOf(castle(to))];
  for (const end of ends) {
    expect(end.x).to.be.within(x, x + width);
    expect(end.y).to.be.within(y, y + height);
  }
  await castle(from).dragTo(castle(to), { steps: 4 });
}

/** What a player does on reading each sentence. Any other asks only for patience. */
const deeds = ([{ name: home }, { name: rival }]) => [
  [/Press the ringed spearman|Press the ringed button whenever/, pressRinged],
  [/to save up for each/, () => dockButton(/^Level up/).click()],
  [/For now, keep training/, () => {}],
  [/keep training/, keepTraining],
  [
    /At (\d+) (spear|catapult).* to (.+)\.$/,
    async (needed, troop, target) => {
      while (!(await button(/sends 100%/).count())) await button(/A drag sends/).click();
      const shown = await dockButton(new RegExp(`^Train: ${troop}`, 'i'))
        .locator('b')
        .textContent();
      if (Number(shown) >= Number(needed)) await drag(home, target);
    },
  ],
  [
    /^(.+) is yours! Train there/,
    async (taken) => {
      await castle(taken).click();
      await dockButton(/^Train: Spearman/).click();
    },
  ],
  [
    /^(.+) is yours, and trains too/,
    async () => {
      await castle(home).click();
      await press('s');
      await page.locator('dukes-quick-send').waitFor();
      await castle(rival).focus();
      await press('Enter');
    },
  ],
  [/press Hint/, () => button('Hint').click()],
];

describe('a player who does only what the guide says, on a phone and on the running clock,', () => {
  for (const [rules, setting] of ['original', 'siege'].flatMap((each) => [
    [each, 'on'],
    [each, 'off'],
  ]))
    it(`takes a castle and ends the guide under ${rules} rules, with keep training ${setting}`, async function () {
      this.timeout(180_000);
      fakeTime();
      const { tag } = await mount(`seed="b" rules="${rules}" turn-duration="10"`, { size: PHONE });
      await button('Settings').click();
      await page.getByLabel('Keep training').selectOption(setting);
      await page.locator('.dialog .primary').click();
      await guide.waitFor();
      await mapPainted();
      const known = deeds(tag.snapshot.castles);
      while (await guide.count()) {
        const words = await guide.locator('p').textContent();
        const [pattern, deed] = known.find(([each]) => each.test(words)) ?? [];
        await deed?.(...pattern.exec(words).slice(1));
        await frames(1);
        const { turn } = tag.snapshot;
        await passTime(64);
        expect(tag.snapshot.turn, words).to.be.within(turn + 1, 1500);
      }
      expect(tag.snapshot.castles.filter(({ owner }) => owner === 0)).to.have.length(2);
    });
});
