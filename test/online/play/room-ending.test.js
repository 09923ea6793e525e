import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../src/engine.ts';
import { advisedMembers, roomChanges } from '../../../src/online/play/advised-members.ts';
import { isGainWithoutVictory } from '../../../src/online/play/result-text.ts';
import { game, join, lobby, member, play } from './session-support.js';

/** Two people and a computer duke, in a game that takes resignations. */
function gameOfThree() {
  const { state } = JSON.parse(
    createGame('conquest', { seed: 'a', dukes: ['human', 'human', 'easy'] }).serialize(),
  );
  return game('a', { state: JSON.stringify({ ...state, isMatch: true }) });
}

const ODO_AWAY = { members: [member('Maud', 0), member('Odo', 1, { present: false })] };
const resignation = (seat) => [[{ type: 'resign', seat }]];

function playWithComputer(t) {
  const joined = join(t);
  joined.receive('lobby', lobby('playing'));
  joined.receive('game', gameOfThree());
  return joined;
}

test('the advisor is not said to take over a duke who is out', (t) => {
  const { room, told, receive } = playWithComputer(t);
  receive('play', resignation(1));
  receive('lobby', lobby('playing', ODO_AWAY));
  assert.deepEqual([told.notes, advisedMembers(room)], [['room.departed'], []]);
});

test('the advisor is said to play a seat only until that duke is out', (t) => {
  const { room, receive } = playWithComputer(t);
  receive('lobby', lobby('playing', ODO_AWAY));
  const shown = [];
  roomChanges(room).subscribe(() => shown.push(advisedMembers(room).map(({ name }) => name)));
  receive('play', [[3]]);
  receive('play', resignation(1));
  assert.deepEqual(shown, [['Odo'], []]);
});

for (const [second, outcome, needsReason] of [
  [0, 'lost', true],
  [2, 'won', false],
])
  test(`a rating that rose in a game that was then ${outcome} ${needsReason ? 'needs a' : 'needs no'} reason`, (t) => {
    const { room, receive } = playWithComputer(t);
    for (const seat of [1, second]) receive('play', resignation(seat));
    const { game: ended } = room.state.store;
    assert.equal(ended.snapshot().outcome, outcome);
    assert.equal(isGainWithoutVictory(ended, { change: 16 }), needsReason);
    assert.equal(isGainWithoutVictory(ended, { change: -16 }), false);
  });

test('a replay has only the turns played since the whole game last came', (t) => {
  const { room, receive } = play(t);
  const { game: mirror } = room.state.store;
  const recorded = [mirror.recordedTurns];
  receive('play', [[3]]);
  recorded.push(mirror.recordedTurns);
  receive('game', game('a', { state: JSON.stringify(JSON.parse(mirror.serialize()).state) }));
  assert.deepEqual([...recorded, mirror.recordedTurns, mirror.turn], [0, 3, 0, 3]);
});

test('the note of a rating says that the rival resigned, and not that the player did', (t) => {
  for (const [seat, note] of [
    [1, 'room.resigned room.rating'],
    [0, 'room.rating'],
  ]) {
    t.mock.timers.reset();
    const { told, receive } = playWithComputer(t);
    receive('play', resignation(seat));
    receive('result', { rating: 1000, change: 0, score: null });
    assert.deepEqual(told.notes, [note]);
  }
});
