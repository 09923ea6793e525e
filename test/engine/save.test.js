import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createGame, restoreGame } from '../../src/engine.ts';
import { playFrom, startGame } from '../../src/engine/play.ts';
import { MAX_CHARACTERS } from '../../src/engine/save.ts';
import { decodeText } from '../../src/engine/text.ts';
import { MAX_QUEUED } from '../../src/games/conquest/rules/orders.ts';
import { tally } from './support.js';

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
  const game = playFrom(tally, { seed: 'x'.repeat(MAX_CHARACTERS / 2), turn: 0, sum: 0 });
  assert.throws(() => game.serialize(), { code: 'too-large' });
});

test('saving again turns only the new commands into text', (t) => {
  const game = startGame(tally);
  const stringify = t.mock.method(JSON, 'stringify');
  for (const turns of [0, 1000, 0, 1]) {
    game.step(turns);
    stringify.mock.resetCalls();
    const { commands } = JSON.parse(game.serialize()).replay;
    const written = stringify.mock.calls.map(({ result }) => result).join('');
    assert.equal(written.split('"add"').length - 1, turns);
    assert.deepEqual(
      commands,
      Array.from({ length: game.turn }, (_, turn) => [turn + 1, { type: 'add', seat: 1 }]),
    );
  }
});

test('a new game takes names of 200 characters and seeds of 1,000, and names those limits', () => {
  const named = [
    ['conquest', 'names.0', 200, (text) => ({ names: [text] })],
    ['conquest', 'castles.0.name', 200, (name) => ({ castles: [{ x: 0, y: 0, owner: 0, name }] })],
    ['dukedom', 'name', 200, (name) => ({ name })],
    ...['conquest', 'defense', 'dukedom', 'quest'].map((mode) => [mode, 'seed', 1000, (seed) => ({ seed })]),
  ];
  for (const [mode, field, limit, options] of named) {
    assert.ok(
      createGame(mode, options('x'.repeat(limit)))
        .serialize()
        .includes('x'.repeat(limit)),
    );
    assert.throws(() => createGame(mode, options('x'.repeat(limit + 1))), {
      code: 'bad-option',
      facts: {
        field: `${field}.length`,
        expected: `0…${limit}`,
        received: `${limit + 1}`,
        name: field,
        limit,
      },
    });
  }
});

test('an old save keeps a longer name, unless its castles could make it too large to save', () => {
  const name = 'x'.repeat(100_000);
  const nameAfterOpening = (neutrals) => {
    const game = createGame('conquest', { names: ['NAME'], neutrals, gridWidth: 400, gridHeight: 400 });
    const { dukes, castles } = restoreGame(game.serialize().replaceAll('NAME', name)).snapshot();
    assert.equal(castles[0].dukeName, dukes[0].name);
    return dukes[0].name;
  };
  assert.equal(nameAfterOpening(12), name);
  assert.equal(nameAfterOpening(400), name.slice(0, 200));
});

test('accents survive in a file saved as Windows-1252', () => {
  assert.equal(decodeText(Buffer.from('{"name":"Le Gué"}', 'latin1')), '{"name":"Le Gué"}');
});
