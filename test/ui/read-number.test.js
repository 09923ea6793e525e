import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readNumber } from '../../src/ui/read-number.ts';

test('whatever a language writes is read back', () => {
  for (const language of ['en', 'fr', 'de', 'es', 'de-CH', 'fr-CA', 'es-MX', 'en-IN', 'ar-EG'])
    for (const value of [0, 7, 1200, 12_000, 1_234_567, 2.5])
      assert.equal(readNumber(value.toLocaleString(language), language), value, `${value} in ${language}`);
});

test('plain digits and spaces between thousands are understood in every language', () => {
  for (const language of ['en', 'fr', 'de', 'es'])
    for (const text of ['1200', ' 1 200 ', '+1200', '１２００'])
      assert.equal(readNumber(text, language), 1200);
});

test('a sign between digits means what the language says', () => {
  assert.deepEqual([readNumber('1,200', 'en'), readNumber('1,200', 'fr')], [1200, 1.2]);
  assert.deepEqual([readNumber('1.200', 'en'), readNumber('1.200', 'de')], [1.2, 1200]);
  assert.deepEqual([readNumber('-5', 'en'), readNumber('−5', 'fr')], [-5, -5]);
});

test('what is empty, garbled or doubtful is not a number', () => {
  for (const text of ['', ' ', 'ten', '1e3', '0x10', '1,2', '12,00', '1.2.3', '1 2', '--1', '1.000'])
    assert.ok(Number.isNaN(readNumber(text, 'en')), text);
  assert.ok(Number.isNaN(readNumber('1,000', 'de')));
});
