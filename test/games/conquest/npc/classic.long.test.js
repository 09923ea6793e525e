import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../../src/engine.ts';
import { presetNeutrals, PRESETS } from '../../../../src/games/conquest/rules/presets.ts';

test('games of six classic NPCs on the Classic preset reach an end', (t) => {
  const { gridWidth, gridHeight } = PRESETS.classic;
  const lengths = Array.from({ length: 50 }, (_, index) => {
    const seed = `${index}`;
    const neutrals = presetNeutrals('classic', seed);
    const game = createGame('conquest', {
      seed,
      gridWidth,
      gridHeight,
      neutrals,
      dukes: Array(6).fill('classic'),
    });
    game.step(20_000);
    const { status, winner, castles, history } = game.snapshot();
    assert.equal(status, 'over');
    assert.deepEqual([history.at(-1).turn, history.at(-1).castles[winner]], [game.turn, castles.length]);
    return game.turn;
  }).sort((a, b) => a - b);
  t.diagnostic(`median ${(lengths[24] + lengths[25]) / 2} turns, from ${lengths[0]} to ${lengths[49]}`);
});
