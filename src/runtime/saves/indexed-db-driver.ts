// localforage's own driver keeps one connection, which it cannot always replace once the browser has closed it, and
// hides its transactions, which a page must abort as it is left. This one connects anew for each request.
import { ignoringFailure } from './ignoring-failure.ts';
import { interruptible } from './interruptions.ts';

export const DATABASE = 'dukes-of-the-realm';
export const STORE = 'saves';

/** Milliseconds. A browser that blocks IndexedDB says so at once. */
const REFUSAL_WITHIN = 2000;

/** Aborting a transaction that has begun to commit throws, and that one needs nothing more of the page. */
const abort = (transaction: IDBTransaction | null): void => ignoringFailure(() => transaction?.abort());

async function connect(signal: AbortSignal, version?: number): Promise<IDBDatabase> {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, version);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => (signal.aborted ? opening.result.close() : resolve(opening.result));
    opening.onerror = (event) => {
      // Or Firefox would also report it as the page's own error.
      event.preventDefault();
      reject(opening.error);
    };
    signal.onabort = () => {
      abort(opening.transaction);
      reject(signal.reason);
    };
  });
  if (database.objectStoreNames.contains(STORE)) return database;
  // Earlier releases made the database first and its store afterwards, and may have been stopped in between.
  database.close();
  return connect(signal, database.version + 1);
}

function request<T>(mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  return interruptible(async (signal) => {
    const database = await connect(signal);
    return new Promise<T>((resolve, reject) => {
      const transaction = database.transaction(STORE, mode);
      const asked = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(asked.result);
      transaction.onabort = () => reject(transaction.error);
      signal.onabort = () => {
        abort(transaction);
        database.close();
        reject(signal.reason);
      };
    }).finally(() => database.close());
  });
}

const unused = (): Promise<never> => Promise.reject(new Error('Saves have no use for this method.'));

export const indexedDbDriver: LocalForageDriver = {
  _driver: `${DATABASE}-indexeddb`,
  /** If this rejects, localforage turns to `localStorage`. Mere silence must not hide the saves that are here. */
  _initStorage: () =>
    interruptible(async (signal) => (await connect(signal)).close(), REFUSAL_WITHIN).catch(
      (error: Error | null) => {
        if (error?.name !== 'TimeoutError' && error?.name !== 'AbortError') throw error;
      },
    ),
  getItem: async (key) => (await request('readonly', (store) => store.get(key))) ?? null,
  setItem: (key, value) => request('readwrite', (store) => store.put(value, key)).then(() => value),
  removeItem: (key) => request('readwrite', (store) => store.delete(key)),
  keys: async () => (await request('readonly', (store) => store.getAllKeys())).map(String),
  // localforage accepts no driver without these.
  clear: unused,
  iterate: unused,
  key: unused,
  length: unused,
};
