import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkBalance } from './balance.js';

test('every balance target of quest is met over 500 seeds', async () => {
  assert.deepEqual(await checkBalance(500), { targets: 27, missed: [] });
});
