import { expect } from 'chai';
import { button, devtools, emulateTouch, frames, mountHtml, page, press, until } from '../support/index.js';
import { DUEL, WINNING_ATTACK } from '../support/scenarios.js';
import { castle, outcome, TALL } from './support.js';

/** A long page with a field in focus, a paused duel, and another tag far below. */
async function mountBlog() {
  const { tags } = await mountHtml(`<input id="field">
    <dukes-of-the-realm id="tag" paused theme="light" style="height: 480px"></dukes-of-the-realm>
    <input id="after">${TALL}
    <dukes-of-the-realm id="other" autostart paused lang="fr" theme="dark" npcs="5"></dukes-of-the-realm>`);
  const [tag, other] = tags;
  const field = document.getElementById('field');
  field.focus();
  await tag.newGame(DUEL);
  return { tag, other, field };
}

/** Waits until `act` has scrolled the page down and the scroll has ended, then goes back to the top. */
async function expectScroll(act) {
  await frames(4);
  // Chromium drops a scroll until the page's height has reached the screen, and a screenshot waits for that.
  await devtools('Page.captureScreenshot');
  let scrolled = false;
  document.onscrollend = () => (scrolled = scrollY > 0);
  await act();
  await until(() => scrolled);
  document.onscrollend = null;
  scrollTo(0, 0);
}

async function swipeUp() {
  await page.touchscreen.start({ x: 400, y: 400 });
  for (let y = 360; y >= 200; y -= 40) await page.touchscreen.move({ x: 400, y });
  await page.touchscreen.end();
}

/** Sends key events to a castle, and lists those whose default action the game prevented. */
async function keysTaken(keys) {
  const target = await castle(0).element();
  const init = { bubbles: true, composed: true, cancelable: true };
  return keys.filter((key) => !target.dispatchEvent(new KeyboardEvent('keydown', { ...init, ...key })));
}

describe('a tag without the focus', () => {
  it('takes no focus and scrolls nothing as a game starts, ends and starts again', async () => {
    const { tag, other, field } = await mountBlog();
    await tag.dispatch(WINNING_ATTACK);
    other.selectedCastle = 1;
    tag.step(50);
    await page.getByRole('dialog', { name: 'Victory' }).waitFor();
    await tag.newGame(DUEL);
    await frames();
    expect([document.activeElement.id, scrollY]).to.eql([field.id, 0]);
  });

  it('hears nothing that is typed in the page', async () => {
    const { tag, field } = await mountBlog();
    tag.selectedCastle = 0;
    const before = tag.exportGame();
    await page.locator('#field').pressSequentially('1 2 3 a u');
    await press('Escape');
    expect(field.value).to.equal('1 2 3 a u');
    expect([tag.exportGame(), tag.paused]).to.eql([before, true]);
    expect(await page.getByRole('dialog').count()).to.equal(0);
  });

  it('lets Space, the wheel and a swipe scroll the page', async () => {
    await emulateTouch();
    const { tag, field } = await mountBlog();
    field.blur();
    await expectScroll(() => press('Space'));
    await page.mouse.move(400, 200);
    await expectScroll(() => page.mouse.wheel(0, 100));
    await expectScroll(swipeUp);
    expect(tag.paused).to.equal(true);
  });
});

describe('a tag with the focus', () => {
  it('is the only one that Space pauses, and the page does not scroll', async () => {
    const { tag, other } = await mountBlog();
    await castle(0).click();
    const top = scrollY;
    await press('Space');
    await frames(10);
    expect([tag.paused, other.paused, scrollY]).to.eql([false, true, top]);
  });

  it('zooms in on the wheel, and gives that back to the page once the whole map shows', async () => {
    await mountBlog();
    await castle(0).click();
    await expectScroll(() => page.mouse.wheel(0, 100));
    await castle(0).hover();
    await page.mouse.wheel(0, -200);
    await page.locator('#tag dukes-map[zoomed]').waitFor();
  });

  it('leaves the browser its shortcuts, and reads digits on any layout', async () => {
    const { tag } = await mountBlog();
    await castle(0).click();
    const chords = ['ctrlKey', 'metaKey', 'altKey'].flatMap((modifier) =>
      ['1', '+', '-', 'a', 'ф', 'ArrowLeft'].map((key) => ({ key, [modifier]: true })),
    );
    const shortcuts = [
      ...chords,
      ...['Tab', 'F5', 'F6', 'F11', 'F12', 'BrowserBack'].map((key) => ({ key })),
    ];
    expect(await keysTaken(shortcuts)).to.eql([]);
    await keysTaken([{ key: '&', code: 'Digit1' }]);
    expect(tag.snapshot.castles[0].queue).to.have.length(1);
    const dock = page.locator('#tag .dock');
    await dock
      .getByRole('button', { name: /attack|send/i })
      .first()
      .click();
    await page.locator('#tag dukes-attack-dialog').waitFor();
    expect(await keysTaken(shortcuts)).to.eql([]);
  });

  it('is left by Tab, even from a dialog', async () => {
    const { tag } = await mountBlog();
    await page.locator('#tag').getByRole('button', { name: 'Menu', exact: true }).click();
    await button('Quit').waitFor();
    for (let tabs = 0; tabs < 30 && document.activeElement === tag; tabs++) await press('Tab');
    expect(document.activeElement.id).to.equal('after');
  });
});

describe('two tags on a page', () => {
  it('keep their own options, language, theme and saves', async () => {
    const { tag, other } = await mountBlog();
    await tag.save('mine');
    async function factsOf(game) {
      const shell = await page.locator(`#${game.id} dukes-shell`).element();
      const load = await outcome(game.load('mine'));
      const theme = getComputedStyle(shell).colorScheme;
      return { dukes: game.snapshot.dukes.length, lang: shell.lang, theme, load };
    }
    expect(await factsOf(tag)).to.eql({ dukes: 2, lang: 'en', theme: 'light', load: 'ok' });
    expect(await factsOf(other)).to.eql({ dukes: 6, lang: 'fr', theme: 'dark', load: 'no-save' });
  });
});
