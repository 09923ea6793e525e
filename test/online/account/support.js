// A server and browsers in memory, on which the page's own account code runs.
import { BehaviorSubject, map, NEVER, startWith, Subject, distinctUntilChanged } from 'rxjs';
import { DukesError } from '../../../src/engine/error.ts';
import { syncedCampaign } from '../../../src/games/defense/campaign/synced-campaign.ts';
import { resultOf, textOf } from '../../../src/games/defense/campaign/record.ts';
import { currentCampaign } from '../../../src/games/defense/campaign/current-campaign.ts';
import { NO_PROGRESS } from '../../../src/games/defense/rules/progress.ts';
import { Accounts } from '../../../src/online/account/accounts.ts';
import { API_STATUSES } from '../../../src/protocol/refusal.ts';
import { Instances } from '../../../src/runtime/instances.ts';

/** Its items are its own properties, as a real one's are. */
class FakeStorage {
  getItem(name) {
    return this[name] ?? null;
  }
  setItem(name, value) {
    this[name] = value;
  }
  removeItem(name) {
    delete this[name];
  }
}

class FakeServer {
  guests = [];
  saves = [];
  scores = [];
  /** Each request's route. */
  log = [];
  /** Given a route, it may answer `down`, `lost` for a request that is carried out unanswered, or a refusal. */
  trouble = () => undefined;
  #lastId = 0;

  savesOf = ({ id }) => this.saves.filter(({ guest }) => guest === id);

  fetch = async (url, { method, headers, body }) => {
    const [, resource, id] = new URL(url).pathname.split('/');
    const route = `${method} /${resource}${id ? (resource === 'saves' ? '/:id' : `/${id}`) : ''}`;
    this.log.push(route);
    const trouble = await this.trouble(route);
    if (trouble === 'down') throw new TypeError('fetch failed');
    const guest = this.guests.find(({ token }) => headers.authorization === `Bearer ${token}`);
    const answer = trouble?.reason ? trouble : this.#answer(route, guest, id, body && JSON.parse(body));
    if (trouble === 'lost') throw new TypeError('fetch failed');
    const text = JSON.stringify(answer);
    const status = API_STATUSES[answer.reason] ?? 200;
    return {
      ok: status === 200,
      status,
      headers: new Map(Object.entries(answer.headers ?? {})),
      json: async () => JSON.parse(text),
    };
  };

  #answer(route, guest, id, body) {
    const newId = `id${++this.#lastId}`;
    if (route === 'POST /guests') {
      this.guests.push({
        id: newId,
        name: body.name ?? 'Duke',
        token: `token-${newId}`,
        recoveryCode: `code-${newId}`,
      });
      return this.guests.at(-1);
    }
    if (route === 'POST /guests/recover')
      return this.guests.find(({ recoveryCode }) => recoveryCode === body.recoveryCode);
    if (!guest) return { reason: 'bad-token' };
    const own = this.savesOf(guest);
    switch (route) {
      case 'PUT /me':
      case 'GET /me':
        return { id: guest.id, name: (guest.name = body?.name ?? guest.name) };
      case 'DELETE /me':
        this.guests = this.guests.filter((each) => each !== guest);
        return {};
      case 'POST /seeds':
        return { seed: `${guest.id}/${newId}` };
      case 'GET /saves':
        return { saves: own };
      case 'GET /saves/:id':
        return own.find((save) => save.id === id) ?? { reason: 'not-found' };
      case 'DELETE /saves/:id':
        this.saves = this.saves.filter((save) => save.id !== id);
        return {};
      case 'POST /saves': {
        const saved = { ...body, id: newId, guest: guest.id, size: Buffer.byteLength(body.text) };
        const rivals = own.filter((save) => save.slot === body.slot && save.id !== body.base);
        this.saves = [...this.saves.filter((save) => !own.includes(save) || save.id !== body.base), saved];
        return { saved, rivals };
      }
      case 'POST /scores':
        this.scores.push([guest.name, body.replay]);
        return { score: 1, best: 1, rank: 1 };
    }
  }
}

