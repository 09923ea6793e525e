/* global probes */
import assert from 'node:assert/strict';
import { fileOf } from '../../e2e/chunks.js';
import { figure, median } from '../measure.js';
import { tagPage, withSlowPages } from '../slow-page.js';

const LIMIT = 200;
const RUNS = 3;
const PLAY_MS = 60_000;
/** Long enough for any title screen to finish its picture. */
const TITLE_MS = 4000;
/** A player's pause between two presses. */
const PRESS_MS = 700;

/** The lazy parts that the minute must have used: the guide, the autosave, the attack dialog and a battle's effects. */
const PARTS = [
  'src/games/conquest/help/guide.ts',
  'src/runtime/saves/save-store.ts',
  'src/games/conquest/ui/plans/index.ts',
  'src/games/conquest/ui/events/index.ts',
];

/** Playwright's locators would run long tasks of their own in the page. */
async function click(page, selector) {
  const { x, y } = await page.evaluate(async (wanted) => {
    await probes.drawn(wanted);
    const { left, top, width, height } = probes.find(wanted).getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }, selector);
  await page.mouse.click(x, y);
  await page.waitForTimeout(PRESS_MS);
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(PRESS_MS);
  }
}

const snapshot = (page) => page.evaluate(() => document.querySelector('dukes-of-the-realm').snapshot);

async function watchTitle(page) {
  await page.evaluate(() => probes.drawn('[part~=title]').then(() => {}));
  await page.waitForTimeout(TITLE_MS);
  return page.evaluate(() => probes.longestTask());
}

/** Presses Play, trains spearmen, sends them against the nearest castle, and watches out the minute. */
async function playAMinute(page, requests) {
  await watchTitle(page);
  await click(page, '[part~=title] button.primary');
  const end = Date.now() + PLAY_MS;
  for (let spearmen = 0; spearmen < 3; spearmen++) {
    await page.waitForTimeout(3000);
    await press(page, '1');
  }
  await page.waitForTimeout(3000);
  const { castles, seat } = await snapshot(page);
  const home = castles.find(({ owner }) => owner === seat);
  const away = ({ x, y }) => Math.abs(x - home.x) + Math.abs(y - home.y);
  const [, nearest] = castles.toSorted((a, b) => away(a) - away(b));
  await press(page, 'Enter', 'Enter');
  await click(page, `[data-castle="${nearest.id}"]`);
  await press(page, '1', '1', '1', 'Enter');
  assert.ok(
    (await snapshot(page)).armies.some(({ owner }) => owner === seat),
    'The attack must have been sent.',
  );
  await page.waitForTimeout(end - Date.now());
  for (const part of PARTS)
    assert.ok(
      requests.some((url) => url.endsWith(fileOf(part))),
      `${part} must have been used.`,
    );
  return page.evaluate(() => probes.longestTask());
}

export default () =>
  withSlowPages({}, async (open) => {
    async function line(measure, attributes, watch, limit) {
      const longest = [];
      for (let run = 0; run < RUNS; run++)
        longest.push(await open(tagPage('dukes-of-the-realm.js', attributes), watch));
      return {
        measure,
        sides: `${longest.map(figure).join(', ')} ms`,
        result: `${figure(median(longest))} ms`,
        ...(limit && { target: `at most ${limit} ms`, met: median(longest) <= limit }),
      };
    }
    // A browser's first page also loads its fonts.
    await open(tagPage('dukes-of-the-realm.js'), watchTitle);
    const lines = [
      await line('The longest task, from loading through a minute of play', '', playAMinute, LIMIT),
    ];
    for (const mode of ['dukedom', 'quest', 'defense'])
      lines.push(await line(`The longest task of ${mode}'s title screen`, `mode="${mode}"`, watchTitle));
    return lines;
  });
