import { expect } from 'chai';
import { listen } from '../../../support/announcements.js';
import { button, page, press, until } from '../../../support/index.js';
import { SMALLEST } from '../../../support/sizes.js';
import {
  armiesOf,
  begin,
  castle,
  FOUR_CASTLES,
  map,
  mapPainted,
  middleOf,
  panel,
  withCastle,
} from './support.js';

const forecast = map.locator('.forecast');

async function moveTo(name) {
  const { x, y } = await middleOf(castle(name));
  await page.mouse.move(x, y, { steps: 3 });
}

async function drag(from, to) {
  await moveTo(from);
  await page.mouse.down();
  await moveTo(to);
}

async function drop() {
  await page.mouse.up();
  await panel.waitFor();
}

async function swipe(fromName, toName) {
  const from = await middleOf(castle(fromName));
  const to = await middleOf(castle(toName));
  await page.touchscreen.start(from);
  for (let share = 1 / 8; share <= 1; share += 1 / 8)
    await page.touchscreen.move({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  await page.touchscreen.end();
}

describe('a quick send', () => {
  it('sends the chosen share at the end of a drag, and its forecast comes true', async () => {
    const tag = await begin(FOUR_CASTLES);
    await drag('Dormans', 'Corbeil');
    await press('3');
    await page.getByRole('heading', { name: 'Send 12 troops' }).waitFor();
    const text = await forecast.textContent();
    const [, first, last, left] = /(\d+)–(\d+) turns:\staken, with (\d+) left/.exec(text).map(Number);
    await drop();
    expect(armiesOf(tag)).to.eql([{ to: 2, spearman: 12, knight: 0, catapult: 0 }]);
    expect(tag.snapshot.armies[0]).to.include({ nextArrival: first, lastArrival: last });
    tag.step(last);
    expect(tag.snapshot.castles[2]).to.nested.include({ owner: 0, 'troops.spearman': left });
  });

  it('sends nothing after Escape, back on its own castle, or from a rival’s', async () => {
    const tag = await begin(FOUR_CASTLES);
    await drag('Aubelle', 'Brissac');
    await forecast.waitFor();
    await press('Escape');
    await moveTo('Corbeil');
    await drop();

    await drag('Aubelle', 'Brissac');
    await forecast.waitFor();
    await moveTo('Aubelle');
    await drop();

    await drag('Brissac', 'Corbeil');
    await drop();
    expect(armiesOf(tag)).to.eql([]);
  });

  it('follows a finger from the player’s castle, where any other swipe scrolls the page', async () => {
    const tag = await begin(FOUR_CASTLES, { size: SMALLEST, touch: true });
    tag.style.cssText = 'width: 320px; height: 480px; margin: -8px -8px 2000px';
    tag.previousElementSibling.remove();
    await button(/sends 50%/).tap();
    await button(/sends 75%/).tap();
    await swipe('Dormans', 'Aubelle');
    await castle('Dormans.* 0 troops').waitFor();
    expect(armiesOf(tag)).to.eql([{ to: 0, spearman: 15, knight: 0, catapult: 0 }]);
    expect(scrollY).to.equal(0);

    await tag.newGame(withCastle(FOUR_CASTLES, 3, { owner: 1 }));
    await mapPainted();
    await swipe('Dormans', 'Aubelle');
    await until(() => scrollY > 0);
  });

  it('sends from every castle by keys, and speaks the forecast', async () => {
    const tag = await begin(FOUR_CASTLES);
    await castle('Aubelle').click();
    await listen(page);
    await press('a', 's', '4', 'ArrowRight');
    await until(() => /2 castles selected.*turns:/s.test(window.spoken.join()));
    await press('Enter');
    await panel.waitFor();
    expect(armiesOf(tag)).to.eql([
      { to: 1, ...FOUR_CASTLES.castles[0].troops },
      { to: 1, spearman: 15, knight: 0, catapult: 0 },
    ]);
  });
});
