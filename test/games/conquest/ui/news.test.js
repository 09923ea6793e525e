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
