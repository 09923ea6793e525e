import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { combined } from '../../../src/games/defense/campaign/ledger.ts';
import { readRecord } from '../../../src/games/defense/campaign/record.ts';
import { syncedCampaign } from '../../../src/games/defense/campaign/synced-campaign.ts';
import { NO_PROGRESS } from '../../../src/games/defense/rules/progress.ts';
import { ProgressSync } from '../../../src/online/account/progress-sync.ts';
import { commonTexts } from '../../../src/online/account/stored-progress.ts';
import { campaignText, fight, newDevice, newWorld } from './support.js';

const COMMON = { won: 1, heroes: { paladin: 182 } };

/** Devices of one guest, which last agreed with the server on `COMMON`. Each has two tabs, and this much changed. */
async function devices(...changes) {
  const server = newWorld();
  const pages = [];
  for (const [index, change] of changes.entries()) {
    const storageKey = `device${index}`;
    const device = newDevice(storageKey, { stored: campaignText({ ...COMMON, ...change }) });
    const tabs = [device.open(), device.open()];
    const [{ account }] = tabs;
    await (index ? account.recover(server.guests[0].recoveryCode) : account.ensureGuest());
    const guestId = account.guest.id;
    commonTexts(account, storageKey, 'defense').write({ [guestId]: campaignText(COMMON) });
    for (const tab of tabs) {
      const target = { account: tab.account, guestId, storageKey, profile: '', mode: 'defense' };
      tab.sync = new ProgressSync(syncedCampaign(tab.services, ''), target);
    }
    pages.push(Object.assign(tabs[0], { otherTab: tabs[1] }));
  }
  const put = (text, base = null) =>
    pages[0].account.request('POST /saves', { body: { mode: 'campaign', slot: 'defense', text, base } });
  await put(campaignText(COMMON));
  const onServer = () => server.saves.map(({ text }) => JSON.parse(text).progress);
  return { server, pages, put, onServer };
}

const conflictOf = ({ sync }) => sync.state$.value.conflict;

async function assertAllHave({ server, pages, onServer }, paladin) {
  server.trouble = () => undefined;
  for (const page of [...pages, ...pages]) await page.sync.run();
  const all = [...onServer(), ...(await Promise.all(pages.map((page) => page.campaign().read())))];
  assert.deepEqual(
    all.map(({ heroes }) => heroes.paladin),
    Array(pages.length + 1).fill(paladin),
  );
}

const pageIndex = fc.nat(5);
/** What befalls each request of a sync, in turn. */
const troubles = fc.array(fc.constantFrom(undefined, undefined, 'down', 'lost'), { maxLength: 8 });
const sync = fc.record({
  kind: fc.constant('sync'),
  by: fc.uniqueArray(pageIndex, { minLength: 1, maxLength: 2 }),
  troubles,
});
const importing = fc.record({ kind: fc.constant('import'), by: pageIndex, file: fc.nat(30) });
const battle = fc.record({
  kind: fc.constant('fight'),
  by: pageIndex,
  gain: fc.integer({ min: 1, max: 200 }),
});

/** Answers with the experience that was won. Any earlier state of any device may be imported as a file. */
async function play({ server, pages }, steps) {
  const tabs = pages.flatMap((page) => [page, page.otherTab]);
  const files = [];
  let won = 0;
  for (const [index, step] of steps.entries()) {
    const [tab, ...others] = [step.by].flat().map((by) => tabs[by % tabs.length]);
    if (step.kind === 'fight') {
      await fight(tab, step.gain, `attempt${index}`);
      won += step.gain;
    } else if (step.kind === 'sync') {
      const coming = [...step.troubles];
      server.trouble = () => coming.shift();
      await Promise.all([tab, ...others].map((each) => each.sync.run()));
    } else if (files.length) {
      await tab
        .campaign()
        .update((own) => combined(own, readRecord(files[step.file % files.length]).progress));
    }
    files.push(await tab.sync.progress.read());
  }
  return won;
}

test('182, then 186 on one device and 130 on another, is 498, even from one and the same battle', async () => {
  const world = await devices({}, {});
  await fight(world.pages[0], 186, 'one');
  await fight(world.pages[1], 130, 'other');
  await assertAllHave(world, 498);
});

