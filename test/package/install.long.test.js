import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { cp, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT, serve, useBrowser } from '../e2e/support.js';
import { describeServerPackage } from './server-cases.js';
import { copyRepository, emptySite, ENV, filesOf, npmInstall, run } from './support.js';

const TOOLS = [
  'vite@6',
  'react@19',
  'react-dom@19',
  '@types/react@19',
  '@types/react-dom@19',
  'typescript@6.0',
  'vue@3',
  '@vitejs/plugin-vue@5',
  'svelte@5',
  '@sveltejs/vite-plugin-svelte@5',
];

/** The files of the app that are the examples of frameworks.md, each named by its first line. */
const EXAMPLES = ['dukes.d.ts', 'Game.tsx', 'Game.vue', 'Game.svelte'];

const { open } = useBrowser();
const scratch = await mkdtemp(join(tmpdir(), 'dukes-package-'));
const repository = join(scratch, 'repository');
after(() => rm(scratch, { recursive: true }));
await copyRepository(repository);

/** The server's package takes the scripts that were just built for the widget's. */
async function packBoth() {
  await symlink(join(ROOT, 'node_modules'), join(repository, 'node_modules'), 'junction');
  const packOne = async (...flags) => {
    const output = await run(repository, 'npm', 'pack', '--pack-destination', scratch, ...flags);
    return join(scratch, output.trim().split('\n').at(-1));
  };
  return { widget: await packOne(), server: await packOne('-w', 'src/server') };
}
let packing;
const pack = () => (packing ??= packBoth());

describeServerPackage(join(scratch, 'server'), pack, open);

const SOURCES = {
  'npm pack': async () => (await pack()).widget,
  'a git URL': () => `git+${pathToFileURL(repository)}`,
};

/** Plays a few turns, then opens the menu and changes language, both of which load on demand. */
async function play(url) {
  const { page, context, errors } = await open(url);
  page.setDefaultTimeout(60_000);
  const tag = page.locator('dukes-of-the-realm').first();
  await tag.getByRole('button', { name: 'Play', exact: true }).click();
  await page.waitForFunction(() => document.querySelector('dukes-of-the-realm').snapshot?.turn > 1);
  await tag.getByRole('button', { name: 'Menu' }).click();
  await tag.getByRole('dialog').waitFor();
  await tag.evaluate((game) => (game.lang = 'fr'));
  await tag.getByText(/^Tour \d/).waitFor();
  const result = {
    dukes: await tag.evaluate((game) => game.snapshot.dukes.length),
    ownText: (await page.locator('output').allTextContents()).join(),
  };
  await context.close();
  assert.deepEqual(errors, []);
  return result;
}

for (const [index, [source, locate]] of Object.entries(SOURCES).entries()) {
  describe(`installed from ${source}`, () => {
    const site = join(scratch, `site-${index}`);
    const read = (path) => readFile(join(site, 'node_modules/dukes-of-the-realm', path), 'utf8');
    let built;
    before(async () => {
      await emptySite(site);
      await npmInstall(site, await locate(), ...TOOLS);
      await cp(new URL('app', import.meta.url), site, { recursive: true });
      const blocks = (await read('docs/frameworks.md')).split(/^```.*\n/m);
      for (const name of EXAMPLES) {
        const example = blocks.find((block) => block.split('\n')[0].includes(` ${name}`));
        await writeFile(join(site, name), example);
      }
      await run(site, 'npx', '--no', 'vite', 'build');
      built = await serve({ files: await filesOf(join(site, 'dist')) });
    });
    after(() => built?.close());

    test('the game runs by script tag, from file://', async () => {
      assert.equal((await play(pathToFileURL(join(site, 'script.html')).href)).dukes, 2);
    });

    test('the game runs through Vite', async () => {
      assert.equal((await play(`${built.url}vite.html`)).dukes, 3);
    });

    for (const framework of ['React', 'Vue', 'Svelte']) {
      test(`the manual's ${framework} component sets a property, hears an event and follows the game`, async () => {
        const { dukes, ownText } = await play(`${built.url}${framework.toLowerCase()}.html`);
        assert.equal(dukes, 5);
        assert.match(ownText, /^Turn [1-9]\d* of realm \S+$/);
      });
    }

    for (const field of ['unpkg', 'jsdelivr']) {
      test(`the file that \`${field}\` names plays from a bare URL, with nothing beside it`, async (t) => {
        const script = await read(JSON.parse(await read('package.json'))[field]);
        const page = '<!doctype html><script src="/npm/dukes-of-the-realm.js"></script><dukes-of-the-realm>';
        const cdn = await serve({ files: { '/': page, '/npm/dukes-of-the-realm.js': script } });
        t.after(cdn.close);
        assert.equal((await play(cdn.url)).dukes, 4);
      });
    }

    test('the manual, its pictures and the strings can be reached by name', async () => {
      const resolve = createRequire(join(site, 'package.json')).resolve;
      for (const path of ['docs/embedding.md', 'docs/screenshot.jpg', 'locales/fr/shell.json']) {
        const installed = await readFile(resolve(`dukes-of-the-realm/${path}`));
        assert.ok(installed.equals(await readFile(join(ROOT, path))), path);
      }
    });

    test('the types compile in a strict project, and refuse mistakes', async () => {
      await run(site, 'npx', '--no', 'tsc');
    });

    test('Node imports both entries, and finds the manifest', async () => {
      const program = `import 'dukes-of-the-realm';
        import { createGame } from 'dukes-of-the-realm/engine';
        console.log(createGame('conquest').mode);`;
      assert.equal(await run(site, process.execPath, '--input-type=module', '-e', program), 'conquest\n');
      const manifest = JSON.parse(await read(JSON.parse(await read('package.json')).customElements));
      assert.equal(manifest.modules[0].declarations[0].tagName, 'dukes-of-the-realm');
    });

    test('it brings no server package and no server code', async () => {
      const installed = await readdir(join(site, 'node_modules'), { recursive: true });
      const server = /colyseus|kysely|libsql|mysql2|ioredis|dukes-of-the-realm.*\bserver[\\/]/;
      assert.deepEqual(
        installed.filter((path) => server.test(path)),
        [],
      );
    });

    test('npx dukes-of-the-realm serves it', async (t) => {
      // In a group of its own, so that the server ends with npx.
      const options = { cwd: site, env: ENV, detached: true, stdio: ['ignore', 'pipe', 'inherit'] };
      const server = spawn('npx', ['--no', '--', 'dukes-of-the-realm', '--port', '0'], options);
      t.after(() => server.exitCode ?? process.kill(-server.pid));
      const address = await new Promise((resolve, reject) => {
        server.stdout.once('data', (text) => resolve(String(text).match(/http\S+/)?.[0]));
        server.once('exit', () => reject(new Error('The command ended without serving.')));
      });
      assert.equal((await play(address)).dukes, 4);
    });
  });
}
