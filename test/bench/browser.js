import assert from 'node:assert/strict';
import { launch, serve, visit } from '../e2e/support.js';
import { marching, marchingGame } from './marching-game.js';

const SAMPLE_MS = 2000;
const SETTLE_MS = 500;

/** Runs in the page: lets the game run, and counts frames and turns. */
async function watch([settle, span]) {
  const tag = document.querySelector('dukes-of-the-realm');
  const frame = () => new Promise(requestAnimationFrame);
  tag.resume();
  await new Promise((settled) => setTimeout(settled, settle));
  const start = await frame();
  const { turn } = tag.snapshot;
  let [frames, elapsed] = [0, 0];
  for (; elapsed < span; frames++) elapsed = (await frame()) - start;
  const { running, snapshot } = tag;
  tag.pause();
  const whole = tag.shadowRoot.querySelector('dukes-map, dukes-battlefield').matches(':not([zoomed])');
  return { frames, elapsed, turns: snapshot.turn - turn, running, whole, snapshot };
}

/** Opens the built script in Chromium, and gives `use` a function that plays a save there for a while. */
export async function withTag(attributes, use) {
  const html = `<!doctype html><script src="dist/dukes-of-the-realm.js"></script>
    <dukes-of-the-realm ${attributes}></dukes-of-the-realm>`;
  const [browser, server] = await Promise.all([launch(), serve({ files: { '/': html } })]);
  try {
    const { page, errors } = await visit(browser, server.url);
    const tag = page.locator('dukes-of-the-realm');
    await tag.evaluate((element) => element.ready);
    return await use(async (save) => {
      await tag.evaluate((element, text) => element.importGame(text), save);
      const seen = await page.evaluate(watch, [SETTLE_MS, SAMPLE_MS]);
      assert.deepEqual(errors, []);
      assert.ok(seen.running && seen.turns, 'Time must be running.');
      assert.ok(seen.whole, 'The whole map must be in view.');
      return seen;
    }, tag);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

/** Gives `use` a function that plays a game of conquest with that many troops marching. */
export const withMarchingTroops = (turnDuration, use) =>
  withTag(`turn-duration="${turnDuration}"`, (play, tag) =>
    use(async (troops) => {
      const seen = await play(marchingGame({ troops, width: 2000, height: 1100 }).serialize());
      assert.equal(marching(seen.snapshot), troops);
      return seen;
    }, tag),
  );