/** Clears the browsers, and gives a new server. */
export function newWorld() {
  const server = new FakeServer();
  Object.assign(globalThis, {
    fetch: server.fetch,
    window: new EventTarget(),
    localStorage: new FakeStorage(),
  });
  Object.defineProperty(globalThis, 'navigator', { value: {}, configurable: true });
  return server;
}

/** Gives the browsers locks, which are held until a timer fires. */
export function withLocks() {
  const last = new Map();
  navigator.locks = {
    request: (name, hold) => last.set(name, Promise.resolve(last.get(name)).then(hold)).get(name),
  };
}

/** Lets all work end that waits for no timer. */
export const settle = () => new Promise(setImmediate);

/** One browser. All share a `localStorage`, in which their names keep them apart. */
export function newDevice(name, { stored, enabled = true } = {}) {
  const records = new Map(stored ? [['defense-campaign', stored]] : []);
  const texts = new Map();
  const database = {
    getItem: async (key) => texts.get(key) ?? null,
    setItem: async (key, text) => void texts.set(key, text),
    removeItem: async (key) => void texts.delete(key),
  };
  const games = {
    async read({ mode }) {
      if (!records.has(mode)) throw new DukesError('no-save', '');
      return { text: records.get(mode) };
    },
    async amend(record, change) {
      const prefix = `dukes-of-the-realm:${JSON.stringify([name, record])}`;
      const drafts = Object.keys(localStorage).filter((item) => item.startsWith(prefix));
      const existing = records.has(record) ? { text: records.get(record) } : null;
      const [text] = change(
        existing,
        drafts.map((item) => JSON.parse(localStorage[item])),
      );
      if (text) records.set(record, text);
      for (const item of drafts) localStorage.removeItem(item);
    },
  };

  /** A tab, or a later visit. `playerName` is the name in Settings. */
  function open({ playerName = null, siteName = null } = {}) {
    const page = { notes: [], faults: [], events: [], downloads: [], failing: false };
    const settingsChanges$ = new Subject();
    const tag = {
      element: { isConnected: true },
      storage: { key: name, enabled },
      settings: {
        changes$: settingsChanges$,
        select: (read) => settingsChanges$.pipe(startWith(0), map(read), distinctUntilChanged()),
        get: () => `ws://${name}.test`,
        given: () => playerName ?? siteName,
        get choices() {
          return { playerName };
        },
        choose(choices) {
          playerName = choices.playerName;
          settingsChanges$.next();
        },
      },
      preferences: { set() {} },
      visible$: new BehaviorSubject(true),
      fault$: { value: null },
      language: { load: async () => {}, find: (key, { cause }) => `${key} ${cause}` },
      download: async (load) => (String(load).includes('saved-games') ? { textStore: database } : load()),
      attempt: (task) => task(),
      t: (key) => key,
      explain: ({ code }) => code,
      emit: (type, { code }) => page.events.push(`${type} ${code}`),
      notify: (text) => page.notes.push(text),
    };
    const services = {
      tag,
      instances: new Instances(),
      saves: { use: (task) => task(games) },
      session: { screen$: NEVER, module: null },
      launcher: { reportAfterStart: async ({ wording }) => void page.faults.push(wording) },
      games: {
        list: { conquest: { online: true }, defense: { online: true } },
        async load(mode) {
          page.downloads.push(mode);
          if (page.failing) throw new DukesError('download-failed', '');
          return { online: { progress: async () => ({ default: syncedCampaign }) } };
        },
      },
    };
    const accounts = new Accounts(tag);
    return Object.assign(page, {
      tag,
      services,
      accounts,
      account: accounts.current,
      campaign: () => currentCampaign(services),
      close: () => void (tag.element.isConnected = false),
    });
  }
  return { open, records, texts, database };
}

export const campaignText = (fields) => textOf({ ...NO_PROGRESS, ...fields });

/** Wins the first mission on a site's fixed seed, and has the paladin gain so much. */
export async function fight(page, gain, attempt) {
  const brought = await page.campaign().read();
  const heroes = [{ kind: 'paladin', experience: (brought.heroes.paladin ?? 0) + gain }];
  const battle = {
    mission: 1,
    seed: 'fixed',
    difficulty: 'normal',
    ending: 'victory',
    quest: null,
    brought,
    heroes,
  };
  page.campaign().addResult(resultOf(battle, attempt));
}
