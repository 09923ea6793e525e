import { expect } from 'chai';
import {
  button,
  frames,
  logged,
  mount,
  mountHtml,
  page,
  press,
  setViewport,
  until,
} from '../support/index.js';
import { DUEL, WINNING_ATTACK } from '../support/scenarios.js';

/** The controls of each word, by their names. */
const CONTROLS = {
  daily: ['Daily game'],
  share: ['Share this setup'],
  settings: ['Settings'],
  saves: ['Load', 'Save', 'Saved games'],
  hint: ['Hint'],
  replay: ['Export replay', 'Watch replay'],
  speed: ['×1', '×2', '×4', '×8'],
  pause: ['Pause'],
  sound: ['Sound'],
  fullscreen: ['Full screen'],
  guide: ['Skip', 'Start the guide'],
};

/** The names of the buttons on the title screen, the toolbar, the guide and the menu. */
async function buttonsOf(attributes) {
  const { container } = await mount(`storage-key="${crypto.randomUUID()}" preset="skirmish" ${attributes}`);
  const names = new Set();
  const gather = async () => {
    for (const each of await page.locator('button:visible:not(.stage *)').elements())
      names.add(each.ariaLabel ?? each.textContent.trim());
  };
  await gather();
  await button('Play').click();
  await button('Menu').click();
  await button('How to play').waitFor();
  await frames();
  await gather();
  container.remove();
  return [...names];
}

describe('hide', () => {
  it('leaves out each word’s controls, and no others', async function () {
    this.timeout(120_000);
    const all = await buttonsOf('');
    for (const [word, controls] of Object.entries(CONTROLS)) {
      const left = await buttonsOf(`hide="${word}"`);
      expect(
        all.filter((name) => !left.includes(name)),
        word,
      ).to.have.members(controls);
    }
  });

  it('takes their keys too, in play and in How to play, as soon as it is set', async () => {
    const { tag } = await mount('autostart');
    tag.hide = ['hint', 'pause'];
    await button(/, yours/).click();
    await press('Space', 'h', '?');
    const manual = await page.getByRole('dialog').element();
    expect(manual.textContent).not.to.match(/Hint|Space/);
    expect(tag.paused).to.equal(false);
    expect(await page.locator('.advice').count()).to.equal(0);
  });

  it('leaves the language to the site, whatever the player once chose', async () => {
    const { container } = await mount();
    await button('Settings').click();
    await page.getByLabel('Language').selectOption('fr');
    container.remove();
    await mount('hide="language"');
    await button('Settings').click();
    await page.getByLabel('Theme').waitFor();
    expect(await page.getByLabel('Language').count()).to.equal(0);
  });

  it('names a word that it does not know, and obeys the others', async () => {
    const { heard, tag } = await mount('hide=" DAILY, <b>shar</b> editor"');
    expect(heard('error').map(({ code }) => code)).to.eql(['bad-attribute']);
    expect(heard('error')[0].message).to.match(/^hide="<b>shar<\/b>" is ignored/);
    expect(logged.warnings).to.have.length(1);
    expect(tag.hide).to.eql(['daily', 'editor']);
    expect(await button('Daily game').count()).to.equal(0);
  });
});

describe('a theme’s colour that is none', () => {
  it('is named once, also if it is set later', async () => {
    const { tag, heard } = await mount('style="--dukes-map-ground: gren; --dukes-text: navy"');
    await until(() => heard('error').length);
    tag.style.removeProperty('--dukes-map-ground');
    await frames(4);
    tag.style.setProperty('--dukes-accent', 'teel');
    await until(() => heard('error').length > 1);
    await button('Play').click();
    await frames(4);
    expect(heard('error').map(({ code, message }) => [code, message])).to.eql([
      ['bad-color', '--dukes-map-ground: "gren" is not a colour.'],
      ['bad-color', '--dukes-accent: "teel" is not a colour.'],
    ]);
  });
});

const BRANDED = `<dukes-of-the-realm storage-key="none" hide="guide" style="height: 100vh">
  <h2 slot="logo">Acme Wars</h2><input slot="title" aria-label="Email">
  <button slot="toolbar">Shop</button><a slot="ending" href="#code">Your code</a>
</dukes-of-the-realm>`;

describe('slots', () => {
  for (const size of [
    { width: 1280, height: 800 },
    { width: 336, height: 600 },
    { width: 667, height: 340 },
  ]) {
    it(`show the host’s content whole at ${size.width}×${size.height}`, async () => {
      await setViewport(size);
      const { tag } = await mountHtml(BRANDED);
      const expectInside = async (locator) => {
        const [{ x, y, width, height }, box] = [await locator.boundingBox(), tag.getBoundingClientRect()];
        expect(x >= box.left && x + width <= box.right && y >= box.top && y + height <= box.bottom).to.equal(
          true,
        );
      };
      await expectInside(page.getByText('Acme Wars'));
      expect(await page.getByText('Dukes of the Realm').isVisible()).to.equal(false);
      const [play, email] = [
        await button('Play').boundingBox(),
        await page.getByLabel('Email').boundingBox(),
      ];
      expect(email.y).to.be.at.least(play.y + play.height);
      await tag.newGame(DUEL);
      await button('Shop').click();
      await expectInside(button('Shop'));
      await tag.dispatch(WINNING_ATTACK);
      tag.step(20);
      await page.getByText('Your code').waitFor();
      await expectInside(page.getByText('Your code'));
    });
  }

  it('leave the events of that content to the page', async () => {
    const { tag, container } = await mountHtml(BRANDED);
    const heard = [];
    for (const type of ['keydown', 'input', 'pointerdown'])
      container.addEventListener(type, () => heard.push(type));
    await page.getByLabel('Email').click();
    await press('a');
    expect(heard).to.eql(['pointerdown', 'keydown', 'input']);
    await tag.newGame(DUEL);
    await button('Shop').click();
    await press('1');
    expect(document.activeElement.textContent).to.equal('Shop');
    expect(tag.snapshot.castles[0].queue).to.eql([]);
  });
});
