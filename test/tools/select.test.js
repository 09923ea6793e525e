import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { selectTests } from '../../src/tools/test/select.mjs';

const root = mkdtempSync(join(tmpdir(), 'dukes-select-'));
after(() => rmSync(root, { recursive: true }));
for (const file of [
  'rules/a.test.js',
  'ui/b.browser.js',
  'e2e/c.test.js',
  'e2e/support.js',
  'bench/phaser/node_modules/phaser/its-own.test.js',
  'package/d.long.test.js',
  'ui/e.long.browser.js',
]) {
  mkdirSync(dirname(join(root, 'test', file)), { recursive: true });
  writeFileSync(join(root, 'test', file), '');
}

test('the quick suite is every test but the long ones, each with the runner of its kind', () => {
  assert.deepEqual(selectTests(root), {
    units: ['test/rules/a.test.js'],
    elements: ['test/ui/b.browser.js'],
    pages: ['test/e2e/c.test.js'],
  });
});

test('`all` adds the long tests', () => {
  assert.deepEqual(selectTests(root, { all: true }), {
    units: ['test/package/d.long.test.js', 'test/rules/a.test.js'],
    elements: ['test/ui/b.browser.js', 'test/ui/e.long.browser.js'],
    pages: ['test/e2e/c.test.js'],
  });
});

test('files that an earlier run covered are left out', () => {
  const except = Object.values(selectTests(root)).flat();
  assert.deepEqual(selectTests(root, { all: true, except }), {
    units: ['test/package/d.long.test.js'],
    elements: ['test/ui/e.long.browser.js'],
    pages: [],
  });
});

test('paths choose files and folders, long tests included, and each file is run once', () => {
  assert.deepEqual(selectTests(root, { paths: ['./test/e2e/', 'test/e2e/c.test.js', 'test/package'] }), {
    units: ['test/package/d.long.test.js'],
    elements: [],
    pages: ['test/e2e/c.test.js'],
  });
});

test('a path without tests is an error, not a pass', () => {
  assert.throws(() => selectTests(root, { paths: ['test/gone'] }), /no file or folder/);
  assert.throws(() => selectTests(root, { paths: ['test/e2e/support.js'] }), /no tests at/);
});
