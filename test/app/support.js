import { createGame, exportReplay } from '../../src/engine.ts';
import { page, stub, until } from '../support/index.js';
import { DUEL, WINNING_ATTACK } from '../support/scenarios.js';

export const TALL = '<div style="height: 3000px"></div>';

/** The button of a castle on the map. */
export const castle = (id, within = page.locator('#tag')) => within.locator(`[data-castle="${id}"]`);

/** The code with which a promise is rejected, or 'ok'. */
export const outcome = (promise) =>
  promise.then(
    () => 'ok',
    (error) => error.code,
  );

/** A URL from which the tag can fetch this text. */
export const urlOf = (text) => URL.createObjectURL(new Blob([text], { type: 'application/json' }));

/** Plays turns of a paused game, and waits until its autosave has left `localStorage` for the database. */
export async function playAndAutosave(tag, turns) {
  const isDraft = (key) => !key.endsWith(']');
  // A draft may come and go between two looks, so its writing is watched.
  const { setItem } = Storage.prototype;
  let draftedTurn;
  stub(Storage.prototype, 'setItem', function (key, text) {
    if (isDraft(key)) draftedTurn = JSON.parse(text).turn ?? draftedTurn;
    setItem.call(this, key, text);
  });
  tag.step(turns);
  await until(() => draftedTurn === tag.snapshot.turn && !Object.keys(localStorage).some(isDraft));
}

/** The text of a replay of ten turns. */
export function replayOfDuel() {
  const game = createGame('conquest', DUEL);
  game.dispatch(WINNING_ATTACK);
  game.step(10);
  return exportReplay(game);
}
