import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, exportReplay, restoreGame } from '../../src/engine.ts';
import { textIn } from '../../src/engine/local-text.ts';
import { GAMES } from '../../src/games/headless.ts';

for (const mode of Object.keys(GAMES)) {
  test(`a scenario of ${mode} may have an id, which changes nothing in the game`, () => {
    const plain = createGame(mode, { seed: 'a' }).serialize();
    const scenario = { mode, seed: 'a', id: 'ford' };
    assert.equal(restoreGame(JSON.stringify(scenario)).serialize(), plain);
    assert.equal(createGame(mode, scenario).serialize(), plain);
  });

  test(`in ${mode} and its replay, the snapshot changes only with the revision`, () => {
    const game = createGame(mode, { seed: 'a' });
    const seen = new Map();
    const look = (each) => {
      const text = JSON.stringify(each.snapshot());
      assert.equal(seen.get(each.revision) ?? text, text);
      seen.set(each.revision, text);
    };
    for (let round = 0; round < 20; round++) {
      look(game);
      game.dispatch(game.suggest() ?? { type: 'startWave' });
      look(game);
      game.step();
    }
    seen.clear();
    const replay = restoreGame(exportReplay(game));
    for (; !replay.over; replay.step()) look(replay);
    replay.tape.seek(1);
    look(replay);
  });
}

test('an id that is no short text is named as the fault', () => {
  for (const id of [7, {}, 'x'.repeat(201)]) {
    const open = () => restoreGame(JSON.stringify({ mode: 'quest', id }));
    assert.throws(open, { code: 'bad-option', message: /"id"/ });
  }
});

function playOn(game, turns) {
  while (!game.over && game.turn < turns) {
    const order = game.suggest();
    if (order) game.dispatch(order);
    else game.step();
  }
}

for (const mode of Object.keys(GAMES)) {
  test(`a scenario of ${mode} speaks on its turns, is lost at its deadline, and keeps both in saves and replays`, () => {
    const events = [
      { turn: 3, say: 'Late' },
      { turn: 0, say: { en: 'Early', fr: 'Tôt' } },
    ];
    const game = createGame(mode, { $schema: 'x', seed: 'a', title: ' <b>Ford</b> ', deadline: 4, events });
    const view = { title: '<b>Ford</b>', deadline: 4, said: [events[1]], expired: false };
    assert.deepEqual(game.snapshot().scenario, view);
    playOn(game, 2);
    const restored = restoreGame(game.serialize());
    assert.equal(restored.serialize(), game.serialize());
    playOn(restored, 100);
    const { turn, status, outcome, scenario } = restored.snapshot();
    assert.deepEqual([turn, status, outcome], [4, 'over', 'lost']);
    assert.deepEqual(scenario, { ...view, said: [events[1], events[0]], expired: true });
    assert.equal(restored.suggest(), null);
    const replay = restoreGame(exportReplay(restored));
    replay.tape.seek(Infinity);
    assert.deepEqual(replay.snapshot(), restored.snapshot());
  });
}

for (const [keys, field] of [
  [{ title: 'x'.repeat(201) }, 'title.length'],
  [{ briefing: { fr: 'x'.repeat(4001) } }, 'briefing.fr.length'],
  [{ briefing: { french: 'Bonjour' } }, 'briefing.french'],
  [{ epilogue: ['The end'] }, 'epilogue'],
  [{ deadline: 0 }, 'deadline'],
  [{ deadline: 5, events: [{ turn: 5 }, { turn: 6 }] }, 'events.1.turn'],
  [{ events: Array(201).fill({ turn: 1 }) }, 'events.length'],
  [{ events: [{ turn: 1, say: 'x'.repeat(501) }] }, 'events.0.say.length'],
  [{ events: [{ turn: 1, castle: 0 }] }, 'events.0.castle'],
]) {
  test(`a quest is refused for its ${field}`, () => {
    assert.throws(
      () => createGame('quest', keys),
      (error) => error.facts.field === field,
    );
  });
}

test('a text is shown in the player’s language, or else in its nearest, in English, or as it comes', () => {
  const text = { de: 'Furt', 'pt-BR': 'Vau', 'pt-PT': 'Passagem', en: 'Ford', fr: '' };
  const shown = ['pt-pt', 'pt', 'de-AT', 'fr', 'es'].map((language) => textIn(text, language));
  assert.deepEqual(shown, ['Passagem', 'Vau', 'Furt', 'Ford', 'Ford']);
  assert.deepEqual(
    [textIn({ de: 'Furt' }, 'es'), textIn('Gué', 'es'), textIn(undefined, 'es')],
    ['Furt', 'Gué', ''],
  );
});
