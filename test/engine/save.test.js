import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createGame, restoreGame } from '../../src/engine.ts';
import { MAX_CHARACTERS } from '../../src/engine/save.ts';
import { decodeText } from '../../src/engine/text.ts';
import { MAX_QUEUED } from '../../src/games/conquest/rules/orders.ts';

test('the frozen sample of format 1 opens as it was saved, and plays on', () => {
  const text = readFileSync(new URL('samples/conquest-1.json', import.meta.url), 'utf8');
  const game = restoreGame(text);
  const { turn, castles, armies } = game.snapshot();
  assert.deepEqual(
    [turn, castles[0].gold, castles[0].queue[0].elapsed, armies[0].marching.knight],
    [5, 150, 5, 3],
  );
  game.step(10);
  assert.equal(game.snapshot().castles[1].owner, 0);
});

test('a duke’s queues have a limit, which binds no other duke and leaves a save that can be read', () => {
  const castles = [0, 0, 1].map((owner, id) => ({ x: 10 * id, y: 0, owner, gold: 1e9 }));
  const game = createGame('conquest', { dukes: ['human', 'human'], castles });
  const train = (castle, seat) => game.dispatch({ type: 'train', troop: 'catapult', castle, seat });
  for (let count = 0; count < MAX_QUEUED; count++) assert.ok(train(count % 2).ok);
  const full = game.serialize();
  assert.deepEqual(
    [train(0).reason, game.dispatch({ type: 'upgrade', castle: 1 }).reason],
    ['queue-full', 'queue-full'],
  );
  assert.equal(game.serialize(), full);
  assert.equal(restoreGame(full).serialize(), full);
  assert.ok(train(2, 1).ok);
});

test('a game too large to be read back refuses to be written', () => {
  const game = createGame('conquest', { names: ['x'.repeat(MAX_CHARACTERS / 4)], neutrals: 0 });
  assert.throws(() => game.serialize(), { code: 'too-large' });
});

test('accents survive in a file saved as Windows-1252', () => {
  assert.equal(decodeText(Buffer.from('{"name":"Le Gué"}', 'latin1')), '{"name":"Le Gué"}');
});
