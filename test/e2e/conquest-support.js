import { SCRIPT } from './support.js';

const GARRISON = { spearman: 5, knight: 2, catapult: 1 };

/** Three castles from west to east: the player's, a rival's and a neutral one. */
export const REALM = {
  seed: 'three',
  gridWidth: 110,
  gridHeight: 70,
  dukes: ['human', 'classic'],
  castles: [
    { name: 'Aubelle', x: 10, y: 30, door: 'east', owner: 0, gold: 5000, troops: GARRISON },
    { name: 'Brissac', x: 50, y: 30, door: 'west', owner: 1 },
    { name: 'Corbeil', x: 90, y: 30, owner: null, level: 2, gold: 700, troops: { spearman: 2 } },
  ],
};

export const withGold = (gold) => ({
  ...REALM,
  castles: REALM.castles.with(0, { ...REALM.castles[0], gold }),
});

/** Opens a scenario from file://, paused, in a tag that fills the window. */
export async function begin(openFile, scenario = REALM, options = {}) {
  const { page, errors } = await openFile(
    `${SCRIPT}<dukes-of-the-realm storage-key="none" style="position: fixed; inset: 0; height: 100%">
    </dukes-of-the-realm>`,
    options,
  );
  page.setDefaultTimeout(15000);
  const tag = page.locator('dukes-of-the-realm');
  await tag.evaluate(async (game, setup) => {
    await game.ready;
    await game.newGame(setup);
    game.pause();
  }, scenario);
  const panel = page.locator('dukes-castle-panel');
  await panel.waitFor();
  const read = (name) => tag.evaluate((game, property) => game[property], name);
  return {
    page,
    errors,
    tag,
    panel,
    read,
    dialog: page.locator('dukes-attack-dialog'),
    castle: (name) => page.locator('dukes-map').getByRole('button', { name: new RegExp(`^${name}`) }),
    button: (name) => page.locator('.dock').getByRole('button', { name }),
    step: (turns) => tag.evaluate((game, count) => game.step(count), turns),
    queue: async () => (await read('snapshot')).castles[0].queue.map(({ item }) => item),
    sent: async () => (await read('snapshot')).armies.map(({ to, waiting }) => ({ to, ...waiting })),
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
  };
}
