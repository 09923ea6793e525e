import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SeatTicket } from '../../../src/online/play/seat-ticket.ts';
import { join } from './session-support.js';

/** Whether a reload would go on with a quick match that met with this. */
function isWishKept(t, reason) {
  const items = { removeItem: (name) => delete items[name] };
  Object.defineProperty(globalThis, 'sessionStorage', { value: items, configurable: true });
  t.after(() => delete globalThis.sessionStorage);
  const view = new EventTarget();
  const page = Object.assign(new EventTarget(), {
    defaultView: view,
    hidden: false,
    URL: 'https://realm.test/',
  });
  const ticket = new SeatTicket({
    element: { ownerDocument: page },
    settings: { get: () => null },
    storage: { key: 'realm', enabled: true },
  });
  const { room, lose } = join(t, { options: { room: null } });
  ticket.track(room.state$).subscribe();
  lose(reason);
  view.dispatchEvent(new Event('pagehide'));
  return !!ticket.read(null, { findOffered: () => true });
}

for (const reason of ['banned', 'room-full', 'bad-terms', 'room-closed'])
  test(`a tab forgets a search that ended with ${reason}`, (t) => assert.equal(isWishKept(t, reason), false));

for (const reason of ['server-unreachable', 'server-full', 'update-needed', 'replaced'])
  test(`a reload goes on after ${reason}`, (t) => assert.equal(isWishKept(t, reason), true));
