// For element tests and whole-page tests alike.
import { restoreGame } from '../../../../src/engine.ts';

/** Has the advisor play a saved battle, and gives a save from a few turns before its end. */
export function saveNearEnd(save) {
  const game = restoreGame(save);
  let late;
  while (!game.over) {
    let order = game.suggest();
    while (order && game.dispatch(order).ok) order = game.suggest();
    const { wave, waves, coming } = game.snapshot();
    if (wave === waves && !coming) late = game.serialize();
    game.step(20);
  }
  return late;
}

/** Runs in the page. Writes over each stored item whose key is `matching`, be it a campaign that is not yet there. */
export async function overwriteStored({ matching, text }) {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open('dukes-of-the-realm'));
  const items = database.transaction('saves', 'readwrite').objectStore('saves');
  const campaignKey = JSON.stringify([`${location.pathname}#tag`, 'defense-campaign', 'slot', '']);
  for (const key of new Set([...(await done(items.getAllKeys())), campaignKey]))
    if (key.includes(matching)) await done(items.put({ text, savedAt: Date.now() }, key));
  database.close();
}

/** Runs in the page. */
export async function storedTexts() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open('dukes-of-the-realm'));
  const items = await done(database.transaction('saves').objectStore('saves').getAll());
  database.close();
  return items.map(({ text }) => text);
}
