import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DukesError } from '../../../../src/engine/error.ts';
import { Ledger } from '../../../../src/games/defense/campaign/ledger.ts';
import { deedOf } from '../../../../src/games/defense/campaign/record.ts';
import { NO_PROGRESS, usualProgress } from '../../../../src/games/defense/rules/progress.ts';

const FROZEN = readFileSync(new URL('campaign-1.json', import.meta.url), 'utf8');
const HELD = JSON.parse(FROZEN).progress;

/** One browser's storage. Each call of `open` is a tab. */
function storage(record = null) {
  const kept = { record, posted: [], aside: [], faults: [], failure: null };
  const keeper = {
    post: (deed) => kept.posted.push(deed),
    async amend(change) {
      if (kept.failure) throw new DukesError(kept.failure, '');
      const [text, aside] = change(kept.record, kept.posted.splice(0));
      if (aside) kept.aside.push(kept.record);
      kept.record = text ?? kept.record;
    },
  };
  return Object.assign(kept, { open: () => new Ledger(keeper, ({ code }) => kept.faults.push(code)) });
}

const battle = (mission, more) =>
  deedOf({ mission, ending: 'victory', quest: null, heroes: [], score: 70, brought: NO_PROGRESS, ...more });

test('a campaign of format 1 opens, and reading does not rewrite it', async () => {
  const kept = storage(FROZEN);
  assert.deepEqual(await kept.open().read(), {
    won: 4,
    quests: [1, 3],
    tech: ['masonry', 'drill'],
    heroes: { paladin: 320, ranger: 110 },
    best: 1250,
  });
  assert.equal(kept.record, FROZEN);
});

test('victories are kept though their page closes before anything is filed', async () => {
  const kept = storage();
  const closing = kept.open();
  closing.enter(battle(1, { quest: { state: 'met' } }));
  closing.enter(battle(2));
  assert.deepEqual(await kept.open().read(), { ...NO_PROGRESS, won: 2, quests: [1] });
});

test('a defeat keeps the experience gained, and a victory in an old save takes nothing away', async () => {
  const ledger = storage(FROZEN).open();
  const heroes = (experience) => [{ kind: 'paladin', experience }];
  ledger.enter(battle(5, { ending: 'castle-fell', brought: HELD, heroes: heroes(400) }));
  ledger.enter(battle(1, { heroes: heroes(30) }));
  assert.deepEqual(await ledger.read(), { ...HELD, heroes: { paladin: 400, ranger: 110 } });
});

test('a mission out of order, or fought with borrowed means, brings nothing', async () => {
  const ledger = storage(FROZEN).open();
  const spoils = { heroes: [{ kind: 'paladin', experience: 5000 }], quest: { state: 'met' } };
  ledger.enter(battle(6, spoils));
  ledger.enter(battle(5, { ...spoils, brought: usualProgress(9) }));
  assert.deepEqual(await ledger.read(), HELD);
});

test('a victory tells the laurels that were new, even if it comes before the campaign is read', async () => {
  for (const [mission, laurels] of [
    [1, 0],
    [2, 1],
    [5, 2],
  ]) {
    const ledger = storage(FROZEN).open();
    ledger.enter(battle(mission, { quest: { state: 'met' } }));
    await ledger.read();
    await ledger.read();
    assert.equal(ledger.reward.laurels, laurels);
  }
});

test('endless brings only its best score', async () => {
  const ledger = storage().open();
  ledger.enter(battle('endless', { heroes: [{ kind: 'paladin', experience: 5000 }] }));
  ledger.enter(battle('endless', { score: 20 }));
  assert.deepEqual(await ledger.read(), { ...NO_PROGRESS, best: 70 });
});

test('two tabs add to each other, and neither brings back a campaign that was begun anew', async () => {
  const kept = storage(FROZEN);
  const [one, other] = [kept.open(), kept.open()];
  await Promise.all([one.read(), other.read()]);
  one.enter(battle(5));
  await one.read();
  other.enter(battle('endless', { score: 2000 }));
  assert.deepEqual(await other.read(), { ...HELD, won: 5, best: 2000 });
  await one.amend(() => NO_PROGRESS);
  other.enter(battle(6));
  assert.deepEqual(await other.read(), NO_PROGRESS);
});

test('a damaged or newer record is reported once and set aside as it stands', async () => {
  for (const [text, code] of [
    [FROZEN.slice(0, 70), 'damaged-campaign'],
    [FROZEN.replace('masonry', 'gunpowder'), 'damaged-campaign'],
    [FROZEN.replace('"won":4', '"won":40'), 'damaged-campaign'],
    ['null', 'damaged-campaign'],
    ['', 'damaged-campaign'],
    [FROZEN.replace('"version":1', '"version":2'), 'newer-campaign'],
  ]) {
    const kept = storage(text);
    assert.deepEqual(await kept.open().read(), NO_PROGRESS);
    await kept.open().read();
    assert.deepEqual([kept.aside, kept.faults], [[text], [code]]);
  }
});

test('a victory that finds storage full is reported, and filed once there is room', async () => {
  const kept = storage();
  const ledger = kept.open();
  kept.failure = 'storage-full';
  ledger.enter(battle(1));
  kept.posted.length = 0;
  assert.equal((await ledger.read()).won, 1);
  assert.deepEqual(kept.faults, ['storage-full']);
  kept.failure = null;
  await ledger.read();
  assert.equal((await kept.open().read()).won, 1);
});
