import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { get } from 'node:http';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { exportReplay } from '../../src/engine.ts';
import { button } from '../e2e/tag.js';
import { clientOf } from '../server/api.js';
import { launchThrough } from '../server/launcher.js';
import { idleEndless } from '../server/scores/games.js';
import { emptySite, ENV, npmInstall, run } from './support.js';

const NPX = ['npx', '--no', '--', 'dukes-of-the-realm-server'];

/** The server's package, in the new folder `site`. `pack` resolves to its packed file and the widget's. */
export function describeServerPackage(site, pack, open) {
  describe('the server, installed from npm pack', () => {
    let packed;
    let server;
    let address;
    before(async () => {
      packed = await pack();
      await emptySite(site);
      await npmInstall(site, packed.server);
      server = await launchThrough([...NPX, '--site'], { cwd: site, env: { ...ENV, DUKES_PORT: '0' } });
      address = await server.until('stdout', /Play at (\S+)\n/);
    });
    after(() => server?.signalGroup('SIGKILL'));

    async function enter(url) {
      const visit = await open(url, { viewport: { width: 720, height: 540 } });
      visit.page.setDefaultTimeout(60_000);
      return { ...visit, tag: visit.page.locator('dukes-of-the-realm') };
    }

    test('it is JavaScript with its papers, and needs neither tsx nor the widget’s package', async () => {
      const installed = await readdir(join(site, 'node_modules'));
      for (const name of ['tsx', 'typescript', 'esbuild', 'dukes-of-the-realm'])
        assert.ok(!installed.includes(name), name);
      const own = await readdir(join(site, 'node_modules/dukes-of-the-realm-server'), { recursive: true });
      assert.ok(!own.some((path) => path.endsWith('.ts')));
      for (const path of ['README.md', 'LICENSE', 'deploy/Dockerfile']) assert.ok(own.includes(path), path);
    });

    test('two browsers play each other at the address that it prints', async () => {
      const host = await enter(address);
      for (const name of ['Play online', 'Make a room', 'Open the room'])
        await button(host.page, name).click();
      const friend = await enter(await host.page.getByLabel('Invite link').inputValue());
      for (const { page } of [friend, host]) await button(page, 'I am ready').click();
      for (const { page } of [friend, host])
        await page.waitForFunction(() => document.querySelector('dukes-of-the-realm').snapshot?.turn > 1);

      const castle = await friend.tag.evaluate(({ snapshot }) =>
        snapshot.castles.findIndex(({ owner }) => owner === snapshot.seat),
      );
      const order = { type: 'standing', castle, train: 'knight' };
      assert.deepEqual(await friend.tag.evaluate((game, given) => game.dispatch(given), order), { ok: true });
      await host.page.waitForFunction(
        (index) => document.querySelector('dukes-of-the-realm').snapshot.castles[index].train === 'knight',
        castle,
      );
      assert.deepEqual([...host.errors, ...friend.errors], []);
    });

    test('its page is allowed behind a TLS proxy, and a rebound name is not', async () => {
      const statusFrom = async (origin) => {
        const headers = { origin, host: new URL(origin).host };
        const [answer] = await once(get(`${address}health`, { headers }), 'response');
        return answer.resume().statusCode;
      };
      assert.equal(await statusFrom('https://play.example'), 200);
      assert.equal(await statusFrom('http://rebound.example'), 403);
    });

    test('its threads store a guest and verify a score', async () => {
      const ask = clientOf(server.http);
      const { token } = (await ask('POST /guests', { body: { name: 'Aude' } })).body;
      const body = { board: 'endless', replay: exportReplay(idleEndless()) };
      const { score } = (await ask('POST /scores', { token, body })).body;
      assert.deepEqual((await ask('GET /leaderboard')).body.endless, [{ rank: 1, name: 'Aude', score }]);
    });

    test('a command works while it runs, also with the widget’s package beside it', async () => {
      await npmInstall(site, packed.widget);
      await run(site, ...NPX, 'backup', 'copy.db');
      assert.ok(existsSync(join(site, 'copy.db')));
    });

    test('SIGTERM to npx stops it cleanly', { timeout: 60_000 }, async () => {
      server.child.kill('SIGTERM');
      await server.closed;
      assert.equal(server.log().at(-1).msg, 'The server has stopped');
    });
  });
}
