/* global tag */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../e2e/support.js';
import { button, embed, heard, whenReady } from '../e2e/tag.js';
import { drafts, dump, FROZEN, itemName, records, seed } from './profile.js';

/** The storage key of `embed`'s tag, when it is given none. */
const KEY = '/#tag';
const SLOT = 'Before the storm';
const FILED_SETUP = 'preset="skirmish" seed="filed" autostart paused';
/** What every stored game has had since version 2 of the browser's storage. */
const ADDED_FIELDS = ['extras', 'game', 'turnDuration'];

const { openServed } = useBrowser();

/** An empty page whose origin holds the frozen copy. */
async function returningVisitor(t) {
  const { page, context } = await openServed('');
  t.after(() => context.close());
  await seed(page);
  return page;
}

async function show(page, attributes) {
  await page.reload();
  await page.setContent(embed(attributes));
  await whenReady({ page });
}

const exported = async (page) => JSON.parse(await page.evaluate(() => tag.exportGame()));
const gameIn = ([record]) => JSON.parse(record.text);
const fieldsOf = (record) => Object.keys(record).sort();

/** Presses a button, and gives the game that it opens, as it was before any turn was played. */
async function openedBy(page, control) {
  await page.evaluate(() => {
    window.opened = null;
    tag.addEventListener('dukes-start', () => (window.opened = tag.exportGame()), { once: true });
  });
  await control.click();
  return JSON.parse(await (await page.waitForFunction(() => window.opened)).jsonValue());
}

for (const mode of ['conquest', 'dukedom', 'quest', 'defense']) {
  test(`the released autosave, draft, slots and earlier copy of ${mode} open whole`, async (t) => {
    const page = await returningVisitor(t);
    await show(page, `mode="${mode}"`);
    assert.deepEqual(await openedBy(page, button(page, 'Continue')), gameIn(drafts(FROZEN, KEY, mode)));

    await show(page, `mode="${mode}" ${FILED_SETUP}`);
    assert.deepEqual(await exported(page), gameIn(records(FROZEN, KEY, mode, 'auto')));
    await page.evaluate((slot) => tag.load(slot), SLOT);
    assert.deepEqual(await exported(page), gameIn(records(FROZEN, KEY, mode, 'slot', SLOT)));
    await page.evaluate(() => tag.load());
    assert.deepEqual(await exported(page), gameIn(records(FROZEN, KEY, mode, 'slot', 'default')));

    await button(page, 'Menu').click();
    await button(page, 'Saved games').click();
    const earlier = await openedBy(page, button(page, /^Before the storm \(earlier copy\)/));
    assert.deepEqual(earlier, gameIn(records(FROZEN, KEY, mode, 'earlier', SLOT)));
    assert.deepEqual(await heard(page, 'error'), []);
  });
}

test('slots, drafts and autosaves are written under the released keys, with the released fields', async (t) => {
  const page = await returningVisitor(t);
  await show(page, `mode="conquest" ${FILED_SETUP}`);
  await page.evaluate((slot) => tag.save(slot), SLOT);
  const saved = await dump(page);
  const [released] = records(FROZEN, KEY, 'conquest', 'slot', SLOT);
  const slots = records(saved, KEY, 'conquest', 'slot', SLOT);
  assert.deepEqual(gameIn(slots), await exported(page));
  assert.deepEqual(fieldsOf(slots[0]), [...fieldsOf(released), 'signature', ...ADDED_FIELDS].sort());
  assert.deepEqual(records(saved, KEY, 'conquest', 'earlier', SLOT), [released]);
  const layout = ({ indexedDB }) => indexedDB.map(({ stores, ...rest }) => [rest, Object.keys(stores)]);
  assert.deepEqual(layout(saved), layout(FROZEN));

  // While the page holds the tag's lock, as another tab might, an autosave stays a draft.
  const mark = itemName(KEY, 'conquest');
  await page.evaluate(
    (lock) =>
      new Promise((held) =>
        navigator.locks.request(lock, () => new Promise((release) => held((window.release = release)))),
      ).then(() => tag.step(1)),
    itemName(KEY, ''),
  );
  const countItems = (prefix) => Object.keys(localStorage).filter((name) => name.startsWith(prefix)).length;
  await page.waitForFunction(`(${countItems})(${JSON.stringify(mark)}) === 2`);
  const [draft] = drafts(await dump(page), KEY, 'conquest');
  const [continued] = records(FROZEN, KEY, 'conquest', 'auto');
  assert.deepEqual(fieldsOf(draft), [...fieldsOf(continued), 'paused', ...ADDED_FIELDS].sort());
  assert.equal(draft.signature, continued.signature);
  assert.equal(draft.from, `${continued.name}@${continued.savedAt}`);

  await page.evaluate(() => window.release());
  await page.waitForFunction(`(${countItems})(${JSON.stringify(mark)}) === 1`);
  const filed = await dump(page);
  assert.deepEqual(records(filed, KEY, 'conquest', 'auto', draft.name), [draft]);
  assert.ok(JSON.parse(filed.localStorage[mark]).includes(continued.signature));
});

