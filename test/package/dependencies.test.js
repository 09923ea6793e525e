import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

// Its numbers decide every save and replay, and a site's bundler takes whichever version the package allows.
test('pure-rand is pinned to the version that the scripts are built with', () => {
  const { version } = readJson('node_modules/pure-rand/package.json');
  assert.equal(readJson('package.json').dependencies['pure-rand'], version);
});

test('the server asks for the same versions as the widget, of the packages that both use', () => {
  const [widget, server] = ['.', 'src/server'].map(
    (folder) => readJson(`${folder}/package.json`).dependencies,
  );
  const shared = Object.keys(server).filter((name) => name in widget);
  assert.ok(shared.includes('pure-rand'));
  for (const name of shared) assert.equal(server[name], widget[name], name);
});
