import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from 'esbuild';
import { createGame } from '../../../src/engine.ts';
import { RANKED_GAMES } from '../../../src/server/catalog.ts';

/** The page's own code for starting a game, without the elements and lazy parts that Node cannot load. */
async function loadPage() {
  const contents = `export { default as conquest } from './games/conquest/index.ts';
    export { playDaily } from './runtime/daily.ts';
    export { Setup } from './runtime/setup.ts';`;
  const plain = (bundler) => {
    bundler.onResolve({ filter: /./ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : null));
    bundler.onLoad({ filter: /elements\.ts$/ }, () => ({ contents: 'export const elements = {};' }));
  };
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: 'src' },
    plugins: [{ name: 'plain', setup: plain }],
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`);
}

test('the server ranks the very daily map that a page starts, whatever its tag says', async () => {
  const { conquest, playDaily, Setup } = await loadPage();
  const day = '2026-01-03';
  const attributes = { 'player-name': 'Perrine', preset: 'skirmish', difficulty: 'easy', rules: 'siege' };
  const setup = new Setup({ getAttribute: (name) => attributes[name] ?? null });
  const table = { setup, language: { need() {} }, tell() {}, t() {} };
  let game;
  await playDaily({ table, inTurn: (start) => start(conquest), begin: (_, begun) => (game = begun) }, day);

  const { state } = JSON.parse(game.serialize());
  const ranked = createGame(RANKED_GAMES.daily.mode, RANKED_GAMES.daily.options(game.seed, state));
  assert.equal(state.dukes[0].name, 'Perrine');
  assert.deepEqual(JSON.parse(ranked.serialize()).state, state);
  assert.equal(RANKED_GAMES.daily.dayOf(game.seed), day);
});
