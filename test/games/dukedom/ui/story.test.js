import assert from 'node:assert/strict';
import { test } from 'node:test';
import { highlights } from '../../../../src/games/dukedom/ui/story.ts';

test('the story tells the greatest moment of each of the three foremost kinds, in order', () => {
  const codes = ['growth', 'famine', 'raided', 'famine', 'conquest'];
  const moments = codes.map((code, year) => ({ code, year, count: year, rival: 0 }));
  const years = highlights(moments).map(({ year }) => year);
  assert.deepEqual(years, [2, 3, 4]);
});
