import assert from 'node:assert/strict';
import { test } from 'node:test';
import { register } from 'prom-client';
import { runCommand } from '../../../src/server/commands/index.ts';
import { SQLITE } from '../storage/databases.js';
import { newGuest } from '../support.js';
import { turnsOf } from './support.js';
import { useServer } from './test-server.js';

const database = await SQLITE.fresh();
const server = await useServer('--database', database);

test('the metrics count rooms, people, turns and refusals', async () => {
  const [page] = await server.startGame({}, [{}, {}, {}]);
  await server.join();
  await assert.rejects(server.join({ room: page.request.room, match: 'duel' }));
  await page.until(turnsOf);
  const text = await register.metrics();
  for (const line of [
    /^dukes_rooms{stage="waiting"} 1$/m,
    /^dukes_rooms{stage="playing"} 1$/m,
    /^dukes_players 3$/m,
    /^dukes_spectators 1$/m,
    /^dukes_turns_total [1-9]/m,
    /^dukes_refusals_total{reason="other-game"} 1$/m,
    /^dukes_database_seconds_count{operation="rooms.write"} [1-9]/m,
  ])
    assert.match(text, line);
});

test('a banned guest may not join a room', async () => {
  const { id, token } = await newGuest(server);
  await runCommand(['guests', 'ban', id], { database, folder: '.' });
  await assert.rejects(server.join({ token }), { message: 'banned' });
});
