import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { createGame } from '../../../../src/engine.ts';
import * as castles from '../../../../src/games/conquest/editor/model/castles.ts';
import { readDraft, writeDraft } from '../../../../src/games/conquest/editor/model/draft.ts';
import { nameDuke, removeDuke } from '../../../../src/games/conquest/editor/model/dukes.ts';
import { faultsOf } from '../../../../src/games/conquest/editor/model/faults.ts';
import { emptyDraft, layOut, randomDraft } from '../../../../src/games/conquest/editor/model/layout.ts';
import { mirror } from '../../../../src/games/conquest/editor/model/mirror.ts';
import { snippetOf } from '../../../../src/games/conquest/editor/model/snippet.ts';
import { rewrite } from '../../../../src/games/conquest/editor/model/story.ts';
import { lengthsOf, playTrial } from '../../../../src/games/conquest/editor/model/trial.ts';
import { fullScenario } from './support.js';

const reopened = (scenario) => JSON.parse(writeDraft(readDraft(JSON.stringify(scenario))));

test('opening a file and writing it again loses nothing, and adds nothing', () => {
  const ford = JSON.parse(readFileSync('demo/scenarios/the-ford.json', 'utf8'));
  for (const scenario of [fullScenario(), ford, { mode: 'conquest', neutrals: 3 }, emptyDraft('a')])
    assert.deepEqual(reopened(scenario), scenario);
});

test('quoted numbers and keywords in capitals are opened as the rules read them', () => {
  const given = { mode: 'Conquest', dukes: ['Human'], castles: [{ x: '3', y: 4, door: 'EAST', name: '12' }] };
  const read = { mode: 'conquest', dukes: ['human'], castles: [{ x: 3, y: 4, door: 'east', name: '12' }] };
  assert.deepEqual(reopened(given), read);
});

test('a save, another game and an unknown key are refused by name', () => {
  assert.throws(() => readDraft(createGame('conquest').serialize()), /is a save/);
  assert.throws(() => readDraft('{"mode":"quest"}'), { code: 'wrong-mode' });
  assert.throws(() => readDraft('{"mode":"conquest","titel":"A"}'), /titel/);
});

test('laying out a map that is dealt from its seed moves and changes no castle', () => {
  const dealt = { mode: 'conquest', seed: 'a', rules: 'siege' };
  const castlesOf = (options) =>
    createGame('conquest', options)
      .snapshot()
      .castles.map((castle) => ({ ...castle, dukeName: '' }));
  assert.deepEqual(castlesOf(layOut(dealt)), castlesOf(dealt));
});

test('a random map can be played, on the smallest grid and on the largest', () => {
  for (const side of [40, 10_000]) {
    const like = { gridWidth: side, gridHeight: side, dukes: Array(16).fill('easy') };
    assert.deepEqual(faultsOf(randomDraft('a', like)), []);
  }
});

test('new castles go to the dukes who have none, and find room by themselves', () => {
  let draft = emptyDraft('a');
  for (let count = 0; count < 20; count++) draft = castles.addCastle(draft, castles.roomiestPlace(draft));
  assert.deepEqual(
    draft.castles.slice(0, 3).map(({ owner }) => owner),
    [0, 1, undefined],
  );
  assert.deepEqual(faultsOf(draft), []);
});

test('a castle that is moved past the edge stops at it', () => {
  const { x, y } = castles.moveCastle(fullScenario(), 0, [-9, 500]).castles[0];
  assert.deepEqual([x, y], [0, 54]);
});

test('after a removal, the goal and the events name the same castles, and keep their words', () => {
  const { goal, events } = castles.removeCastles(fullScenario(), [1]);
  assert.deepEqual(goal, { type: 'capture', castles: [1] });
  assert.deepEqual(events, [
    { turn: 10, say: { en: 'Gold', it: 'Oro' } },
    { turn: 30, castle: 2, troops: { spearman: 5 } },
  ]);
});

test('a goal goes with the last castle that it names', () => {
  const holding = { ...fullScenario(), goal: { type: 'hold', castle: 2, turns: 5 } };
  assert.equal(castles.removeCastles(holding, [0]).goal.castle, 1);
  assert.ok(!('goal' in castles.removeCastles(holding, [2])));
  assert.ok(!('goal' in castles.removeCastles(fullScenario(), [1, 2])));
});

test('a removed duke’s castles become neutral, and later dukes keep their castles and names', () => {
  const draft = removeDuke(fullScenario(), 0);
  assert.deepEqual(
    draft.castles.map(({ owner }) => owner),
    [undefined, null, undefined, 0],
  );
  assert.deepEqual([draft.dukes, draft.names], [['easy'], ['Aymeric']]);
  assert.ok(!('names' in nameDuke(draft, 0, '')));
});

