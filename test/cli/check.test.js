import assert from 'node:assert/strict';
import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { MAX_BYTES } from '../../src/engine/text.ts';
import { useCommand } from './support.js';

const { cwd, run } = useCommand();
function file(name, content) {
  writeFileSync(join(cwd, name), content);
  return name;
}
const TEXT =
  '{\n  "mode": "quest",\n  "titel": "Été",\n  "events": [{ "say": "é" }],\n  "hero": "knigth"\n}\n';
const linesFor = (name) => [
  `${name}:3:3: Unknown option "titel". Did you mean "title"?`,
  `${name}:4:14: Option "events.0.turn" is missing.`,
  `${name}:5:3: Option "hero" cannot be "knigth"; expected knight, assassin, wizard. Did you mean "knight"?`,
  `${name}: 3 faults.`,
];

test('check says what a sound file is', () => {
  const { status, stdout } = run('check', file('sound.json', '{ "mode": "dukedom", "title": "Famine" }'));
  assert.deepEqual([status, stdout], [0, 'sound.json: a scenario of dukedom, "Famine". No faults.\n']);
});

test('check gives each fault’s line and column, however the file was saved', () => {
  const names = [
    file('plain.json', TEXT),
    file('windows.json', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`),
    file('wide.json', Buffer.from(`\ufeff${TEXT}`, 'utf16le')),
    file('ansi.json', Buffer.from(TEXT, 'latin1')),
  ];
  const { status, stdout } = run('check', ...names);
  assert.deepEqual([status, stdout.trim().split('\n')], [2, names.flatMap(linesFor)]);
});

test('check names a missing file and a folder, and goes on to the next', () => {
  mkdirSync(join(cwd, 'maps'));
  const { status, stdout, stderr } = run(
    'check',
    'gone.json',
    'maps',
    file('comma.json', '{\n"mode": "quest",\n}'),
  );
  assert.equal(status, 1);
  assert.match(stderr, /^gone.json: There is no such file.\nmaps: This is a folder/);
  assert.match(stdout, /^comma.json:3:1: This file is not valid JSON/);
});

test('check refuses a huge file, and stops at a hundred faults', () => {
  truncateSync(join(cwd, file('huge.json', '{')), 2 * MAX_BYTES);
  const keys = Array.from({ length: 5000 }, (_, index) => `"${index}${'k'.repeat(300)}": 1`);
  const lines = run('check', 'huge.json', file('keys.json', `{"mode": "quest", ${keys}}`)).stdout.split('\n');
  assert.match(lines[0], /longer than 32000000 characters/);
  assert.equal(lines.indexOf('keys.json: More than 100 faults. Mend these, and check again.'), 102);
  assert.ok(lines.every(({ length }) => length < 300));
});

test('an author’s text cannot steer the terminal', () => {
  const text = '\u001b[2J\u009b\n\u202ex';
  const titled = file('title.json', JSON.stringify({ mode: 'quest', title: text }));
  const keyed = file('key.json', JSON.stringify({ mode: 'quest', [text]: 1, hero: text }));
  const { stdout } = run('check', titled, keyed);
  assert.match(stdout, /^([ -~]+\n){4}$/);
  assert.ok(stdout.includes('"\\u001b[2J\\u009b\\u000a\\u202ex"'));
});

test('check is in the help, and needs a file', () => {
  assert.match(run('--help').stdout, /^check: /m);
  const { status, stderr } = run('check');
  assert.deepEqual([status, stderr], [1, 'check needs a file after it.\n']);
});
