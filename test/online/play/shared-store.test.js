import assert from 'node:assert/strict';
import { test } from 'node:test';
import { map, NEVER, of } from 'rxjs';
import { createGame } from '../../../src/engine.ts';
import { GAMES } from '../../../src/games/headless.ts';
import { checksum } from '../../../src/protocol/checksum.ts';
import { SharedStore } from '../../../src/online/play/shared-store.ts';
import { marbles } from '../../runtime/marbles.js';

const TRAIN = { type: 'train', castle: 1, troop: 'spearman' };
const stateOf = (game) => JSON.stringify(JSON.parse(game.serialize()).state);

/** The server's game, and the store of a page in seat 1. By default it cannot be seen, and waits for no frame. */
function seated({ visible$ = of(false), frames$, pace = 200 } = {}) {
  const truth = createGame('conquest', { seed: 'a', dukes: ['human', 'human', 'hard'] });
  truth.step(20);
  const message = { round: 1, seat: 1, pace, state: stateOf(truth) };
  const store = new SharedStore(GAMES.conquest.rules, message, { visible$, frames$ });
  const sent = [];
  const connection = { send: (...message) => sent.push(message) };
  store.attach(connection);
  return { truth, store, sent, connection };
}

const BOOLEANS = { t: true, f: false };
const turnsPlayed = (store) => store.snapshot$.pipe(map(({ turn }) => `${turn - 20}`));

test('a page sees the game from its own seat, and no NPC thinks there', () => {
  const { store } = seated();
  store.receivePlay([[300]]);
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
  store.receivePlay([[{ ...TRAIN, seat: 1 }]]);
  store.receiveVerdict({ id: 1, verdict: { ok: true } });
  assert.deepEqual([await verdict, queue()], [{ ok: true }, 1]);
});

test("the host page is told of the player's accepted orders, and of nobody else's", async () => {
  const { store } = seated();
  const told = [];
  store.liveEvents$.subscribe(({ type, command }) => type === 'command' && told.push(command));
  const verdicts = [store.dispatch(TRAIN), store.dispatch({ type: 'upgrade', castle: 0 })];
  store.receivePlay([
    [
      { ...TRAIN, castle: 0, seat: 0 },
      { ...TRAIN, seat: 1 },
    ],
  ]);
  store.receiveVerdict({ id: 1, verdict: { ok: true } });
  store.receiveVerdict({ id: 2, verdict: { ok: false, reason: 'not-your-castle' } });
  await Promise.all(verdicts);
  assert.deepEqual(told, [TRAIN]);
});

test("the server's copy is a new revision, even on the same turn", () => {
  const { truth, store, connection } = seated();
  const { revision } = store.game;
  truth.dispatch({ ...TRAIN, seat: 1 });
  store.attach(connection, stateOf(truth));
  assert.notEqual(store.game.revision, revision);
});

test('every order is answered, valid or not, online or not', async () => {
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
  const { truth, store, sent, connection } = seated();
  store.receivePlay([[], checksum(truth)]);
  assert.deepEqual(sent, []);
  let answer;
  const verdict = store.dispatch(TRAIN).then((given) => (answer = given));
  assert.ok(truth.dispatch({ ...TRAIN, seat: 1 }).ok);
  store.receivePlay([[], checksum(truth)]);
  store.receiveVerdict({ id: 1, verdict: { ok: true } });
  await new Promise(setImmediate);
  assert.deepEqual([sent.at(-1), answer], [['resync', null], undefined]);
  store.attach(connection, stateOf(truth));
  assert.deepEqual(await verdict, { ok: true });
  assert.deepEqual(store.snapshot$.value, truth.snapshot(1));
});

test('a batch of turns is spread over the frames that follow', () =>
  marbles(({ animate, cold, expectObservable }) => {
    animate('79ms x '.repeat(4));
    const { store } = seated({ visible$: of(true), pace: 80 });
    cold('x').subscribe(() => store.receivePlay([[3]]));
    expectObservable(turnsPlayed(store)).toBe('0 158ms 1 79ms 2 79ms 3');
  }));

test('turns that were waiting are played as the game goes out of sight, and later ones at once', () =>
  marbles(({ cold, expectObservable }) => {
    const { store } = seated({ visible$: cold('t---f', BOOLEANS), frames$: NEVER });
    cold('--x---x').subscribe(() => store.receivePlay([[2]]));
    expectObservable(turnsPlayed(store)).toBe('0---2-4');
  }));

test('frames are asked for only while the game is both seen and connected', () =>
  marbles(({ cold, hot, expectSubscriptions }) => {
    const frames$ = cold('-');
    const { store } = seated({ visible$: hot('-t-f-t---f-t', BOOLEANS), frames$ });
    cold('-------x').subscribe(() => store.detach());
    expectSubscriptions(frames$.subscriptions).toBe(['-^-!', '-----^-!']);
  }));

test('turns stop waiting when no frame has come for half a second', (t) => {
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  const { store } = seated({ visible$: of(true), frames$: NEVER });
  now = 499;
  store.receivePlay([[1]]);
  assert.equal(store.game.turn, 20);
  now = 500;
  store.receivePong();
  assert.equal(store.game.turn, 21);
});
