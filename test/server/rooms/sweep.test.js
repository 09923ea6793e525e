import assert from 'node:assert/strict';
import { test } from 'node:test';
import { JournalWriter } from '../../../src/server/rooms/journal-writer.ts';
import { sweepRooms } from '../../../src/server/rooms/sweep.ts';
import { TestRoom, useStorage } from './test-room.js';

const storage = await useStorage();

test('the sweep rates a game that both had given up, and forgets only the rooms that are long unheld', async () => {
  const guests = [(await storage.guests.create()).id, (await storage.guests.create()).id];
  const room = new TestRoom(storage, 'conquest');
  for (const page of guests.map((guest) => room.join({ guest }))) {
    page.leave();
    room.pass(500);
  }
  for (const [name, leaseMs] of Object.entries({ old: -3_600_000, recent: 0 })) {
    const line = { position: 0, text: room.log[0] };
    await storage.rooms.write([{ ...(await storage.rooms.take(name, 1000)), line }], leaseMs);
  }
  await sweepRooms(storage, new JournalWriter(storage));
  assert.equal(await storage.ratings.of(guests[0], 'conquest'), 984);
  const lines = async (name) => (await storage.rooms.take(name, 0)).log.length;
  assert.deepEqual([await lines('old'), await lines('recent')], [0, 1]);
});
