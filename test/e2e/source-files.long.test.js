import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { MAX_BYTES } from '../../src/engine/text.ts';
import { exported, outcome } from './saves-support.js';
import { SCRIPT, useBrowser } from './support.js';
import { DUEL, embed, heard, whenReady } from './tag.js';

const { openServed } = useBrowser();
const open = (attributes, options) => whenReady(openServed(embed(attributes), options));
const scenario = JSON.stringify({ ...DUEL, seed: 'gué' }, null, 2).replaceAll('\n', '\r\n');

test('src opens a scenario or a save in any encoding, and names what is wrong with anything else', async () => {
  const { page, files } = await open('autostart paused src="game.json"', {
    files: { '/game.json': scenario },
  });
  const save = await exported(page);
  assert.equal(JSON.parse(save).state.castles[1].name, 'Montclair');
  for (const text of [scenario, save]) {
    const wide = () => Buffer.from(`\ufeff${text}`, 'utf16le');
    for (const bytes of [`\ufeff${text}`, wide(), wide().swap16(), wide().subarray(2)]) {
      files['/game.json'] = bytes;
      assert.equal(await outcome(page, 'newGame'), 'ok');
      assert.equal(await exported(page), save);
    }
  }
  for (const [answer, code, cause] of [
    [404, 'source-download-failed', /game\.json.*HTTP 404/],
    ['<!doctype html><h1>Oops</h1>', 'web-page', /HTML page/],
    [JSON.stringify({ ...DUEL, casles: [] }), 'unknown-option', /casles/],
    [JSON.stringify({ ...DUEL, castles: [DUEL.castles[0], DUEL.castles[0]] }), 'castles-overlap', /overlap/],
    [save.replace('"version":1', '"version":99'), 'newer-version', /newer release/],
  ]) {
    files['/game.json'] = answer;
    assert.equal(await outcome(page, 'newGame'), code);
    assert.match((await heard(page, 'error')).at(-1).message, cause);
    assert.equal(await exported(page), save);
  }
});

test('an oversized src is refused without waiting for its end, whether or not it states a length', async (t) => {
  const server = createServer((request, response) => {
    const stated = request.url === '/stated';
    response.writeHead(200, {
      'access-control-allow-origin': '*',
      ...(stated && { 'content-length': 1e10 }),
    });
    response.write(Buffer.alloc(stated ? 2000 : MAX_BYTES + 1, ' '));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  t.after(() => server.close().closeAllConnections());
  const { page } = await open('paused');
  for (const path of ['stated', 'endless']) {
    await page.evaluate((src) => (tag.src = src), `http://127.0.0.1:${server.address().port}/${path}`);
    assert.equal(await outcome(page, 'newGame'), 'too-large');
  }
});

test('a child script counts although it is parsed after the tag is connected', async () => {
  // The page's own script holds the parser up, with the tag in the page and still without its child.
  const html = `${SCRIPT}<dukes-of-the-realm id="tag" autostart paused>
    <script src="pause.js"></script>
    <script type="application/json">${scenario}</script>
  </dukes-of-the-realm>`;
  const pause = "window.early = [tag.matches(':defined'), tag.children.length];";
  const { page } = await whenReady(openServed(html, { files: { '/pause.js': pause } }));
  const seen = await page.evaluate(() => [window.early, tag.snapshot.castles[1].name]);
  assert.deepEqual(seen, [[true, 1], 'Montclair']);
});