test('the released campaign opens with its pending victory, and is written back to its record', async (t) => {
  const page = await returningVisitor(t);
  await show(page, 'mode="defense" storage-key="campaign"');
  await button(page, 'Play').click();
  await button(page, /^3\. .* Your next battle/).click();
  await button(page, 'To battle').click();
  await page.waitForFunction(() => tag.snapshot?.mission === 3);
  const { tech, heroes } = await page.evaluate(() => tag.snapshot.brought);
  assert.deepEqual({ tech, heroes }, { tech: ['masonry'], heroes: { paladin: 319 } });

  const now = await dump(page);
  assert.deepEqual(gameIn(records(now, 'campaign', 'defense-campaign', 'slot', '')), {
    format: 'dukes-of-the-realm-campaign',
    version: 1,
    progress: { won: 2, quests: [1, 2], tech, heroes, best: 0 },
  });
  assert.deepEqual(drafts(now, 'campaign', 'defense-campaign'), []);
});

test('the released choices of game, language, theme and sound hold, and change in the same item', async (t) => {
  const page = await returningVisitor(t);
  await show(page, 'storage-key="preferences"');
  assert.equal((await heard(page, 'ready'))[0].mode, 'dukedom');
  await button(page, 'Réglages').click();
  assert.equal(await page.getByRole('combobox', { name: 'Thème' }).inputValue(), 'dark');
  const scheme = await page.getByRole('dialog').evaluate((dialog) => getComputedStyle(dialog).colorScheme);
  assert.equal(scheme, 'dark');
  await page.getByRole('button', { name: 'Son', exact: true, pressed: true }).click();

  const item = itemName('preferences', '');
  const stored = JSON.parse((await dump(page)).localStorage[item]);
  assert.deepEqual(stored, { ...JSON.parse(FROZEN.localStorage[item]), sound: false });
});

test('a guide that was seen in the release is not shown again, and a new visitor’s is noted alike', async (t) => {
  const page = await returningVisitor(t);
  const play = async (attributes) => {
    await show(page, attributes);
    await button(page, 'Play').click();
    await page.waitForFunction(() => tag.snapshot?.turn >= 3);
  };
  await play('storage-key="newcomer"');
  await button(page, 'Skip').click();
  const { localStorage: items } = await dump(page);
  assert.deepEqual(JSON.parse(items[itemName('newcomer', '')]), { conquest: true });

  await play('');
  assert.equal(await button(page, 'Skip').count(), 0);
  assert.equal((await dump(page)).localStorage[itemName(KEY, '')], FROZEN.localStorage[itemName(KEY, '')]);
});

test('the released guest returns to the room that the tab was in, on the terms that it had', async (t) => {
  const room = itemName('online', 'room');
  const { page: whereabouts, wish } = JSON.parse(FROZEN.sessionStorage[room]);
  const [server] = JSON.parse(whereabouts);
  const origin = server.replace('ws', 'http');
  const guestItem = `dukes-online:${JSON.stringify(['guest', origin])}`;
  const { id, name, token } = JSON.parse(FROZEN.localStorage[guestItem]).present;

  const page = await returningVisitor(t);
  // The recorded server is gone, so the test answers for it: it knows the guest, and leaves the rest waiting.
  await page.route(`${origin}/**`, async (route) => {
    if (!route.request().url().endsWith('/me')) return;
    await route.fulfill({ json: { id, name }, headers: { 'access-control-allow-origin': '*' } });
  });
  const joining = page.waitForRequest(`${origin}/matchmake/**`);
  // A new request for the room would ask for five players.
  await page.setContent(embed(`storage-key="online" server="${server}" room="ford" players="5"`));
  const sent = (await joining).postDataJSON();
  assert.deepEqual([sent.token, sent.room, sent.terms], [token, wish.room, wish.terms]);

  const now = await dump(page);
  assert.deepEqual(JSON.parse(now.sessionStorage[room]), JSON.parse(FROZEN.sessionStorage[room]));
  const onlineItems = (profile) =>
    Object.entries(profile.localStorage)
      .filter(([item]) => item.startsWith('dukes-online:'))
      .sort();
  assert.deepEqual(onlineItems(now), onlineItems(FROZEN));
});
