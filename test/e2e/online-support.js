import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { after } from 'node:test';
import { startServer } from '../server/support.js';
import { useBrowser } from './support.js';
import { embed } from './tag.js';

const FILL = 'style="position: fixed; inset: 0; height: 100%"';
/** Small, since two pages draw at once. */
const VIEWPORT = { width: 720, height: 540 };

/** One browser and one real server for a test file. `enter` opens a page of its own profile there. */
export function useRealm() {
  const browser = useBrowser();
  let starting;
  const server = () => (starting ??= startServer());
  after(async () => (await starting)?.stop());

  /** The page is closed when the test `t` ends. `through` is another address than the server's own. */
  async function enter(t, attributes, { through, file, ...options } = {}) {
    const tag = embed(`server="${through ?? (await server()).url}" ${attributes} ${FILL}`);
    const opening = file ? browser.openFile : browser.openServed;
    return keep(t, await opening(`<main><h1>Game</h1>${tag}</main>`, { viewport: VIEWPORT, ...options }));
  }

  function keep(t, visit) {
    visit.page.setDefaultTimeout(60_000);
    t.after(() => visit.context.close());
    return visit;
  }

  const follow = async (t, link) => keep(t, await browser.open(link, { viewport: VIEWPORT }));
  return { ...browser, server, enter, follow };
}

/** Stands between a page and a server, to cut the line or to let it fall silent. */
export async function relay(t, port) {
  const sockets = new Set();
  let barred = false;
  const listener = createServer((near) => {
    if (barred) return near.destroy();
    const far = connect(line.port, '127.0.0.1');
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(socket);
      socket.on('error', () => {}).on('close', () => (sockets.delete(socket), other.destroy()));
      socket.pipe(other);
    }
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const line = {
    /** Where new connections go. */
    port,
    url: `ws://127.0.0.1:${listener.address().port}`,
    cut() {
      barred = true;
      for (const socket of sockets) socket.destroy();
    },
    mend: () => void (barred = false),
    /** The connections that are open stay so, and carry nothing more. */
    muffle() {
      for (const socket of sockets) socket.unpipe().removeAllListeners('close');
    },
  };
  t.after(() => (line.cut(), listener.close()));
  return line;
}

export const until = (page, test, argument) => page.waitForFunction(test, argument, { polling: 50 });
export const begun = (...pages) => Promise.all(pages.map((page) => until(page, () => tag.snapshot)));
export const linkIs = (page, link) => page.locator(`[data-link="${link}"]`).waitFor();
export const dispatch = (page, command) => page.evaluate((order) => tag.dispatch(order), command);
export const seatOf = (page) => page.evaluate(() => tag.snapshot.seat);

/** Resolves to the first page's view of some coming turn, and each other's view of the same turn. */
export async function viewsOfOneTurn(pages) {
  const record = () => {
    window.views = {};
    tag.addEventListener('dukes-turn', ({ detail }) => (window.views[detail.turn] = tag.snapshot));
  };
  await Promise.all(pages.map((page) => page.evaluate(record)));
  const turns = await Promise.all(pages.map((page) => page.evaluate(() => tag.snapshot.turn)));
  const turn = Math.max(...turns) + 1;
  return Promise.all(
    pages.map(async (page) => (await until(page, (wanted) => window.views[wanted], turn)).jsonValue()),
  );
}

/** Run before a page's scripts, this lists in `sockets` every WebSocket that it opens. */
export function listSockets() {
  const sockets = (window.sockets = []);
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      sockets.push(this);
    }
  };
}

/** Run before a page's scripts, this loses the next message from the server that holds the text in `lose`. */
export function loseMessages() {
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, 'onmessage');
  Object.defineProperty(WebSocket.prototype, 'onmessage', {
    set(hear) {
      set.call(this, (event) => {
        if (window.lose && new TextDecoder().decode(event.data).includes(window.lose)) window.lose = null;
        else hear(event);
      });
    },
  });
}
