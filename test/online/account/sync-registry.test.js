import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import FakeTimers from '@sinonjs/fake-timers';
import { identify } from '../../../src/online/account/identity.ts';
import { commonTexts } from '../../../src/online/account/stored-progress.ts';
import { SyncRegistry } from '../../../src/online/account/sync-registry.ts';
import '../../../src/online/account/sync-scheduler.ts';
import { campaignText, fight, newDevice, newWorld, settle } from './support.js';

// No retry comes by itself, nor keeps the process alive.
FakeTimers.install({ toFake: ['setTimeout', 'clearTimeout'] });
let server;
beforeEach(() => (server = newWorld()));

/** A visit on which defense is not on show. */
function visit(device) {
  const page = device.open();
  const syncs = new SyncRegistry(page.services, page.accounts);
  async function synced() {
    const scheduler = await syncs.schedulerFor('defense');
    await scheduler.run();
    await settle();
    return scheduler;
  }
  return Object.assign(page, { synced, paladin: async () => (await page.campaign().read()).heroes.paladin });
}

const withPaladin = (name, paladin) =>
  newDevice(name, { stored: campaignText({ won: 1, heroes: { paladin } }) });
const onServer = (guest) => server.savesOf(guest).map(({ text }) => JSON.parse(text).progress.heroes.paladin);

async function guestWith(name, paladin) {
  const device = withPaladin(name, paladin);
  const page = visit(device);
  const guest = await page.account.ensureGuest(name);
  await page.synced();
  return { device, page, guest };
}

test('another guest’s code and the way back leave each with their own campaign', async () => {
  const [aude, bert] = [await guestWith('aude', 900), await guestWith('bert', 130)];
  const { page } = bert;
  server.trouble = () => 'down';
  await fight(page, 5, 'unsent');
  await page.synced();
  server.trouble = () => undefined;

  await page.account.recover(aude.guest.recoveryCode);
  assert.equal((await page.synced()).offer.owner, 'bert');
  assert.equal(page.faults.at(-1), 'campaign-offered');
  await fight(page, 7, 'as_aude');
  await page.synced();
  assert.equal(await page.paladin(), 907);

  await page.account.returnTo(bert.guest);
  const later = visit(bert.device);
  assert.equal((await later.synced()).offer, undefined);
  assert.deepEqual([await later.paladin(), onServer(bert.guest), onServer(aude.guest)], [135, [135], [907]]);
});

for (const [isMine, expected] of [
  [true, 312],
  [false, 182],
]) {
  test(`a second device’s campaign is ${isMine ? 'added' : 'kept apart'} at the player’s word, which is asked once`, async () => {
    const [own, automatic] = [await guestWith('first', 182), await guestWith('second', 130)];
    await automatic.page.account.recover(own.guest.recoveryCode);
    await (await automatic.page.synced()).answerOffer(isMine);
    assert.equal((await visit(automatic.device).synced()).offer, undefined);
    assert.deepEqual([onServer(own.guest), onServer(automatic.guest)], [[expected], [130]]);
  });
}

test('what was played before there was any guest joins the first', async () => {
  const { guest } = await guestWith('first', 182);
  const page = visit(withPaladin('second', 130));
  await page.account.recover(guest.recoveryCode);
  assert.equal((await page.synced()).offer, undefined);
  assert.deepEqual(onServer(guest), [312]);
});

test('the first release’s campaign belongs to the guest that it was synced with', async () => {
  for (const isPresentGuests of [true, false]) {
    server = newWorld();
    const { guest: present } = await guestWith('first', 182);
    const device = withPaladin('second', 182);
    const { account } = device.open();
    const former = await account.ensureGuest('former');
    await account.recover(present.recoveryCode);
    commonTexts(account, 'second', 'defense').write({
      [(isPresentGuests ? present : former).id]: campaignText({}),
    });
    assert.equal((await visit(device).synced()).offer?.owner, isPresentGuests ? undefined : 'former');
  }
});

test('a guest that is made in place of a forgotten one goes on with the campaign', async () => {
  const { page } = await guestWith('lost', 182);
  server.guests = [];
  await identify(page.tag, page.account);
  await page.synced();
  assert.deepEqual([await page.paladin(), onServer(page.account.guest)], [182, [182]]);
});

test('a guest that is made in another game uploads the campaign, and no page without news downloads defense', async () => {
  const device = withPaladin('played', 182);
  const [played, never] = [visit(device), visit(newDevice('never'))];
  for (const { account } of [played, never]) await account.ensureGuest();
  while (!server.saves.length) await settle();
  await settle();
  const later = visit(device);
  await settle();
  assert.deepEqual(onServer(played.account.guest), [182]);
  assert.deepEqual([played.downloads, never.downloads, later.downloads], [['defense'], [], []]);
});

