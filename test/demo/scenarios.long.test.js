import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { restoreGame } from '../../src/engine.ts';
import { playAdvised } from '../../src/tools/advised.mjs';

const demo = (path) => new URL(`../../demo/${path}`, import.meta.url);
const read = (path) => readFileSync(demo(path), 'utf8');

for (const file of readdirSync(demo('scenarios'))) {
  test(`${file} is offered on the demo page, and the advisor wins it`, () => {
    assert.ok(read('index.html').includes(`scenarios/${file}`));
    assert.equal(playAdvised(restoreGame(read(`scenarios/${file}`))).snapshot().outcome, 'won');
  });
}

test('the demo’s replay plays to a win', () => {
  const replay = restoreGame(read('replays/the-ford.json'));
  replay.tape.seek(Infinity);
  assert.equal(replay.snapshot().outcome, 'won');
});
