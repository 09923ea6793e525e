import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../src/engine.ts';
import { faultlessPage, focusReaches, listen, SMALLEST, WIDE } from './axe.js';
import { inspector } from './fit.js';
import { continued, exported, playAndFile, reload } from './saves-support.js';
import { useBrowser } from './support.js';
import { button, embed, heard, snapshot, whenReady } from './tag.js';

const GAME = 'mode="quest" seed="a"';
const KEYS = { fight: 1, castle: 3, knight: 1, light: 1, heavy: 2, defend: 3, heal: 4, special: 5 };

const { openServed } = useBrowser();
const open = (attributes, options) => whenReady(openServed(embed(attributes), options));
const note = (page, text) => page.locator('.note', { hasText: text }).waitFor();

/** The advisor's quest: each order, with the snapshot and the save that it leads to. */
function advised(seed, hero) {
  const game = createGame('quest', { seed, hero: null });
  const steps = [];
  for (let order = { type: 'choose', hero }; order; order = game.suggest()) {
    game.dispatch(order);
    steps.push({ order, now: game.snapshot(), save: game.serialize() });
  }
  return { seed, steps };
}

/** The shortest quest that the advisor wins, of a few. */
const victory = (hero) =>
  [...'abcdefgh']
    .map((seed) => advised(seed, hero))
    .filter(({ steps }) => steps.at(-1).now.outcome === 'won')
    .sort((a, b) => a.steps.length - b.steps.length)[0];

/** Gives the page a clock that moves only by `window.time`, so that haste is no matter of machine speed. */
const stopClock = (page) => page.evaluate(() => ((window.time = 1e6), (performance.now = () => window.time)));
const hesitate = (page) => page.evaluate(() => (window.time += 1000));

const FIT = {
  scene: 'dukes-quest',
  parts: 'button, .chooser, .facts, .plate, .plate p, .edge, .log',
  across: 2,
  shown: true,
};

test('a quest is played from the hero chooser to the Dragon’s death, by keys and by touch', async () => {
  const { seed, steps } = victory('knight');
  const viewport = { width: 360, height: 640 };
  const { page, errors } = await open(`mode="quest" seed="${seed}"`, {
    viewport,
    hasTouch: true,
    reducedMotion: 'reduce',
  });
  await button(page, 'Play').press('Enter');
  await focusReaches(page, '.chooser');
  await stopClock(page);
  for (const { order, now } of steps) {
    const key = KEYS[order.hero ?? order.action ?? order.type] ?? 2;
    if (order.to) await button(page, new RegExp(`^${order.to}$`, 'i')).tap();
    else if (now.location === 'castle') await page.locator(`[aria-keyshortcuts="${key}"]`).tap();
    else await page.keyboard.press(`${key}`);
    if (!now.lastRound?.result) continue;
    assert.deepEqual(await snapshot(page), now);
    await hesitate(page);
  }
  await page.getByRole('heading', { name: 'Victory' }).waitFor();
  const end = await snapshot(page);
  assert.deepEqual([end.enemy.kind, end.enemy.hp, end.keys.length], ['dragon', 0, 3]);
  assert.deepEqual(
    (await heard(page, 'gameover')).map(({ outcome }) => outcome),
    ['won'],
  );
  assert.deepEqual(errors, []);
  await page.close();
});

test('a refusal gives its reason and costs no turn, and each round is spoken', async () => {
  const { page } = await open(`${GAME} autostart`);
  async function refused(key, reason) {
    const before = await exported(page);
    await page.keyboard.press(key);
    await note(page, reason);
    assert.equal(await exported(page), before);
  }
  assert.equal((await snapshot(page)).hero.kind, 'knight');
  await button(page, 'Crypt').click();
  assert.equal((await snapshot(page)).location, 'crypt');
  await refused('3', 'all three keys');
  await button(page, 'Fight').click();
  await listen(page);
  await button(page, /Shield Bash.*Mana 15/).click();
  await page.waitForFunction(() =>
    /You deal \d+.*lost its turn.*Health \d+, mana \d+.*Next: /.test(window.spoken),
  );
  await page.locator('.log', { hasText: 'lost its turn' }).waitFor();
  assert.equal(await page.locator('.plate.enemy .mark').count(), 0);
  while ((await snapshot(page)).actions[4].affordable) await page.keyboard.press('3');
  await refused('5', 'mana');
  await page.keyboard.press('3');
  await page.locator('.log .earlier', { hasText: 'lost its turn' }).waitFor();
  await page.evaluate(() => tag.dispatch({ type: 'move' }));
  await note(page, 'Finish this fight');
  await page.close();
});