test('if defense cannot be downloaded for that, only the host page is told, and it is done when the network returns', async () => {
  const page = visit(withPaladin('played', 182));
  page.failing = true;
  await page.account.ensureGuest();
  await settle();
  assert.deepEqual([page.faults, page.events], [[], ['error campaign-not-kept']]);
  page.failing = false;
  window.dispatchEvent(new Event('online'));
  while (!server.saves.length) await settle();
  assert.deepEqual(onServer(page.account.guest), [182]);
});

test('a failed sync interrupts the player only if it will not be tried again by itself', async () => {
  const { page } = await guestWith('offline', 182);
  server.trouble = () => 'down';
  await page.synced();
  await page.synced();
  assert.deepEqual([page.faults, page.events], [[], ['error campaign-not-kept']]);
  server.trouble = () => ({ reason: 'quota-full' });
  await page.synced();
  assert.deepEqual(page.faults, ['campaign-not-kept']);
});

for (const answer of [undefined, 'lost']) {
  test(`after erasing${answer ? ', whose answer is lost' : ''}, no visit or room makes a guest until the player asks`, async () => {
    const { device, page, guest } = await guestWith('gone', 182);
    server.trouble = () => answer;
    await page.account.erase().catch(() => {});
    server.trouble = () => undefined;
    const later = visit(device);
    assert.equal((await identify(later.tag, later.account)).token, null);
    await settle();
    assert.deepEqual([server.guests, later.account.formerGuests, await later.paladin()], [[], [], 182]);
    assert.ok(!JSON.stringify(localStorage).includes(guest.token));

    await later.account.rename('Again');
    await later.synced();
    assert.deepEqual(onServer(later.account.guest), [182]);
  });
}

/** A device that has entered a friend's code, kept the campaigns apart, and gone back to its own guest. */
async function backFromFriend() {
  const [friend, own] = [await guestWith('friend', 900), await guestWith('own', 130)];
  await own.page.account.recover(friend.guest.recoveryCode);
  await (await own.page.synced()).answerOffer(false);
  await own.page.account.returnTo(own.guest);
  await own.page.synced();
  return { ...own, friend: friend.guest };
}

const eraseElsewhere = ({ id }) => (server.guests = server.guests.filter((each) => each.id !== id));

for (const isNoticed of [true, false]) {
  test(`going back to a guest that was erased ${isNoticed ? 'while' : 'after'} it was present gives its campaign back`, async () => {
    const { device, page, guest, friend } = await backFromFriend();
    eraseElsewhere(guest);
    if (isNoticed) await page.synced();
    await page.account.returnTo(friend);
    assert.equal(await page.paladin(), 900);
    await page.account.returnTo(guest);
    assert.deepEqual([page.account.guest, await page.paladin()], [null, 130]);

    const later = visit(device);
    const successor = await later.account.ensureGuest();
    await later.synced();
    assert.deepEqual([onServer(successor), onServer(friend)], [[130], [900]]);
    // The server may only have been started on the wrong database.
    assert.equal(later.account.find(guest.id).token, guest.token);
  });
}

test('a sync that finds the guest erased elsewhere tells the player once, and a later visit knows whom', async () => {
  const { device, page, guest } = await guestWith('gone', 182);
  eraseElsewhere(guest);
  await page.synced();
  assert.deepEqual(page.notes, ['guest-forgotten']);
  assert.equal(visit(device).account.forgotten.name, 'gone');
});

test('a former guest that is removed leaves no secret or unsent item, and its code brings its campaign back', async () => {
  const { page, friend } = await backFromFriend();
  const { account } = page;
  await account.outbox.add({ kind: 'score', board: 'endless' }, 'theirs', { guest: friend.id, held: true });
  const own = await account.outbox.add({ kind: 'score', board: 'endless' }, 'ours', { held: true });
  account.removeFormer(friend.id);
  await settle();
  assert.deepEqual([account.formerGuests, account.outbox.items.map(({ id }) => id)], [[], [own]]);
  for (const secret of [friend.token, friend.recoveryCode])
    assert.ok(!localStorage[`dukes-online:["guest","${account.http}"]`].includes(secret));
  await account.recover(friend.recoveryCode);
  assert.equal(await page.paladin(), 900);
});

test('a page that last saw a removed guest does not give its campaign to the present one', async () => {
  const [friend, { device, guest }] = [await guestWith('friend', 900), await guestWith('own', 130)];
  const profiles = Object.keys(localStorage).find((item) => item.includes('["own","profiles"]'));
  const before = localStorage[profiles];
  const { account } = device.open();
  await account.recover(friend.guest.recoveryCode);
  account.removeFormer(guest.id);
  localStorage[profiles] = before;
  await visit(device).synced();
  assert.deepEqual(onServer(friend.guest), [900]);
});
