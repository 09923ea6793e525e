import { readFileSync } from 'node:fs';

/** All that release 0.1.0 stored in Chromium, for a visitor who played every game. */
export const FROZEN = JSON.parse(readFileSync(new URL('visitor-0.1.0.json', import.meta.url), 'utf8'));

/** Fills the storage of the page's origin with a frozen copy. */
export const seed = (page, profile = FROZEN) =>
  page.evaluate(async (frozen) => {
    Object.assign(localStorage, frozen.localStorage);
    Object.assign(sessionStorage, frozen.sessionStorage);
    for (const { name, version, stores } of frozen.indexedDB) {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        for (const [storeName, items] of Object.entries(stores)) {
          const store = opening.result.createObjectStore(storeName);
          for (const [key, value] of Object.entries(items)) store.put(value, key);
        }
      };
      await new Promise((opened) => (opening.onsuccess = opened));
      opening.result.close();
    }
  }, profile);

/** What the page's origin holds now, in the form of the frozen copy. */
export const dump = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const databases = [];
    for (const { name, version } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      const stores = {};
      for (const storeName of database.objectStoreNames) {
        const store = database.transaction(storeName).objectStore(storeName);
        const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
        stores[storeName] = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
      }
      database.close();
      databases.push({ name, version, stores });
    }
    return { indexedDB: databases, localStorage: { ...localStorage }, sessionStorage: { ...sessionStorage } };
  });

/** The database's records whose key, which is a list, begins with `parts`. */
export function records(profile, ...parts) {
  const prefix = JSON.stringify(parts).slice(0, -1);
  return Object.entries(profile.indexedDB[0].stores.saves)
    .filter(([key]) => key.startsWith(prefix))
    .map(([, record]) => record);
}

export const itemName = (storageKey, subject) =>
  `dukes-of-the-realm:${JSON.stringify([storageKey, subject])}`;

/** What waits in `localStorage` to be moved into the database. */
export function drafts(profile, storageKey, subject) {
  const prefix = itemName(storageKey, subject);
  return Object.entries(profile.localStorage)
    .filter(([name]) => name.startsWith(prefix) && name !== prefix)
    .map(([, text]) => JSON.parse(text));
}
