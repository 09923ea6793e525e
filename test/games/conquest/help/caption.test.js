import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../../src/engine.ts';
import caption from '../../../../src/games/conquest/help/caption.ts';
import { englishTag } from '../english-tag.js';

const captionOf = (options) => caption(createGame('conquest', options).snapshot(), englishTag);

test('a caption gives the rules, the size, the rivals and the castles held', () => {
  assert.equal(
    captionOf({ rules: 'siege', dukes: ['human', 'hard', 'hard'] }),
    'Siege, 160×100 · 2 rivals (Hard) · 1 of 15 castles',
  );
  assert.match(captionOf({ dukes: ['human', 'hard', 'easy'] }), / 2 rivals · /);
  assert.match(captionOf({ dukes: ['human', 'human'] }), / 1 rival · /);
});
