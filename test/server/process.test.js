import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { joinAs, startServer } from './support.js';

test('the process logs a refused origin once, and on SIGTERM disconnects its pages and exits with 0', async (t) => {
  const server = await startServer('--origins', 'https://example.org');
  t.after(server.kill);
  for (const origin of ['https://example.org', 'https://www.example.org', 'https://www.example.org'])
    await fetch(`${server.http}/guests`, { method: 'OPTIONS', headers: { origin } });
  const page = await joinAs(server.url);
  assert.equal(await server.stop(), 0);
  assert.equal(await page.until(() => page.closed), 1001);
  assert.deepEqual(server.output().match(/Refused[^"]*/g), [
    'Refused a page on https://www.example.org. To allow it, start with --origins https://example.org,https://www.example.org',
  ]);
});

test('--help lists the commands and the flags', async () => {
  const args = ['--import', 'tsx', 'src/server/main.ts', '--help'];
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    cwd: new URL('../..', import.meta.url),
  });
  assert.match(stdout, /backup FILE[^]*--database[^]*--redis[^]*--origins/);
});
