import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, test } from 'node:test';
import FakeTimers from '@sinonjs/fake-timers';
import { MOST_CHARACTERS, MOST_ITEMS } from '../../../src/online/account/outbox-storage.ts';
import { guestRanking } from '../../../src/online/account/ranking-server.ts';
import { Score } from '../../../src/online/account/score.ts';
import { ServerSaves } from '../../../src/online/account/server-saves.ts';
import { profilesOf } from '../../../src/runtime/profiles.ts';
import { newDevice, newWorld, settle, withLocks } from './support.js';

let clock, server, device, page;
beforeEach(async () => {
  clock = FakeTimers.install({
    toFake: ['setTimeout', 'clearTimeout', 'Date'],
  });
  server = newWorld();
  device = newDevice('device');
  page = device.open();
  await page.account.ensureGuest('Aude');
});
afterEach(() => clock.uninstall());

const fail = (trouble, only) =>
  (server.trouble = (route) => (route === (only ?? route) ? trouble : undefined));
const tries = (route = 'POST /scores') => server.log.filter((each) => each === route).length;
const states = ({ account } = page) => account.outbox.items.map(({ state }) => state);

async function pass(milliseconds, step = 1000) {
  for (let left = milliseconds; left > 0; left -= step) {
    await settle();
    clock.tick(step);
  }
  await settle();
}

const scoreOf = (replay, { account } = page, name) =>
  new Score(
    account.outbox,
    { kind: 'score', board: 'endless', name },
    {
      exportReplay: async () => replay,
      diagnose: async (error) => error,
    },
  );

const save = (text, slot = 'slot', { account, services } = page) =>
  new ServerSaves(account, services).save({ mode: 'conquest', serialize: () => text }, slot);

test('a score is sent once, however often it is asked for meanwhile', async () => {
  const score = scoreOf('one');
  await Promise.all([score.send(), score.send()]);
  assert.deepEqual([tries(), score.state.result.rank, score.sendable, states()], [1, 1, false, []]);
});

test('unsent scores outlast the next game and the page, outside localStorage, and go on the next visit', async () => {
  fail('down');
  for (const replay of ['first replay', 'second replay']) await scoreOf(replay).send();
  assert.doesNotMatch(JSON.stringify(localStorage), /replay/);
  page.close();
  fail(undefined);
  const later = device.open();
  await settle();
  assert.deepEqual(server.scores.flat(), ['Aude', 'first replay', 'Aude', 'second replay']);
  assert.deepEqual([states(later), device.texts.size, later.notes[0]], [[], 0, 'outbox.sent-score']);
});

test('each wait is twice the last, and ends when the network returns', async () => {
  fail('down', 'POST /scores');
  await scoreOf('one').send();
  await pass(34_000);
  assert.equal(tries(), 3);
  await pass(1000);
  assert.equal(tries(), 4);
  fail(undefined);
  window.dispatchEvent(new Event('online'));
  await settle();
  assert.deepEqual(states(), []);
});

test('Retry-After holds through the network’s return and a new visit, but not against Try again', async () => {
  fail({ reason: 'too-fast', headers: { 'retry-after': '60' } }, 'POST /scores');
  const score = scoreOf('one');
  await score.send();
  await score.send();
  fail(undefined);
  window.dispatchEvent(new Event('online'));
  device.open().close();
  await pass(59_000);
  assert.equal(tries(), 2);
  await pass(5000);
  assert.deepEqual([tries(), states()], [3, []]);
});

for (const [reason, state, triesAfterVisit] of [
  ['other-day', 'refused', 1],
  ['banned', 'refused', 1],
  ['update-needed', 'stalled', 2],
  ['quota-full', 'stalled', 2],
  ['database-full', 'waiting', 5],
]) {
  test(`an item that meets ${reason} is ${state}, and keeps its reason until it is discarded`, async () => {
    fail({ reason }, 'POST /scores');
    const score = scoreOf('one');
    await score.send();
    await pass(40_000, 5000);
    page.close();
    const { outbox } = device.open().account;
    await settle();
    assert.deepEqual([states(), tries()], [[state], triesAfterVisit]);
    assert.deepEqual([score.state.error.code, score.sendable], [`refused-${reason}`, state !== 'refused']);
    await outbox.discard(outbox.items[0].id);
    assert.deepEqual([states(), device.texts.size], [[], 0]);
  });
}

test('an item goes as the guest who made it, whoever has signed in since', async () => {
  const friend = await newDevice('friend').open().account.ensureGuest('Bert');
  fail('down');
  await scoreOf('one').send();
  await save('game');
  fail(undefined);
  await page.account.recover(friend.recoveryCode);
  await settle();
  assert.deepEqual([server.scores, server.savesOf(friend), server.saves.length], [[['Aude', 'one']], [], 1]);
});

test('a forgotten guest’s item goes to a new guest only if the player asks', async () => {
  server.guests = [];
  const id = await save('game');
  await page.account.ensureGuest();
  await pass(10_000);
  assert.deepEqual([states(), server.saves], [['stalled'], []]);
  await page.account.outbox.send(id);
  assert.equal(server.savesOf(page.account.guest).length, 1);
});

