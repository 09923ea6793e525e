import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { after } from 'node:test';
import { startServer } from '../server/support.js';
import { useBrowser } from './support.js';
import { embed, heard } from './tag.js';

const FILL = 'style="position: fixed; inset: 0; height: 100%"';
/** Small, since two pages draw at once. */
const VIEWPORT = { width: 720, height: 540 };

/** One browser and one real server for a test file. `enter` opens a page of its own profile there. */
export function useOnline() {
  const browser = useBrowser();
  let starting;
  const server = () => (starting ??= startServer());
  after(async () => (await starting)?.stop());

  /** The page is closed when the test `t` ends. `through` is another address than the server's own. */
  async function enter(t, attributes, { through, file, ...options } = {}) {
    const tag = embed(`server="${through ?? (await server()).url}" ${attributes} ${FILL}`);
    const opening = file ? browser.openFile : browser.openServed;
    return closeAfter(
      t,
      await opening(`<main><h1>Game</h1>${tag}</main>`, { viewport: VIEWPORT, ...options }),
    );
  }

  function closeAfter(t, visit) {
    visit.page.setDefaultTimeout(60_000);
    t.after(() => visit.context.close());
    return visit;
  }

  const follow = async (t, link) => closeAfter(t, await browser.open(link, { viewport: VIEWPORT }));
  return { ...browser, server, enter, follow };
}

/** Stands between a page and a server, to cut the connection or to let it fall silent. */
export async function startProxy(t, port) {
  const sockets = new Set();
  let refusing = false;
  const listener = createServer((near) => {
    if (refusing) return near.destroy();
    const far = connect(proxy.port, '127.0.0.1');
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
  const proxy = {
    /** Where new connections go. */
    port,
    url: `ws://127.0.0.1:${listener.address().port}`,
    cut() {
      refusing = true;
      for (const socket of sockets) socket.destroy();
    },
    restore: () => void (refusing = false),
    /** The connections that are open stay so, and carry nothing more. */
    silence() {
      for (const socket of sockets) socket.unpipe().removeAllListeners('close');
    },
  };
  t.after(() => (proxy.cut(), listener.close()));
  return proxy;
}

export const until = (page, test, argument) => page.waitForFunction(test, argument, { polling: 50 });
export const gameStarted = (...pages) => Promise.all(pages.map((page) => until(page, () => tag.snapshot)));
export const statusIs = (page, status) => page.locator(`[data-status="${status}"]`).waitFor();
export const dispatch = (page, command) => page.evaluate((order) => tag.dispatch(order), command);
export const errorCodes = async (page) => (await heard(page, 'error')).map(({ code }) => code);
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
