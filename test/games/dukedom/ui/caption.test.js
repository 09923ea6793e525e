import assert from 'node:assert/strict';
import { test } from 'node:test';
import english from '../../../../locales/en/dukedom-help.json' with { type: 'json' };
import caption from '../../../../src/games/dukedom/help/caption.ts';
import { calm } from '../rules/support.js';

test('a stored reign is told by its duke, its difficulty and how it stands', () => {
  const t = (key, facts) => english[key].replace(/\{(\w+)\}/g, (_, name) => facts[name]);
  const text = caption(calm({ name: 'Aude' }).snapshot(), { t });
  assert.equal(text, 'Aude · Normal · peasants 100, acres 440, favour 60');
});