test('two tabs send an item once', async () => {
  fail('down');
  await save('game');
  withLocks();
  fail(undefined);
  server.log = [];
  device.open();
  device.open();
  window.dispatchEvent(new Event('online'));
  await pass(10_000);
  assert.deepEqual([tries('POST /saves'), states()], [1, []]);
});

test('lost answers leave no twin, even of a save that a later one replaced, and harm no other device’s copy', async () => {
  const other = newDevice('other').open();
  await other.account.recover(page.account.guest.recoveryCode);
  await save('their é', 'slot', other);
  await save('first é');
  fail('lost', 'POST /saves');
  await save('later é');
  await pass(5000);
  await save('final é');
  assert.equal(states().length, 1);
  fail(undefined);
  await pass(5000);
  assert.deepEqual(
    server.saves.map(({ text }) => text),
    ['their é', 'final é'],
  );
});

test('a full outbox gives up only scores that nobody asked to send, and then refuses more', async () => {
  fail('down');
  await assert.rejects(page.account.outbox.add({ kind: 'score' }, 'x'.repeat(MOST_CHARACTERS + 1)), {
    code: 'outbox-full',
  });
  await scoreOf('unasked').hold();
  for (let count = 0; count < MOST_ITEMS; count++) await save('game', `slot ${count}`);
  await assert.rejects(save('game', 'one more'), { code: 'outbox-full' });
  await save('newer', 'slot 0');
  assert.deepEqual([states(), device.texts.size], [Array(MOST_ITEMS).fill('waiting'), MOST_ITEMS]);
});

test('where nothing may or can be stored, an item lasts as long as the page', async () => {
  device.database.setItem = () => Promise.reject(new Error('full'));
  const fleeting = newDevice('none', { enabled: false });
  const before = JSON.stringify(localStorage);
  fail('down');
  for (const each of [page, fleeting.open()])
    assert.ok(!each.account.outbox.outlivesPage(await save('game', 'slot', each)));
  fail(undefined);
  assert.deepEqual([JSON.stringify(localStorage), fleeting.texts.size], [before, 0]);
  await pass(5000);
  assert.equal(server.saves.length, 2);
});

test('erasing the account empties its outbox', async () => {
  fail('down', 'POST /saves');
  await save('game');
  await page.account.erase();
  fail(undefined);
  await pass(10_000);
  assert.deepEqual([states(), device.texts.size, server.guests, server.saves], [[], 0, [], []]);
});

test('a score is listed under the name that the game showed', async () => {
  await scoreOf('renamed', device.open({ siteName: 'Cleo' })).send();
  const newcomer = newDevice('newcomer').open();
  await scoreOf('first', newcomer, 'Duke of the Day').send();
  assert.deepEqual(server.scores.flat(), ['Cleo', 'renamed', 'Duke of the Day', 'first']);
  assert.equal(guestRanking(newcomer.tag, newcomer.accounts).playerName(), 'Duke of the Day');
});

test('each ranked game has a new seed from the server, or else one of its own and the reason', async () => {
  const ranking = guestRanking(page.tag, page.accounts);
  const { id } = page.account.guest;
  const starts = [await ranking.start('endless'), await ranking.start('endless')];
  assert.ok(starts.every(({ seed, guest }) => seed.startsWith(`${id}/`) && guest === id));
  assert.notEqual(starts[0].seed, starts[1].seed);
  for (const [trouble, cause] of [
    ['down', 'server-unreachable'],
    [{ reason: 'not-found' }, 'ranks.no-seeds'],
  ]) {
    fail(trouble);
    const { seed, note } = await ranking.start('endless');
    assert.deepEqual([/^\w+$/.test(seed), note], [true, `ranks.own-seed ${cause}`]);
  }
  fail(undefined);
  await page.account.erase();
  assert.deepEqual([(await ranking.start('endless')).guest, server.guests], [undefined, []]);
});

test('the frozen outbox, profiles and campaigns open whole', async () => {
  const frozen = JSON.parse(readFileSync(new URL('browser-1.json', import.meta.url), 'utf8'));
  server = newWorld();
  Object.assign(localStorage, frozen.localStorage);
  const { present, former } = JSON.parse(localStorage['dukes-online:["guest","http://frozen.test"]']);
  server.guests = [present, ...former];
  device = newDevice('frozen');
  for (const [key, text] of Object.entries(frozen.texts)) device.texts.set(key, text);
  for (const [name, text] of Object.entries(frozen.records)) device.records.set(name, text);
  page = device.open();
  await settle();
  assert.deepEqual([server.scores, server.savesOf(former[0])[0].text], [[['Bert', 'a replay']], 'a save']);
  assert.equal((await page.campaign().read()).heroes.paladin, 186);
  assert.equal(profilesOf(page.services).value.offers[present.id], '');
});
