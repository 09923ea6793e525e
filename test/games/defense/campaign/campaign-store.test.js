import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DukesError } from '../../../../src/engine/error.ts';
import { CampaignStore } from '../../../../src/games/defense/campaign/campaign-store.ts';
import { resultOf } from '../../../../src/games/defense/campaign/record.ts';
import { NO_PROGRESS, usualProgress } from '../../../../src/games/defense/rules/progress.ts';

const FROZEN = readFileSync(new URL('campaign-1.json', import.meta.url), 'utf8');
const WITH_LEDGER = readFileSync(new URL('campaign-1-ledger.json', import.meta.url), 'utf8');
const STORED = JSON.parse(FROZEN).progress;

/** One browser's storage. Each call of `open` is a tab. */
function fakeBrowser(record = null) {
  const browser = { record, drafts: [], backups: [], faults: [], failure: null };
  const storage = {
    addDraft: (text) => browser.drafts.push(text),
    async update(change) {
      if (browser.failure) throw new DukesError(browser.failure, '');
      const { text, backUp } = change(browser.record, browser.drafts.splice(0));
      if (backUp) browser.backups.push(browser.record);
      browser.record = text ?? browser.record;
    },
  };
  const open = () => new CampaignStore(storage, ({ code }) => browser.faults.push(code));
  return Object.assign(browser, { open });
}

const battle = (mission, more) =>
  resultOf({
    mission,
    seed: 'a',
    difficulty: 'normal',
    ending: 'victory',
    quest: null,
    heroes: [],
    score: 70,
    brought: NO_PROGRESS,
    ...more,
  });

test('a campaign of format 1 opens, and reading does not rewrite it', async () => {
  const browser = fakeBrowser(FROZEN);
  assert.deepEqual(await browser.open().read(), {
    won: 4,
    quests: [1, 3],
    tech: ['masonry', 'drill'],
    heroes: { paladin: 320, ranger: 110 },
    best: 1250,
  });
  assert.equal(browser.record, FROZEN);
});

test('victories are kept though their page closes before the record is written', async () => {
  const browser = fakeBrowser();
  const closing = browser.open();
  closing.addResult(battle(1, { quest: { state: 'met' } }));
  closing.addResult(battle(2));
  assert.deepEqual(await browser.open().read(), { ...NO_PROGRESS, won: 2, quests: [1] });
});

test('a defeat keeps the experience gained, and a victory in an old save adds its own', async () => {
  const campaign = fakeBrowser(FROZEN).open();
  const heroes = (experience) => [{ kind: 'paladin', experience }];
  campaign.addResult(battle(5, { ending: 'castle-fell', brought: STORED, heroes: heroes(400) }));
  campaign.addResult(battle(1, { heroes: heroes(30) }));
  assert.deepEqual(await campaign.read(), { ...STORED, heroes: { paladin: 430, ranger: 110 } });
});

/** A battle that the stored campaign's paladin began, and in which he gained so much. */
const gaining = (mission, gain) =>
  battle(mission, { brought: STORED, heroes: [{ kind: 'paladin', experience: 320 + gain }] });
const paladin = async (campaign) => (await campaign.read()).heroes.paladin;

test('battles that were begun side by side each add the experience that they announce', async () => {
  const browser = fakeBrowser(FROZEN);
  const [one, other] = [browser.open(), browser.open()];
  await Promise.all([one.read(), other.read()]);
  one.addResult(gaining(1, 106));
  assert.equal(await paladin(one), 426);
  other.addResult(gaining(5, 71));
  assert.equal(await paladin(other), 497);
  assert.deepEqual(other.state$.value.reward.experience, { paladin: 71 });
  assert.equal(browser.record, WITH_LEDGER);
});

test('a battle adds its experience once, whichever tab stores its draft, and if the draft outlives that', async () => {
  const browser = fakeBrowser(FROZEN);
  const fighting = browser.open();
  fighting.addResult(gaining(5, 71));
  const [draft] = browser.drafts;
  assert.equal(await paladin(browser.open()), 391);
  browser.drafts.push(draft);
  assert.equal(await paladin(fighting), 391);
  assert.equal(await paladin(browser.open()), 391);
});

test('a battle that is finished again from a save adds, and announces, only what it gained beyond before', async () => {
  for (const hasRead of [true, false]) {
    for (const [gain, added] of [
      [60, {}],
      [71, {}],
      [80, { paladin: 9 }],
    ]) {
      const campaign = fakeBrowser(WITH_LEDGER).open();
      if (hasRead) await campaign.read();
      campaign.addResult(gaining(5, gain));
      assert.equal(await paladin(campaign), 497 + (added.paladin ?? 0));
      assert.deepEqual(campaign.state$.value.reward.experience, added);
    }
  }
});

