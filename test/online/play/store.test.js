import assert from 'node:assert/strict';
import { test } from 'node:test';
import { of } from 'rxjs';
import { createGame } from '../../../src/engine.ts';
import { GAMES } from '../../../src/games/headless.ts';
import { checksum } from '../../../src/protocol/checksum.ts';
import { SharedStore } from '../../../src/online/play/store.ts';

const TRAIN = { type: 'train', castle: 1, troop: 'spearman' };
const stateOf = (game) => JSON.stringify(JSON.parse(game.serialize()).state);

/** The server's game, and the store of a page in seat 1 that cannot be seen, and so waits for no frame. */
function seated() {
  const truth = createGame('conquest', { seed: 'a', dukes: ['human', 'human', 'hard'] });
  truth.step(20);
  const store = new SharedStore(GAMES.conquest.rules, {
    round: 1,
    seat: 1,
    pace: 200,
    state: stateOf(truth),
  });
  const sent = [];
  const line = { send: (...message) => sent.push(message) };
  store.attach(line);
  return { truth, store, sent, line };
}

test('a page sees the game from its own seat, and no NPC thinks there', () => {
  const { store } = seated();
  store.receive([[300]]);
  assert.deepEqual([store.snapshot$.value.seat, store.game.turn], [1, 320]);
  assert.equal(store.game.suggest().seat, 1);
  assert.deepEqual(JSON.parse(store.game.serialize()).replay.commands, []);
});

test('nothing on the page moves or stops a shared game', () => {
  const { store } = seated();
  store.step(5);
  store.finish();
  store.run(of(0)).subscribe().unsubscribe();
  store.hold();
  assert.deepEqual([store.game.turn, store.running$.value, store.finishing$.value], [20, true, false]);
});

test('an order changes nothing until the server has played it', async () => {
  const { store, sent } = seated();
  const queue = () => store.snapshot$.value.castles[1].queue.length;
  const verdict = store.dispatch(TRAIN);
  assert.deepEqual([sent, queue()], [[['order', { id: 1, command: TRAIN }]], 0]);
  store.receive([[{ ...TRAIN, seat: 1 }]]);
  store.answer({ id: 1, verdict: { ok: true } });
  assert.deepEqual([await verdict, queue()], [{ ok: true }, 1]);
});

test('every order is answered, sound or not, online or not', async () => {
  const { store, sent } = seated();
  const circular = { type: 'train' };
  circular.self = circular;
  for (const bad of [null, 'train', {}, circular])
    assert.equal((await store.dispatch(bad)).reason, 'bad-command');
  assert.equal((await store.dispatch({ type: 'x'.repeat(5000) })).reason, 'too-large');
  assert.deepEqual(sent, []);
  const underWay = store.dispatch(TRAIN);
  store.detach();
  assert.equal((await underWay).reason, 'no-answer');
  assert.equal((await store.dispatch(TRAIN)).reason, 'offline');
  assert.equal(store.running$.value, false);
});

test('a checksum that differs asks for the game again, and holds verdicts until it is here', async () => {
  const { truth, store, sent, line } = seated();
  store.receive([[], checksum(truth)]);
  assert.deepEqual(sent, []);
  let answer;
  const verdict = store.dispatch(TRAIN).then((given) => (answer = given));
  assert.ok(truth.dispatch({ ...TRAIN, seat: 1 }).ok);
  store.receive([[], checksum(truth)]);
  store.answer({ id: 1, verdict: { ok: true } });
  await new Promise(setImmediate);
  assert.deepEqual([sent.at(-1), answer], [['resync', null], undefined]);
  store.attach(line, stateOf(truth));
  assert.deepEqual(await verdict, { ok: true });
  assert.deepEqual(store.snapshot$.value, truth.snapshot(1));
});
