import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkBalance } from './balance.js';

test('every balance target of quest is met over 20 seeds', async () => {
  assert.deepEqual(await checkBalance(20), { targets: 15, missed: [] });
});
