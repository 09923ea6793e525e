import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createGame } from '../../../src/engine.ts';
import { GAMES } from '../../../src/games/headless.ts';
import { isStillPlaying } from '../../../src/online/play/look-in.ts';
import { roomError } from '../../../src/online/play/room-error.ts';
import { readSeatRecord, writeSeatRecord } from '../../../src/online/play/seat-record.ts';

const FROZEN = readFileSync(new URL('seat-1.json', import.meta.url), 'utf8');
const RECORD = JSON.parse(FROZEN);
const ITEM = 'dukes-of-the-realm:["site","seat"]';
const tag = { storage: { key: 'site', enabled: true } };

function useStorage(t, entries) {
  const items = new Map(entries);
  globalThis.localStorage = {
    getItem: (name) => items.get(name) ?? null,
    setItem: (name, text) => items.set(name, text),
    removeItem: (name) => items.delete(name),
  };
  t.after(() => delete globalThis.localStorage);
  return items;
}

test('the frozen record of a seat opens, and is written as it was', (t) => {
  const items = useStorage(t, [[ITEM, FROZEN]]);
  const record = readSeatRecord(tag);
  writeSeatRecord(tag, null);
  assert.equal(items.size, 0);
  writeSeatRecord(tag, record);
  assert.deepEqual([...items], [[ITEM, FROZEN]]);
});

test('a damaged record, or one of a later version, is no record', (t) => {
  const items = useStorage(t);
  const changed = [{ version: 2 }, { seat: -1 }, { room: null }].map((each) => ({ ...RECORD, ...each }));
  for (const text of ['{', '7', ...changed.map((each) => JSON.stringify(each))]) {
    items.set(ITEM, text);
    assert.equal(readSeatRecord(tag), null, text);
  }
});

test('nothing is stored where the site allows no storage', (t) => {
  const items = useStorage(t);
  writeSeatRecord({ storage: { key: 'none', enabled: false } }, RECORD);
  assert.equal(items.size, 0);
});

/** Looks into a room whose server answers as `serve` does. */
async function lookIn(serve) {
  const seen = {};
  const connect = (request, listener) => {
    seen.request = request;
    queueMicrotask(() => serve(listener));
    return { close: (manner) => (seen.closed = manner) };
  };
  seen.answer = await isStillPlaying(connect, GAMES.conquest.rules, RECORD);
  return seen;
}

const playing =
  (seed, out = false) =>
  ({ onMessage }) => {
    const { state } = JSON.parse(createGame('conquest', { seed, dukes: ['human', 'human'] }).serialize());
    state.dukes[1].out = out;
    onMessage(['lobby', { stage: 'playing', match: 'conquest' }]);
    onMessage(['game', { state: JSON.stringify(state) }]);
  };

test('looking in takes no seat, and leaves at once', async () => {
  const { answer, request, closed } = await lookIn(playing('ford'));
  assert.deepEqual([answer, request.watch, closed], [true, true, { leaving: true }]);
  assert.notEqual(request.ticket, RECORD.ticket);
});

test('a seat is not in play once it is out, or its game is over, gone or another', async () => {
  const inStage = (stage) => (listener) => listener.onMessage(['lobby', { stage, match: 'conquest' }]);
  for (const serve of [playing('ford', true), playing('bridge'), inStage('over'), inStage('waiting')])
    assert.equal((await lookIn(serve)).answer, false);
});

test('a server that cannot be reached settles nothing', async () => {
  assert.equal((await lookIn(({ onLost }) => onLost(roomError('', RECORD.server)))).answer, undefined);
});
