import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NEVER, Subject } from 'rxjs';
import { Mentions } from '../../../../src/games/conquest/ui/state/mentions.ts';
import { News } from '../../../../src/games/conquest/ui/events/news.ts';
import { englishTag } from '../english-tag.js';
import { customGame, recordEvents, send, troops } from '../rules/support.js';

test('an attack from several castles is told once, with all of that duke’s troops', () => {
  const castles = [0, 2, 1, 1].map((owner, id) => ({ x: 10 + 20 * id, y: 10, owner, troops: troops(9) }));
  const game = customGame(castles, 3);
  send(game, 1, 0, troops(2));
  const events = recordEvents(game);
  send(game, 2, 0, troops(6));
  send(game, 3, 0, troops(9));

  const notes = [];
  const mentions = new Mentions();
  const store = {
    snapshot$: { value: game.snapshot() },
    events$: new Subject(),
    selected$: NEVER,
    playable: true,
    instances: { get: () => mentions },
  };
  const news = new News(store, { ...englishTag, notify: (text) => notes.push(text) });
  store.events$.subscribe((event) => news.report(event));
  for (const event of events) store.events$.next(event);
  assert.equal(notes.length, 1);
  assert.match(notes[0], /with 15 troops!$/);
  assert.deepEqual(mentions.castles$.value.note, [0]);
});

test('a duke who resigns is said to have, and one who falls is out of the war', () => {
  const snapshot = customGame(
    [0, 1, 2].map((owner) => ({ x: 10 + 20 * owner, y: 10, owner })),
    3,
  ).snapshot();
  const dukes = snapshot.dukes.with(1, { ...snapshot.dukes[1], resignedOn: 0 });
  const store = { snapshot$: { value: { ...snapshot, dukes } }, selected$: NEVER, playable: true };
  const notes = [];
  const news = new News(store, { ...englishTag, notify: (text) => notes.push(text) });
  for (const duke of [1, 2]) news.report({ type: 'out', duke });
  assert.deepEqual(notes, [`${dukes[1].name} has resigned.`, `${dukes[2].name} is out of the war.`]);
});
