/* global probes */
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { interleave, median, ratio } from '../measure.js';
import { tagPage, withSlowPages } from '../slow-page.js';

const ROUNDS = 7;
/** The size that the tag takes in the bench's window. */
const SIZE = { width: 1264, height: 704 };

/** Phaser is in a package of its own, so that only those who run this row download it. */
function phaserScript() {
  const folder = new URL('../phaser/', import.meta.url);
  const script = new URL('node_modules/phaser/dist/phaser.min.js', folder);
  if (!existsSync(script))
    execSync('npm ci --ignore-scripts --no-audit --no-fund', {
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  return readFileSync(script);
}

const PHASER_PAGE = `<script src="phaser.js"></script><script>
  const game = new Phaser.Game({ ...${JSON.stringify(SIZE)}, banner: false, scene: {} });
  window.shown = new Promise((resolve) => game.events.once('postrender', () => resolve(probes.frameEnd())));
</script>`;

/** The watch is set before the script comes, so that it misses no frame. */
const titlePage = (script) => `<script>
  const card = probes.drawn('[part~=title] button.primary');
  window.shown = Promise.all([card, probes.firstContent()]).then((times) => Math.max(...times));
  window.complete = card.then(() => probes.drawn('canvas:first-of-type:not(.stale)'));
</script>${tagPage(script)}`;

/** Milliseconds from the script's arrival. */
async function timeStart(page) {
  await page.waitForLoadState();
  return page.evaluate(async () => {
    const shown = await window.shown;
    const arrival = probes.scriptArrival();
    return { shown: shown - arrival, complete: (await window.complete) - arrival };
  });
}

export default () =>
  withSlowPages({ '/phaser.js': phaserScript() }, async (open) => {
    const pages = [PHASER_PAGE, titlePage('dukes-of-the-realm.js'), titlePage('dukes-of-the-realm.all.js')];
    const [phaser, main, oneFile] = await interleave(
      ROUNDS,
      pages.map((html) => () => open(html, timeStart)),
    );
    const line = (measure, samples, moment, target) =>
      ratio(
        measure,
        median(samples.map((sample) => sample[moment])),
        median(phaser.map(({ shown }) => shown)),
        'ms',
        target,
      );
    return [
      line('The title card, against the first frame of an empty Phaser game', main, 'shown', { most: 0.5 }),
      line('The picture behind the card, against the same', main, 'complete'),
      line('The title card from `dukes-of-the-realm.all.js`, against the same', oneFile, 'shown'),
    ];
  });