test('all experience counts once, in any order of battles, syncs, failures, lost answers, tabs and imports', async () => {
  const steps = fc.array(fc.oneof(battle, sync, importing), { maxLength: 14, size: 'max' });
  const holds = async (given) => {
    const world = await devices({}, {}, {});
    await assertAllHave(world, 182 + (await play(world, given)));
  };
  await fc.assert(fc.asyncProperty(steps, holds), { seed: 1, numRuns: 40 });
});

test('so does what the first release stored on two devices, whether or not it sent one of them', async () => {
  // Such totals say nothing of where they came from, so a file or two syncs at one instant can only take the larger.
  const alone = sync.map((step) => ({ ...step, by: step.by[0] }));
  const steps = fc.array(fc.oneof(battle, alone), { maxLength: 10, size: 'max' });
  const holds = async (given, wasSent) => {
    const [one, other] = [368, 312].map((paladin) => ({ heroes: { paladin } }));
    const world = await devices(one, other);
    if (wasSent) await world.put(campaignText({ ...COMMON, ...one }), world.server.saves[0].id);
    const total = 498 + (await play(world, given));
    await assertAllHave(world, total);
    for (const fields of [one, other])
      await world.pages[0].campaign().update((own) => combined(own, { ...NO_PROGRESS, ...fields }));
    await assertAllHave(world, total);
  };
  await fc.assert(fc.asyncProperty(steps, fc.boolean(), holds), { seed: 1, numRuns: 40 });
});

test('a choice of technology keeps the victories, experience and best score of both, on both devices', async () => {
  const world = await devices({ tech: ['drill'], best: 900 }, { tech: ['masonry'], best: 40 });
  const [one, other] = world.pages;
  await fight(one, 186, 'one');
  await fight(other, 130, 'other');
  await one.sync.run();
  await other.sync.run();
  await other.sync.choose(conflictOf(other).local);
  await fight(one, 2, 'later');
  await one.sync.run();
  assert.equal(conflictOf(one).question, 'heirloom.technology');
  await one.sync.choose(conflictOf(one).copies[0].text);
  await assertAllHave(world, 500);
  assert.deepEqual(world.onServer(), [
    { won: 1, quests: [], tech: ['masonry'], heroes: { paladin: 500 }, best: 900 },
  ]);
});

test('a copy that cannot be read is kept until the player chooses, and then costs the others nothing', async () => {
  const { server, pages, put, onServer } = await devices({ best: 5 });
  const [page] = pages;
  await put(campaignText({ ...COMMON, won: 2 }));
  await put('torn');
  await page.sync.run();
  assert.equal(server.saves.length, 3);
  await page.sync.choose(conflictOf(page).local);
  assert.deepEqual(onServer(), [{ ...NO_PROGRESS, ...COMMON, won: 2, best: 5 }]);
});

test('a choice discards nothing if the server fails, or if this device has played on since', async () => {
  const { server, pages, onServer } = await devices({ tech: ['drill'] }, { tech: ['masonry'] });
  const [one, other] = pages;
  await one.sync.run();
  await other.sync.run();
  const { text } = conflictOf(other).copies[0];
  server.trouble = () => 'down';
  await other.sync.choose(text);
  assert.equal(other.sync.state$.value.error.code, 'server-unreachable');
  server.trouble = () => undefined;
  await fight(other, 1, 'since');
  await other.sync.choose(text);
  assert.deepEqual([(await other.campaign().read()).tech, onServer()[0].tech], [['masonry'], ['drill']]);
});

test('a sync stays with its guest though another signs in halfway', async () => {
  const { server, pages } = await devices({ won: 3 });
  const [{ account, sync: running }] = pages;
  const friend = await newDevice('friend').open().account.ensureGuest();
  server.trouble = async (route) =>
    void (route === 'GET /saves/:id' && (await account.recover(friend.recoveryCode)));
  await running.run();
  assert.deepEqual([account.guest.id, server.savesOf(friend)], [friend.id, []]);
  assert.match(server.saves[0].text, /"won":3/);
});
