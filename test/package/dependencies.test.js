import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

// Its numbers decide every save and replay, and a site's bundler takes whichever version the package allows.
test('pure-rand is pinned to the version that the scripts are built with', () => {
  const { version } = readJson('node_modules/pure-rand/package.json');
  assert.equal(readJson('package.json').dependencies['pure-rand'], version);
});
