import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { createRandom } from '../../src/engine/random.ts';
import { MAX_PACKED, MAX_UNPACKED, pack, unpack } from '../../src/runtime/scenario-link.ts';

test('any text comes back from a link, in characters that an address leaves alone', async () => {
  const text = '{"title":"</script> é 浅瀬 🏰 ?&#%"}';
  const packed = await pack(text);
  assert.match(packed, /^[\w-]+$/);
  assert.equal(await unpack(packed), text);
});

test('a link that is cut short, garbled or empty is said to be damaged', async () => {
  const packed = await pack('{"mode":"conquest"}');
  for (const bad of [packed.slice(0, -4), '%%%', 'AAAA', ''])
    await assert.rejects(unpack(bad), { code: 'bad-link', wording: 'link-damaged' });
});

test('both limits hold when a link is made, and when one is opened', async () => {
  const tooLong = { code: 'bad-link', wording: 'link-too-long' };
  const random = createRandom('noise');
  const noise = Array.from({ length: MAX_PACKED }, () => random.int(0, 1e6).toString(36)).join('');
  const largest = ' '.repeat(MAX_UNPACKED);
  assert.equal(await unpack(await pack(largest)), largest);
  await assert.rejects(pack(`${largest} `), tooLong);
  await assert.rejects(pack(noise), tooLong);
  await assert.rejects(unpack(deflateSync(`${largest} `).toString('base64url')), tooLong);
  await assert.rejects(unpack('A'.repeat(MAX_PACKED + 1)), tooLong);
});

test('a link from the first release that made them still opens', async () => {
  const frozen =
    'eJwFwcENQDAUgOFV5D_3IOH0ZrCBOEg9IikNbYM0HcgcFvN9mc1PimD9fiQNEUNco1MkM58InVZL-l6KwY4hOg1In7mRxvAgrcFfu55IXYbyAzfMGhc';
  const scenario = { mode: 'conquest', title: { fr: 'Le gué' }, castles: [{ x: 3, y: 4, owner: 0 }] };
  assert.deepEqual(JSON.parse(await unpack(frozen)), scenario);
});
