// Leads a page through the main screens of each game, for the tests of themes.
import { createGame } from '../../src/engine.ts';

const GAMES = {
  conquest: { options: { neutrals: 8 }, midway: 300 },
  dukedom: { options: {}, midway: 6 },
  quest: { options: { hero: 'knight' }, midway: 9 },
  defense: { options: { mission: 4 }, midway: 700 },
};

/** The element that holds each game's picture. */
export const SCENES = {
  conquest: 'dukes-map',
  dukedom: 'dukes-estate',
  quest: 'dukes-battle',
  defense: 'dukes-battlefield',
};

export const MODES = Object.keys(GAMES);

/** The save of a game that the advisor has played to its end, or for so many turns and then until it has advice. */
function savedAfter(mode, turns = GAMES[mode].midway, options = {}) {
  const game = createGame(mode, { ...GAMES[mode].options, seed: 'theme', ...options });
  for (let turn = 0; !game.over; turn++) {
    const order = game.suggest();
    if (order && turn >= turns) break;
    if (order) game.dispatch(order);
    game.step();
  }
  return game.serialize();
}

/** Waits for an element, and then for the canvases to be painted and the animations to end. */
export async function settled(page, selector) {
  await page.locator(selector).first().waitFor();
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  // Conquest's land is painted in slices, after the castles.
  await page.locator('canvas:is(.stale, .blank)').first().waitFor({ state: 'detached' });
  await page.evaluate(() => {
    const finish = (root) => {
      for (const animation of root.getAnimations())
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
      for (const { shadowRoot } of root.querySelectorAll('*')) if (shadowRoot) finish(shadowRoot);
    };
    finish(document);
  });
}

export async function showMidGame(page, mode, options) {
  await page.evaluate(
    (save) => tag.importGame(save).then(() => tag.pause()),
    savedAfter(mode, undefined, options),
  );
  await settled(page, `${SCENES[mode]} :is(canvas, svg)`);
}

/** Takes a page whose `tag` is paused on its title screen, and yields the name of each screen that it then shows. */
export async function* mainScreens(page, mode) {
  await settled(page, 'dukes-title .primary');
  await settled(page, `${SCENES[mode]} :is(canvas, svg)`);
  yield 'title';

  if (mode === 'defense' || mode === 'quest') {
    await page.locator('dukes-title .primary').click();
    await settled(page, mode === 'defense' ? 'dukes-realm .site' : '.chooser');
    yield mode === 'defense' ? 'campaign' : 'heroes';
  }

  await showMidGame(page, mode);
  yield 'game';

  await page.getByRole('button', { name: 'Hint' }).click();
  await settled(page, '.advice');
  yield 'hint';

  await page.locator('dukes-toolbar button').first().click();
  await settled(page, 'dukes-menu .primary');
  yield 'menu';
  await page.keyboard.press('Escape');

  await page.evaluate((save) => tag.importGame(save), savedAfter(mode, Infinity));
  await settled(page, 'dukes-ending .primary');
  yield 'ending';
}