test('writing in one language leaves the others as they are', () => {
  const french = { language: 'fr', own: 'en' };
  assert.equal(rewrite('Ford', { language: 'en', own: 'en' }, 'Weir'), 'Weir');
  assert.deepEqual(rewrite('Ford', french, 'Gué'), { en: 'Ford', fr: 'Gué' });
  assert.deepEqual(rewrite({ ja: '浅瀬', fr: 'Gué' }, french, ''), { ja: '浅瀬' });
});

test('every faulty castle is blamed, and not only the first', () => {
  const draft = fullScenario();
  draft.castles.push({ x: 12, y: 27 }, { x: 47, y: 30 }, { x: 99, y: 0 }, { x: 60, y: 50, name: 'Mill' });
  assert.deepEqual(
    faultsOf(draft).map(({ error, castles: blamed }) => [error.code, ...blamed]),
    [
      ['castles-overlap', 4, 0],
      ['castles-overlap', 5, 2],
      ['bad-option', 6],
      ['same-name', 7, 1],
    ],
  );
});

test('a draft has a fault exactly when the rules refuse it', () => {
  const upTo = (max) => fc.integer({ min: 0, max });
  const castle = fc.record({ x: upTo(100), y: upTo(58), owner: fc.option(upTo(2)) });
  const changes = fc.record({
    castles: fc.array(castle, { maxLength: 5, minLength: 3 }),
    deadline: upTo(900).map((turn) => turn + 1),
  });
  const property = fc.property(changes, (changed) => {
    const draft = { ...fullScenario(), goal: { type: 'survive', turns: 100 }, ...changed };
    if (faultsOf(draft).length) assert.throws(() => createGame('conquest', draft));
    else assert.equal(createGame('conquest', draft).turn, 0);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a mirror gives the rival the same castles, and keeps the one in the middle and the goal', () => {
  const draft = mirror(fullScenario(), { keep: 'west', rotate: false });
  assert.deepEqual(draft.castles[3], { x: 89, y: 27, door: 'west', owner: 1, troops: { knight: 40 } });
  assert.deepEqual(
    draft.castles.map(({ x, y }) => [x, y]),
    [
      [5, 27],
      [25, 5],
      [47, 27],
      [89, 27],
      [69, 5],
    ],
  );
  assert.deepEqual([draft.goal, draft.events], [fullScenario().goal, fullScenario().events]);
  assert.equal(mirror(emptyDraft('a'), { keep: 'west', rotate: false }), null);
});

test('a mirrored random map is its own image, leaves no rival landless, and mirrors to itself', () => {
  for (const keep of ['west', 'east', 'north', 'south'])
    for (const rotate of [false, true]) {
      const like = { gridWidth: 161, gridHeight: 101 };
      const draft = mirror(randomDraft(keep, like), { keep, rotate });
      const flipsX = rotate || keep.endsWith('st');
      const flipsY = rotate || keep.endsWith('th');
      const places = draft.castles.map(({ x, y, level }) => [x, y, level].join());
      const images = draft.castles.map(({ x, y, level }) =>
        [flipsX ? 154 - x : x, flipsY ? 94 - y : y, level].join(),
      );
      assert.deepEqual(images.toSorted(), places.toSorted());
      assert.ok(draft.dukes.every((_, seat) => draft.castles.some(({ owner }) => owner === seat)));
      assert.deepEqual(mirror(draft, { keep, rotate }), draft);
    }
});

test('no text can leave the script of a snippet, and all of it comes back', () => {
  const [, json] = /<script type="application\/json">(.*?)<\/script>/s.exec(snippetOf(fullScenario()));
  assert.doesNotMatch(json, /[<>&]|[^\n -~]/);
  assert.deepEqual(JSON.parse(json), fullScenario());
});

test('a test has the advisor play the human’s seat, and counts a deadline as nobody’s win', () => {
  const results = (draft) => [...playTrial(draft, 2)].filter(Boolean);
  assert.deepEqual(
    results(fullScenario()).map(({ result }) => result),
    [0, 0],
  );
  assert.deepEqual(results({ ...fullScenario(), deadline: 3, events: [] })[0], {
    result: 'missed',
    turns: 3,
  });
});

test('the lengths of a test leave out unfinished games', () => {
  const games = [10, 40, 20, 30].map((turns) => ({ result: 0, turns }));
  const lengths = lengthsOf([...games, { result: 'unfinished', turns: 10_000 }]);
  assert.deepEqual(lengths, { shortest: 10, median: 25, longest: 40 });
});
