import { expect } from 'chai';
import { button, emulateTouch, mount, mountHtml, onCleanup, page, press } from '../support/index.js';
import { castle } from './support.js';

const KEY_EVENTS = ['keydown', 'keypress', 'keyup'];
const DRAG_EVENTS = ['pointer', 'mouse']
  .flatMap((kind) => ['down', 'move', 'up'].map((phase) => kind + phase))
  .concat('touchstart', 'touchmove', 'touchend');

/** Lists the events that reach the page, but for a pointer that merely hovers. */
function overhear(types) {
  const events = [];
  const listening = new AbortController();
  onCleanup(() => listening.abort());
  const hear = (event) => (event.type.endsWith('move') && event.buttons === 0) || events.push(event);
  for (const type of types) addEventListener(type, hear, { signal: listening.signal });
  return events;
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function dragByMouse({ x, y }) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 60, y, { steps: 2 });
  await page.mouse.up();
}

async function dragByFinger({ x, y }) {
  await page.touchscreen.start({ x, y });
  for (const far of [30, 60]) await page.touchscreen.move({ x: x - far, y });
  await page.touchscreen.end();
}

describe("the page's shortcuts", () => {
  it('hear no key that edits a field, and all the others', async () => {
    await mount('mode="dukedom" autostart');
    const events = overhear(KEY_EVENTS);
    for (const field of ['input[type=range]', 'input:not([type=range])']) {
      await page.locator(`#tag ${field}`).first().focus();
      await press('ArrowLeft', 'ArrowUp', 'Home', 'End', 'PageDown', 'Backspace', 'Delete', '5', 'Control+a');
    }
    const heard = () => [...new Set(events.splice(0).map(({ key }) => key))];
    expect(heard()).to.eql(['Control']);
    await press('Control+k', 'F2', 'Tab');
    expect(heard()).to.eql(['Control', 'k', 'F2', 'Tab']);
  });

  it('hear no part of a key that the game or a button uses', async () => {
    await mount('autostart paused');
    await castle(0).click();
    const events = overhear(KEY_EVENTS);
    await press('ArrowRight', 'q', 'j');
    await button('×2').focus();
    await press('Space', 'Enter');
    expect(events.map(({ type, key }) => `${type} ${key}`)).to.eql(KEY_EVENTS.map((type) => `${type} j`));
  });
});

describe('letter keys', () => {
  it('work by their place in another script, and by their letter on a Latin layout', async () => {
    await mount('autostart paused');
    await castle(0).click();
    const target = await castle(0).element();
    const init = { bubbles: true, composed: true, cancelable: true };
    const isUsed = (key) => !target.dispatchEvent(new KeyboardEvent('keydown', { ...init, ...key }));
    expect(isUsed({ key: 'й', code: 'KeyQ' })).to.equal(true);
    await button(/75%/).waitFor();
    const layouts = {
      greek: { key: ';', code: 'KeyQ', keyCode: 81 },
      azerty: { key: 'q', code: 'KeyA', keyCode: 81 },
      dvorak: { key: "'", code: 'KeyQ', keyCode: 222 },
    };
    expect(Object.values(layouts).map(isUsed)).to.eql([true, true, false]);
    await button(/25%/).waitFor();
    isUsed({ key: '?', code: 'Digit7', shiftKey: true });
    await page.getByRole('dialog', { name: 'How to play' }).waitFor();
  });
});

describe("Escape in the page's modal dialog", () => {
  it('closes what the game has open, and then that dialog', async () => {
    const { container } = await mountHtml(
      '<dialog style="width: 900px"><dukes-of-the-realm id="tag" autostart paused></dukes-of-the-realm></dialog>',
    );
    const dialog = container.firstChild;
    dialog.showModal();
    await button('Menu').click();
    await button('Quit').waitFor();
    await press('Escape');
    await button('Quit').waitFor({ state: 'detached' });
    await castle(0).click();
    await press('Enter');
    await page.locator('dukes-attack-dialog').waitFor();
    await press('Escape');
    await page.locator('dukes-castle-panel').waitFor();
    expect(dialog.open).to.equal(true);
    await press('Escape');
    expect(dialog.open).to.equal(false);
  });
});

describe('a carousel around the tag', () => {
  for (const [pointer, drag] of Object.entries({ mouse: dragByMouse, finger: dragByFinger })) {
    it(`hears a ${pointer} on the whole map, but not on a zoomed one`, async () => {
      if (pointer === 'finger') await emulateTouch();
      await mount('autostart paused seed="a"');
      const { x, y } = await page.locator('dukes-map').boundingBox();
      const sea = { x: x + 100, y: y + 20 };
      const events = overhear(DRAG_EVENTS);
      await drag(sea);
      expect(events.map(({ type }) => type)).to.include.members(['pointerdown', 'pointermove']);

      await button('Zoom in').click();
      const before = await centreOf(castle(0));
      events.length = 0;
      await drag({ x: sea.x + 300, y: sea.y });
      expect(events).to.eql([]);
      expect(await centreOf(castle(0))).not.to.eql(before);
    });
  }

  it('does not hear a slider, but hears the whole of its own drag that ends on one', async () => {
    await mount('mode="dukedom" autostart');
    const slider = await centreOf(page.locator('#tag input[type=range]').first());
    const events = overhear(DRAG_EVENTS);
    await dragByMouse(slider);
    expect(events).to.eql([]);

    await page.mouse.move(2, 2);
    await page.mouse.down();
    await page.mouse.move(slider.x, slider.y);
    await page.mouse.up();
    expect(events.map(({ type }) => type)).to.have.members(DRAG_EVENTS.slice(0, 6));
  });
});
