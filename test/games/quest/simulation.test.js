import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkBalance } from './balance.js';

// The advisor's deaths on the road are too rare to count on so few seeds. The long test holds them.
test('quest meets its balance targets over 20 seeds, but for the advisor’s road deaths', async () => {
  const { targets, missed } = await checkBalance(20);
  const others = missed.filter(({ name }) => !name.endsWith('advisor dies on the road'));
  assert.deepEqual({ targets, others }, { targets: 27, others: [] });
});