test('a draft of the first release, which names no battle, raises experience to its total', async () => {
  const browser = fakeBrowser(FROZEN);
  const draft = JSON.stringify({ ...JSON.parse(FROZEN.replace('320', '400')), needs: STORED });
  browser.drafts.push(draft, draft);
  assert.equal(await paladin(browser.open()), 400);
});

test('a mission out of order, or fought with borrowed technology and heroes, brings nothing', async () => {
  const campaign = fakeBrowser(FROZEN).open();
  const gains = { heroes: [{ kind: 'paladin', experience: 5000 }], quest: { state: 'met' } };
  campaign.addResult(battle(6, gains));
  campaign.addResult(battle(5, { ...gains, brought: usualProgress(9) }));
  assert.deepEqual(await campaign.read(), STORED);
});

test('a victory tells the laurels that were new, even if it comes before the campaign is read', async () => {
  for (const [mission, laurels] of [
    [1, 0],
    [2, 1],
    [5, 2],
  ]) {
    const campaign = fakeBrowser(FROZEN).open();
    campaign.addResult(battle(mission, { quest: { state: 'met' } }));
    await campaign.read();
    await campaign.read();
    assert.equal(campaign.state$.value.reward.laurels, laurels);
  }
});

test('endless brings only its best score', async () => {
  const campaign = fakeBrowser().open();
  campaign.addResult(battle('endless', { heroes: [{ kind: 'paladin', experience: 5000 }] }));
  campaign.addResult(battle('endless', { score: 20 }));
  assert.deepEqual(await campaign.read(), { ...NO_PROGRESS, best: 70 });
});

test('two tabs add to each other, and neither brings back a campaign that was begun anew', async () => {
  const browser = fakeBrowser(FROZEN);
  const [one, other] = [browser.open(), browser.open()];
  await Promise.all([one.read(), other.read()]);
  one.addResult(battle(5));
  await one.read();
  other.addResult(battle('endless', { score: 2000 }));
  assert.deepEqual(await other.read(), { ...STORED, won: 5, best: 2000 });
  await one.update(() => NO_PROGRESS);
  other.addResult(battle(6));
  assert.deepEqual(await other.read(), NO_PROGRESS);
});

test('a damaged or newer record is reported once and set aside as it stands', async () => {
  for (const [text, code] of [
    [FROZEN.slice(0, 70), 'damaged-campaign'],
    [FROZEN.replace('masonry', 'gunpowder'), 'damaged-campaign'],
    [FROZEN.replace('"won":4', '"won":40'), 'damaged-campaign'],
    [WITH_LEDGER.replace(':71', ':-71'), 'damaged-campaign'],
    ['null', 'damaged-campaign'],
    ['', 'damaged-campaign'],
    [FROZEN.replace('"version":1', '"version":2'), 'newer-campaign'],
  ]) {
    const browser = fakeBrowser(text);
    assert.deepEqual(await browser.open().read(), NO_PROGRESS);
    await browser.open().read();
    assert.deepEqual([browser.backups, browser.faults], [[text], [code]]);
  }
});

test('a victory that finds storage full is reported, and stored once there is room', async () => {
  const browser = fakeBrowser();
  const campaign = browser.open();
  browser.failure = 'storage-full';
  campaign.addResult(battle(1));
  browser.drafts.length = 0;
  assert.equal((await campaign.read()).won, 1);
  assert.deepEqual(browser.faults, ['storage-full']);
  browser.failure = null;
  await campaign.read();
  assert.equal((await browser.open().read()).won, 1);
});

test('a result is shown at once, and is announced for syncing only when it has been stored', async () => {
  const campaign = fakeBrowser().open();
  const announced = [];
  campaign.updated$.subscribe(({ won }) => announced.push(won));
  campaign.addResult(battle(1));
  assert.equal(campaign.state$.value.progress.won, 1);
  assert.deepEqual(announced, []);
  await campaign.read();
  assert.deepEqual(announced, [1]);
});

test('a battle counts though its technology was unlearnt meanwhile, and does not bring that back', async () => {
  const campaign = fakeBrowser(FROZEN).open();
  await campaign.update((progress) => ({ ...progress, tech: ['firestorm'] }));
  campaign.addResult(gaining(5, 71));
  const { won, tech, heroes } = await campaign.read();
  assert.deepEqual([won, tech, heroes.paladin], [5, ['firestorm'], 391]);
});