test('keys mashed after a killing blow do nothing until the player pauses', async () => {
  const { page } = await open(`${GAME} autostart difficulty="easy"`);
  await stopClock(page);
  await button(page, 'Fight').click();
  while ((await snapshot(page)).phase === 'combat') await page.keyboard.press('1');
  const won = await exported(page);
  for (const key of '112345') await page.keyboard.press(key);
  assert.equal(await exported(page), won);
  await hesitate(page);
  await page.keyboard.press('1');
  assert.equal((await snapshot(page)).phase, 'combat');
  await page.close();
});

test('a fight is hinted, autosaved, kept in a slot and replayed', async () => {
  const { page, errors } = await open(`${GAME} hero="Wizard"`);
  await button(page, 'Play').click();
  await page.getByText('Each kind of monster').waitFor();
  await button(page, 'Fight').click();
  await button(page, 'Hint').click();
  await page.locator('.advice', { hasText: 'Your best move' }).getByText('Do it').click();
  const { hero, round } = await snapshot(page);
  assert.deepEqual([hero.kind, round], ['wizard', 1]);
  await playAndFile(page, 0);
  const first = await exported(page);
  await reload(page);
  assert.equal(await continued(page), first);
  await button(page, 'Save').click();
  await note(page, 'Game saved.');
  await button(page, /^Defend/).click();
  await button(page, 'Menu').click();
  await button(page, 'Watch replay').click();
  await page.locator('dukes-replay-bar').waitFor();
  await page.waitForFunction(() => tag.snapshot.round === 2);
  await button(page, 'Leave replay').click();
  await button(page, 'Load').click();
  await button(page, /Quick.*Turn 2/).click();
  await page.waitForFunction((text) => tag.exportGame() === text, first);
  assert.deepEqual(errors, []);
  await page.close();
});

test('the settings offer each hero, or leave the choice open', async () => {
  const { page } = await open(`${GAME} hero="assassin"`);
  await button(page, 'Settings').click();
  assert.equal(await page.getByLabel('Hero').inputValue(), 'assassin');
  await page.getByLabel('Hero').selectOption({ label: 'Choose at the start' });
  await button(page, 'Play').click();
  await button(page, /^Wizard/).click();
  assert.equal((await snapshot(page)).hero.kind, 'wizard');
  await page.close();
});

test('a spectator sees the advisor play the knight, and can only pause', async () => {
  const { page, errors } = await open(`${GAME} spectate`);
  await button(page, 'Play').click();
  await button(page, '×8').click();
  await page.waitForFunction(() => tag.snapshot.totals.rounds >= 3);
  await page.keyboard.press('Space');
  const paused = await snapshot(page);
  await page.keyboard.press('1');
  assert.deepEqual(await snapshot(page), paused);
  assert.equal(paused.hero.kind, 'knight');
  assert.equal(await page.locator('dukes-quest button:enabled').count(), 0);
  assert.deepEqual(errors, []);
  await page.close();
});

for (const [viewport, languages] of [
  [SMALLEST, ['fr', 'de', 'es', 'en']],
  [WIDE, ['en']],
]) {
  test(`each screen fits ${viewport.width}×${viewport.height} and passes axe in both themes`, async () => {
    const { page } = await whenReady(openServed(faultlessPage(GAME), { viewport, reducedMotion: 'reduce' }));
    const { faults, inspect } = inspector(page, languages, FIT);
    await page.evaluate(() => tag.newGame());
    await inspect(true);
    for (const hero of ['knight', 'assassin', 'wizard']) {
      const steps = victory(hero).steps.slice(0, -1);
      const blows = ({ now }) => (now.phase === 'combat' && now.lastRound?.blows.length) || 0;
      const moments = [
        steps.find(({ now }) => now.lastRound?.key),
        steps.find(({ now }) => now.enemy.intent?.move === 'breath'),
        steps.find(({ now }) => now.enemy.intent?.criticalChance),
        steps.find(({ now }) => now.castleOpen),
        steps.toSorted((a, b) => blows(b) - blows(a))[0],
      ].filter(Boolean);
      for (const [index, { save }] of moments.entries()) {
        await page.evaluate((text) => tag.importGame(text), save);
        await inspect(hero === 'knight' && index < 2);
      }
    }
    assert.deepEqual(faults, []);
    await page.close();
  });
}
