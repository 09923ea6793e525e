import { expect } from 'chai';
import { button, mount, onCleanup, page, remount } from '../support/index.js';

const CHOSEN = { lang: 'fr', theme: 'dark', sound: 'true' };
const DEFAULTS = { lang: 'en', theme: 'auto', sound: 'false' };

function blockLocalStorage() {
  const original = Object.getOwnPropertyDescriptor(window, 'localStorage');
  onCleanup(() => Object.defineProperty(window, 'localStorage', original));
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('Blocked', 'SecurityError');
    },
  });
}

/** What is in force, read with the settings screen open. */
async function inForce() {
  const shell = page.locator('dukes-shell');
  return {
    lang: await shell.getAttribute('lang'),
    theme: await shell.getAttribute('theme'),
    sound: await button(/^(Sound|Son)$/).getAttribute('aria-pressed'),
  };
}

/** Makes the three choices, and tells what a later visit finds. */
async function chooseAndComeBack(attributes) {
  const first = await mount(attributes);
  await button('Settings').click();
  await button('Sound').click();
  await page.locator('[name=theme]').selectOption('dark');
  await page.locator('[name=lang]').selectOption('fr');
  await button('Son').waitFor();
  expect(await inForce()).to.eql(CHOSEN);
  await remount(first, attributes);
  await button(/^(Settings|Réglages|Paramètres)$/).click();
  return inForce();
}

describe('the choices of sound, theme and language', () => {
  it('are remembered', async () => {
    expect(await chooseAndComeBack()).to.eql(CHOSEN);
    expect(localStorage.length).to.equal(1);
  });

  it('are not stored under storage-key="none"', async () => {
    expect(await chooseAndComeBack('storage-key="none"')).to.eql(DEFAULTS);
    expect(localStorage.length).to.equal(0);
  });

  it('still apply where storage is blocked', async () => {
    blockLocalStorage();
    expect(await chooseAndComeBack()).to.eql(DEFAULTS);
  });
});
