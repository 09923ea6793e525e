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
  'package/d.test.js',
]) {
  mkdirSync(dirname(join(root, 'test', file)), { recursive: true });
  writeFileSync(join(root, 'test', file), '');
}

test('every test but the package’s is run once, by the runner of its kind', () => {
  assert.deepEqual(selectTests([], root), {
    units: ['test/rules/a.test.js'],
    elements: ['test/ui/b.browser.js'],
    pages: ['test/e2e/c.test.js'],
  });
});

test('paths choose files and folders', () => {
  const chosen = selectTests(['./test/e2e/', 'test/e2e/c.test.js'], root);
  assert.deepEqual(chosen, { units: [], elements: [], pages: ['test/e2e/c.test.js'] });
});

test('a path without tests is an error, not a pass', () => {
  assert.throws(() => selectTests(['test/gone'], root), /no file or folder/);
  assert.throws(() => selectTests(['test/e2e/support.js'], root), /no tests at/);
});
