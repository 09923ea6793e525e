import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cleanName } from '../../src/server/names.ts';

test('a name is one line, and its markup is kept as text', () => {
  assert.equal(cleanName(' <i>Le\n\tRoi</i>\u202e\0\ud800 '), '<i>Le Roi</i>');
});

test('a name with nothing visible in it is empty', () => {
  for (const name of ['\u200d\u3164 ', '\u2800', '\u00ad\u2060', '\u0301']) assert.equal(cleanName(name), '');
});

test('a long name is cut between characters', () => {
  assert.equal(cleanName('🏰'.repeat(70), 60), '🏰'.repeat(60));
});

test('accents are composed, and no more than four are stacked', () => {
  assert.equal(cleanName('Alie\u0301nor'), 'Ali\u00e9nor');
  assert.equal(cleanName(`x${'\u0301'.repeat(20)}`), `x${'\u0301'.repeat(4)}`);
});

test('the joiners that Persian spelling needs are kept', () => {
  assert.equal(cleanName('علی\u200cرضا'), 'علی\u200cرضا');
});
