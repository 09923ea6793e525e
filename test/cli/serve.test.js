import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { createDemoServer } from '../../src/cli/demo-server.ts';
import { listen } from '../../src/cli/serve.ts';
import { useCommand } from './support.js';

const { cwd: root, outfile, run: cli } = useCommand();
// The command finds the folders to serve through its own package's name.
const manifest = { name: 'dukes-of-the-realm', exports: { './package.json': './package.json' } };
writeFileSync(join(root, 'package.json'), JSON.stringify(manifest));
for (const folder of ['demo', 'dist']) mkdirSync(join(root, folder));
for (const file of ['demo/index.html', 'dist/game.js', 'notes.txt', 'README.md.bak'])
  writeFileSync(join(root, file), file);
const server = createDemoServer(root);
const address = await listen(server, 0, 0);
const { port } = server.address();
after(() => server.close().closeAllConnections());

test('the address leads to the demo, which finds the build beside it', async () => {
  const page = await fetch(`${address}?lang=fr`);
  assert.deepEqual([page.url, await page.text()], [`${address}demo/?lang=fr`, 'demo/index.html']);
  const script = await fetch(new URL('../dist/game.js?v=1', page.url));
  assert.match(script.headers.get('content-type'), /^text\/javascript/);
  assert.equal(await script.text(), 'dist/game.js');
});

test('nothing else is served, and a malformed path does no harm', async () => {
  for (const path of [
    'notes.txt',
    'README.md.bak',
    'demo/..%2fnotes.txt',
    'demo/%',
    'dist/',
    'dist/gone.js',
  ]) {
    assert.equal((await fetch(address + path)).status, 404, path);
  }
});

test('a busy default port gives way to a later one', async () => {
  const second = createDemoServer(root);
  await listen(second, port, 20);
  const taken = second.address().port;
  second.close();
  assert.ok(taken > port && taken <= port + 20);
});

test('the command prints an address that answers', async (t) => {
  const child = spawn(process.execPath, [outfile, '--port', '0']);
  t.after(() => child.kill());
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(child.stdout, 'data'));
  assert.equal((await fetch(url, { redirect: 'manual' })).headers.get('location'), '/demo/');
});

test('--help lists the options', () => {
  const { status, stdout } = cli('--help');
  assert.equal(status, 0);
  assert.match(stdout, /--port <number>/);
});

test('a bad command line is refused with its cause', () => {
  const refusals = [
    [['--port', `${port}`], /is in use/],
    [['--port', 'eighty'], /whole number .* not "eighty"/],
    [['--loud'], /Unknown option '--loud'/],
    [['joust'], /no command "joust"/],
  ];
  for (const [args, cause] of refusals) {
    const { status, stderr } = cli(...args);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
});
