import { expect } from 'chai';
import { devtools, mount, onCleanup, remount, stub, until } from '../support/index.js';
import { outcome, playAndAutosave } from './support.js';

const lost = () => {
  throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
};

const draftTurns = () =>
  Object.keys(localStorage)
    .filter((name) => !name.endsWith(']'))
    .map((name) => JSON.parse(localStorage[name]).turn);

/** Replaces a method with `fault` for as long as `outage.on` holds. */
function outageOf(owner, name, fault) {
  const outage = { on: true };
  const original = owner[name];
  stub(owner, name, function (...given) {
    return (outage.on ? fault : original).apply(this, given);
  });
  return outage;
}

/** Lets the test decide when storage's time is up. The function that it gives ends every wait so far. */
function controlTimeouts() {
  const { timeout } = AbortSignal;
  const waits = [];
  stub(AbortSignal, 'timeout', (milliseconds) => {
    if (!milliseconds) return timeout.call(AbortSignal, 0);
    waits.push(new AbortController());
    return waits.at(-1).signal;
  });
  return () => waits.splice(0).forEach((wait) => wait.abort(new DOMException('Too long', 'TimeoutError')));
}

describe('a lost IndexedDB connection', () => {
  for (const [owner, name] of [
    [IDBDatabase.prototype, 'transaction'],
    [IDBFactory.prototype, 'open'],
  ]) {
    it(`leaves a draft of every change while \`${name}\` fails, and saving goes on after it`, async () => {
      const first = await mount('autostart paused');
      const { tag, heard } = first;
      await playAndAutosave(tag, 1);
      const outage = outageOf(owner, name, lost);
      tag.step();
      await until(() => heard('error').length);
      expect(await outcome(tag.save())).to.equal('storage-failed');
      // The second change comes while the first is being written.
      tag.step();
      tag.step();
      await until(() => draftTurns().includes(4));

      outage.on = false;
      expect(await outcome(tag.save())).to.equal('ok');
      await playAndAutosave(tag, 1);
      expect((await remount(first, 'autostart paused')).tag.snapshot.turn).to.equal(5);
    });
  }

  it('is opened again after the browser has erased the database', async () => {
    const { tag } = await mount('autostart paused');
    await tag.save();
    await devtools('Storage.clearDataForOrigin', { origin: location.origin, storageTypes: 'indexeddb' });
    expect(await outcome(tag.load())).to.equal('no-save');
    await tag.save();
    expect(await outcome(tag.load())).to.equal('ok');
  });

  it('mends a database that has no store', async () => {
    await devtools('Storage.clearDataForOrigin', { origin: location.origin, storageTypes: 'indexeddb' });
    await new Promise((resolve) => {
      indexedDB.open('dukes-of-the-realm').onsuccess = ({ target }) => resolve(target.result.close());
    });
    const { tag } = await mount('autostart paused');
    await tag.save();
    expect(Object.keys(localStorage).filter((name) => name.includes('/saves/'))).to.eql([]);
    expect(await outcome(tag.load())).to.equal('ok');
  });
});

describe('storage that never answers', () => {
  const silences = {
    'the database does not open': () => {
      const outage = outageOf(IDBFactory.prototype, 'open', () => ({}));
      return () => (outage.on = false);
    },
    'a transaction does not end': () => {
      const silent = { objectStore: () => new Proxy({}, { get: () => () => ({}) }), abort() {} };
      const outage = outageOf(IDBDatabase.prototype, 'transaction', () => silent);
      return () => (outage.on = false);
    },
    'another tab keeps the lock': () =>
      new Promise((granted) => {
        const name = `dukes-of-the-realm:${JSON.stringify([`${location.pathname}#tag`, ''])}`;
        void navigator.locks.request(name, () => new Promise(granted));
      }),
  };

  for (const [name, silence] of Object.entries(silences)) {
    it(`holds up neither \`ready\` nor later saves, when ${name}`, async () => {
      const first = await mount('autostart paused');
      await playAndAutosave(first.tag, 7);
      await first.tag.save();
      const timeOut = controlTimeouts();
      const recover = await silence();
      onCleanup(recover);
      let second;
      void remount(first, 'autostart paused').then((mounted) => (second = mounted));
      await until(() => second ?? timeOut());
      await until(() => second.heard('error').length);
      expect(second.heard('error')[0].code).to.equal('storage-failed');
      expect(second.tag.snapshot.turn).to.equal(0);

      recover();
      await second.tag.load();
      expect(second.tag.snapshot.turn).to.equal(7);
    });
  }
});

describe('persistent storage', () => {
  async function timesAsked() {
    let asked = 0;
    stub(navigator.storage, 'persist', async () => ++asked < 0);
    const { tag } = await mount('autostart paused');
    await outcome(tag.load());
    const before = asked;
    await tag.save('one');
    await tag.save('two');
    return [before, asked];
  }

  it('is asked for once, when something has been stored', async () => {
    expect(await timesAsked()).to.eql([0, 1]);
  });

  it('is not asked for in Firefox, which would prompt', async () => {
    stub(navigator, 'userAgent', 'Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0');
    expect(await timesAsked()).to.eql([0, 0]);
  });
});
