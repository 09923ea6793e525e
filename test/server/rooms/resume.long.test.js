import assert from 'node:assert/strict';
import { test } from 'node:test';
import { resume } from '../../../src/server/rooms/checkpoint.ts';
import { TestRoom, useStorage } from './test-room.js';

const storage = await useStorage();

for (const [match, options] of [
  ['conquest', { seats: 6, difficulty: 'master', rules: 'siege' }],
  ['conquest', { seats: 4, difficulty: 'classic' }],
  ['coop', { players: 3 }],
  ['duel', {}],
]) {
  test(`${match} with ${JSON.stringify(options)} can be resumed at any point, its end included`, () => {
    const room = new TestRoom(storage, match, options);
    const pages = Array.from({ length: options.players ?? 2 }, () => room.join());
    for (const page of pages.slice(1)) page.drop();
    for (let checks = 0; room.lifecycle.stage === 'playing'; checks++) {
      // Co-op takes no resignation, but soon ends once its players are back and idle.
      if (checks === 60) pages.forEach((page) => room.join(page.visitor).order({ type: 'resign' }));
      room.pass(7000, 1000);
      assert.ok(resume(room.log), `after ${room.now} ms`);
    }
    room.restart();
    assert.equal(room.lifecycle.stage, 'over');
  });
}
