import { expect } from 'chai';
import { listen } from '../../../support/announcements.js';
import { button, mount, page, until } from '../../../support/index.js';
import { advisedSteps } from './support.js';

const card = page.locator('.status-card.enemy');
const hear = (pattern) => until(() => pattern.test(window.spoken));

async function openSample(name) {
  const { tag } = await mount('mode="quest"');
  await tag.importGame(await (await fetch(`/test/engine/samples/quest-${name}.json`)).text());
}

describe('the risks of a quest', () => {
  it('are shown and spoken: the curse, the odds of a smash, and the counter', async () => {
    await openSample('curse-1');
    await card.getByRole('img', { name: /^Curse: your keys add 10 points/ }).waitFor();
    expect(await card.locator('.odds').innerText()).to.match(/Then:\s+90\s+25%/);
    await listen(page);
    await button(/^Defend Take 45, deal 40/).click();
    await hear(/You counter for 40.*You take 45.*After that, a 25% chance of a blow of 90/);
  });

  it('are those of its own rules in a save that has no curse', async () => {
    await openSample('1');
    await card.getByRole('img', { name: 'After that, a 35% chance of a blow of 70.' }).waitFor();
    expect(await card.locator('.curse').count()).to.equal(0);
  });

  it('explain a hint to pass a monster by, and are spoken for the next one', async () => {
    const { save } = advisedSteps('a', 'knight').find(
      ({ snapshot: { phase, enemy, keys } }) =>
        phase === 'exploring' && !keys.length && enemy.kind !== 'goblin',
    );
    const { tag } = await mount('mode="quest"');
    await tag.importGame(save);
    await button('Hint').click();
    await listen(page);
    await page.locator('.advice', { hasText: 'hardest hitter first: Goblin' }).getByText('Do it').click();
    await hear(/It strikes for \d+ or, with a \d+% chance, for \d+/);
  });
});
