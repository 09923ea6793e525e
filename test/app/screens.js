import { page, press } from '../support/index.js';
import { THREE_CASTLES } from '../support/scenarios.js';

const [HOME, RIVAL] = THREE_CASTLES.castles;
const click = (selector) => page.locator(selector).first().click();

async function shown(name, selector) {
  await page.locator(selector).first().waitFor();
  return name;
}

/** Leads a tag from the title through every screen, in any language, and yields the name of each. */
export async function* screens(tag) {
  async function begin(castles) {
    await tag.newGame({ ...THREE_CASTLES, castles });
    tag.pause();
  }

  yield shown('title', 'dukes-title .primary');
  await click('dukes-title .row:not(.modes, .choice) button:nth-last-of-type(2)');
  yield shown('settings', 'dukes-settings input');
  await page.locator('[name=npcs]').fill('99');
  yield shown('settings with a bad value', '[aria-invalid=true]');
  await page.locator('[name=npcs]').fill('3');
  await press('Escape');

  await begin(THREE_CASTLES.castles);
  yield shown('own castle', 'dukes-castle-panel button.item');
  await click('[data-castle="0"]');
  await press('3', '0', '1', '2', '1', '1', '1');
  await page.locator('button.item').nth(2).focus();
  yield shown('queue and tooltip', '.tip:visible');
  Object.assign(tag, { turnDuration: 5000, paused: false });
  yield shown('time running', 'dukes-toolbar:has(.paused[hidden])');
  tag.pause();
  await click('[data-castle="1"]');
  yield shown('rival castle', 'p.item');
  await click('[data-castle="2"]');
  yield shown('neutral castle', 'h2:text("Corbeil")');

  await click('[data-castle="0"]');
  await press('Enter');
  yield shown('no attacks', 'dukes-attack-dialog .paged');
  await press('Enter');
  yield shown('choice of target', 'dukes-attack-dialog .body:not(.paged)');
  await press('ArrowRight');
  yield shown('target', 'dukes-attack-dialog .line');
  await click('[data-castle="1"]');
  yield shown('choice of troops', 'dukes-attack-dialog .troops');
  await press('1', '2', 'Enter');
  await page.locator('dukes-castle-panel').waitFor();
  await press('Enter');
  yield shown('current attacks', 'dukes-attack-dialog .paged .line');
  await press('Escape', 's', 'ArrowRight');
  yield shown('quick send', 'dukes-quick-send .forecast');
  await press('Escape', 't');
  yield shown('standing orders', 'dukes-standing-orders .keep');
  await press('r');
  yield shown('choice of a rally castle', 'dukes-standing-orders .hint');
  await press('Escape');

  await tag.save('Spring');
  await click('dukes-toolbar button');
  yield shown('menu', 'dukes-menu .primary');
  await click('dukes-menu .actions button + button');
  yield shown('saved games', 'dukes-saves .entry');
  await press('Escape');

  tag.step(300);
  await click('[data-castle="0"]');
  await press('1', '1', '1');
  yield shown('only neutrals left', '.finish');

  await begin([HOME, RIVAL]);
  await tag.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 2 } });
  tag.step(300);
  yield shown('victory', 'dukes-ending figure');

  await begin([
    { ...HOME, troops: {} },
    { ...RIVAL, troops: { knight: 99 } },
  ]);
  tag.step(3000);
  yield shown('defeat', 'dukes-ending figure');

  await press('Escape');
  await Object.assign(tag, { gridWidth: 40, gridHeight: 40, neutrals: 900 }).newGame();
  yield shown('fault', '[role=alert]');
}
