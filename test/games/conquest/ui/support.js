// What the tests of conquest's elements share.
import { frames, mount, page, until } from '../../../support/index.js';
import { THREE_CASTLES } from '../../../support/scenarios.js';

const [HOME, RIVAL, NEUTRAL] = THREE_CASTLES.castles;

/** The player holds Aubelle, and Dormans to the south of it. The rival does only as a test says. */
export const FOUR_CASTLES = {
  ...THREE_CASTLES,
  gridHeight: 90,
  dukes: ['human', 'human'],
  castles: [
    HOME,
    { ...RIVAL, troops: { spearman: 9 } },
    NEUTRAL,
    { name: 'Dormans', x: 10, y: 65, owner: 0, gold: 600, troops: { spearman: 15 } },
  ],
};

/** The scenario, with some facts of one castle changed. */
export const withCastle = (scenario, id, changes) => ({
  ...scenario,
  castles: scenario.castles.with(id, { ...scenario.castles[id], ...changes }),
});

export const map = page.locator('dukes-map');
export const panel = page.locator('dukes-castle-panel');
export const attackDialog = page.locator('dukes-attack-dialog');
export const refusal = page.locator('.refusal');
export const castle = (name) => map.getByRole('button', { name: new RegExp(`^${name}`) });
export const dockButton = (name) => page.locator('.dock').getByRole('button', { name });

/** Starts a scenario, paused, in a tag that fills the window. */
export async function begin(scenario = THREE_CASTLES, { size = { width: 800, height: 600 }, touch } = {}) {
  const { tag } = await mount('autostart paused storage-key="none" preset="skirmish"', { size, touch });
  await tag.newGame(scenario);
  await mapPainted();
  return tag;
}

/** The map places its buttons once it knows its size. */
export async function mapPainted() {
  const board = await map.locator('.board').element();
  while (!board.style.width) await frames(1);
}

/** The land is painted in slices, after the castles. */
export async function landPainted() {
  const ground = await map.locator('canvas').first().element();
  await until(() => frames(1).then(() => !ground.matches('.stale')));
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** What the player's first castle has in its queue. */
export const queueOf = ({ snapshot }) => snapshot.castles[0].queue.map(({ item }) => item);

/** Each army's target, and its troops that have yet to leave. */
export const armiesOf = ({ snapshot }) => snapshot.armies.map(({ to, waiting }) => ({ to, ...waiting }));

/** One fact of each of the player's castles. */
export const ofOwnCastles = ({ snapshot }, fact) =>
  snapshot.castles.filter(({ owner }) => owner === 0).map((each) => each[fact]);
