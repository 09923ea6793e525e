// The single file, the stand-in and the rule that holds the box, in every browser that is promised.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { findDrivenBrowsers } from '../../src/tools/webdrivers.mjs';
import { serve } from './support.js';
import { startBrowser } from './webdriver.js';

const [, RULE] = /```css\n(:where\(dukes-of-the-realm[^`]*)```/.exec(
  readFileSync('docs/embedding.md', 'utf8'),
);
const pageWith = (head) => `<!doctype html><html lang="en"><title>Test</title>${head}<p>Above</p>
  <dukes-of-the-realm id="tag" loading="click"></dukes-of-the-realm><footer>Below</footer>`;
const site = await serve({
  files: {
    '/stand-in.html': pageWith('<script src="dist/dukes-of-the-realm.lazy.js"></script>'),
    '/rule.html': pageWith(`<style>${RULE}</style>`),
    '/ratio.html': pageWith(`<style>#tag { aspect-ratio: 2 } ${RULE}</style>`),
  },
});
after(site.close);

const footerTop = () => document.querySelector('footer').offsetTop;
const addSingleFile = () =>
  new Promise((onload) => {
    const src = 'dist/dukes-of-the-realm.all.js';
    document.head.append(Object.assign(document.createElement('script'), { src, onload }));
  }).then(() => tag.ready);

for (const driven of findDrivenBrowsers()) {
  test(driven.name, { skip: driven.missing }, async (t) => {
    const { driver, run, until, click } = await startBrowser(t, driven);

    await t.test('one press on the poster starts a game that has the focus, and nothing moves', async () => {
      await driver.get(`${site.url}stand-in.html`);
      const before = await run(footerTop);
      await click(/^Play$/);
      await until(() => tag.snapshot?.turn > 0 && document.activeElement === tag);
      assert.equal(await run(footerTop), before);
    });

    for (const page of ['rule.html', 'ratio.html']) {
      await t.test(`the rule holds the box for the single file in ${page}`, async () => {
        await driver.get(site.url + page);
        const before = await run(footerTop);
        await run(addSingleFile);
        assert.equal(await run(footerTop), before);
        await click(/^Quest$/);
        await until(() => tag.mode === 'quest');
      });
    }
  });
}
