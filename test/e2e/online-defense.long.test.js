import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dispatch, gameStarted, statusIs, until, useOnline, viewsOfOneTurn } from './online-support.js';
import { snapshot } from './tag.js';

const { enter } = useOnline();

const order = (page, name) => page.locator(`[data-order="${name}"]`);

/** The middle of a cell on the page, as the arguments of a click or a tap. */
const pointOf = (page, cell) =>
  page.locator('dukes-battlefield').evaluate((field, wanted) => {
    const box = field.getBoundingClientRect();
    const { x, y } = field.placeOf(wanted);
    return [box.x + x, box.y + y];
  }, cell);

async function pair(t, attributes) {
  const first = await enter(t, `mode="defense" autostart seed="a" ${attributes}`);
  await statusIs(first.page, 'connected');
  const second = await enter(t, `mode="defense" autostart seed="a" ${attributes}`);
  await gameStarted(first.page, second.page);
  return { pages: [first.page, second.page], errors: () => [...first.errors, ...second.errors] };
}

/** Both call the wave: the second sees the countdown that the first has started. */
async function callWave([first, second]) {
  await order(first, 'startWave-').click();
  await second
    .getByRole('timer')
    .getByText(/^Wave in \d+ s$/)
    .waitFor();
  await order(second, 'startWave-').click();
  for (const page of [first, second]) await until(page, () => tag.snapshot.phase === 'battle');
}

test('two pages hold one field against a wave, through a reload', async (t) => {
  const { pages, errors } = await pair(t, 'room="keep"');
  const [first, second] = pages;
  const before = await snapshot(second);
  await order(second, 'build-archery').click();
  await second.mouse.click(...(await pointOf(second, { x: 13, y: 6 })));
  await until(second, (gold) => tag.snapshot.gold < gold, before.gold);
  assert.equal((await snapshot(first)).gold, before.gold, 'each has a purse');
  await second.getByRole('button', { name: 'Hint' }).click();
  await second.locator('.advice .primary').click();
  // The advisor begins with the economy.
  await until(first, () => tag.snapshot.buildings.some(({ seat }) => seat === 1));

  await second.reload();
  await gameStarted(second);
  await callWave(pages);
  await until(first, () => tag.snapshot.enemies.length);
  const [one, other] = await viewsOfOneTurn(pages);
  assert.deepEqual([one.seat, other.seat], [0, 1]);
  assert.deepEqual([one.enemies, one.towers], [other.enemies, other.towers]);
  assert.deepEqual(errors(), []);
});

test('in a duel, attackers that one page pays for join the other’s wave', async (t) => {
  const { pages, errors } = await pair(t, 'room="feud" match="duel"');
  const [first] = pages;
  const size = () => tag.snapshot.nextWave.enemies.reduce((sum, { count }) => sum + count, 0);
  const usual = await first.evaluate(size);
  const { gold } = await snapshot(first);
  await first.locator('[data-side="rival"]').click();
  await first.locator('[data-order^="send-"]').first().click();
  await until(first, (before) => tag.snapshot.gold < before, gold);
  assert.equal((await dispatch(first, { type: 'startWave', seat: 1 })).reason, 'not-your-seat');
  await callWave(pages);
  const [own, rivals] = (await viewsOfOneTurn(pages)).map(({ enemies, coming }) => enemies.length + coming);
  assert.ok(own <= usual && rivals > own, `${own} against ${rivals}`);
  assert.deepEqual(errors(), []);
});
