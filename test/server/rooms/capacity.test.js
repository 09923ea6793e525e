import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useServer } from './test-server.js';

const { join, startGame, stop } = await useServer('--max-rooms', '2');

test('a full server creates no room until one is left or finished, and a stopped one disconnects everyone', async () => {
  const [player] = await startGame();
  const waiter = await join({ room: 'second', terms: { players: 3 } });
  await assert.rejects(join(), { message: 'server-full' });
  await join({ room: player.request.room });
  await waiter.leave();
  await player.next('play');
  await player.next('play');
  const duellists = await startGame({ room: 'second', match: 'duel' });
  await duellists[0].order({ type: 'resign' });
  await duellists[0].until(({ heard }) => heard.result.length);
  await Promise.all(duellists.map((page) => page.leave()));
  assert.equal((await join({ room: 'second' })).lobby.stage, 'waiting');
  await stop();
  assert.equal(await player.until(() => player.closed), 1001);
});
