import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES } from '../../src/runtime/language.ts';
import { focusReaches, SMALLEST, violations } from './axe.js';
import { speak } from './fit.js';
import { screenChecker } from './online-stories.js';
import { dispatch, gameStarted, statusIs, until, useOnline } from './online-support.js';
import { button } from './tag.js';

const { enter } = useOnline();
const checkScreen = screenChecker(LANGUAGES.toReversed());
const SMALL_MAP = 'neutrals="2" grid-width="80" grid-height="50" turn-duration="20"';

/** Maud has the first seat and the smallest box, and Odo the second. */
async function meet(t, attributes) {
  const maud = await enter(t, `${attributes} autostart player-name="Maud"`, { viewport: SMALLEST });
  await statusIs(maud.page, 'connected');
  const odo = await enter(t, `${attributes} autostart player-name="Odo"`);
  await gameStarted(maud.page, odo.page);
  t.after(() => assert.deepEqual([...maud.errors, ...odo.errors], []));
  return [maud.page, odo.page];
}

async function resign(page) {
  await button(page, 'Menu').click();
  await button(page, 'Resign').waitFor();
  await checkScreen(page, '.dialog');
  await button(page, 'Resign').click();
  await focusReaches(page, 'dukes-room-menu .primary');
  await checkScreen(page, '.dialog');
  assert.equal(await page.evaluate(() => tag.snapshot.outcome), null);
  await button(page, 'Resign').click();
  await page.getByRole('dialog', { name: 'Defeat' }).waitFor();
  await page
    .getByText(/^Your rating: [\d,]+ \(−\d+\)/)
    .first()
    .waitFor();
}

test('a duke who resigns loses at once, and the replay plays to that end', async (t) => {
  const [maud, odo] = await meet(t, `room="resign" npcs="1" ${SMALL_MAP}`);
  await resign(maud);
  await odo.getByRole('dialog', { name: 'Victory' }).waitFor();
  await odo.getByText(/^Odo was the last duke left in the war/).waitFor();
  await odo.getByText(/^Maud resigned on turn/).waitFor();
  const turn = await odo.evaluate(() => tag.snapshot.turn);
  await button(odo, 'Watch replay').click();
  await odo.getByRole('slider').press('End');
  await until(odo, (last) => tag.snapshot.turn === last && tag.snapshot.winner === 1, turn);
});

test('a duellist may resign, and an ally may not', async (t) => {
  const [maud, odo] = await meet(t, 'room="yield" match="duel"');
  await resign(maud);
  await odo.getByRole('dialog', { name: 'Victory' }).waitFor();
  await odo.getByText('Maud resigned the duel.').waitFor();
  await button(odo, 'Rematch').waitFor();
  assert.deepEqual([await odo.locator('.waves').count(), await button(odo, 'Watch replay').count()], [0, 0]);
  await Promise.all([maud.close(), odo.close()]);

  const [ally] = await meet(t, 'room="allies" match="coop"');
  await button(ally, 'Menu').click();
  await button(ally, 'Leave').waitFor();
  assert.equal(await button(ally, 'Resign').count(), 0);
});

test('a duel’s replay names the people of the room', async (t) => {
  const [maud, odo] = await meet(t, 'room="named" match="duel"');
  for (const page of [maud, odo]) await dispatch(page, { type: 'startWave' });
  await until(maud, () => tag.snapshot.turn > 0);
  await dispatch(maud, { type: 'resign' });
  await button(odo, 'Watch replay').click();
  await odo.getByRole('slider').waitFor();
  assert.deepEqual(await odo.locator('.duellists bdi').allTextContents(), ['Maud', 'Odo']);
});

test('on a phone the toolbar holds the countdown, and no badge covers a duellist', async (t) => {
  const [maud, odo] = await meet(t, 'room="phone" match="duel"');
  const box = (selector) => maud.locator(selector).first().boundingBox();
  await maud.setViewportSize({ width: 360, height: 740 });
  await dispatch(odo, { type: 'startWave' });
  for (const lang of LANGUAGES.toReversed()) {
    await speak(maud, lang);
    const [timer, turn, duellists] = await Promise.all(['[role=timer]', '.turn', '.duellists'].map(box));
    assert.ok(timer.y + timer.height <= 48 && timer.x + timer.width <= turn.x, `the countdown in ${lang}`);
    assert.ok((await box('.badges')).y >= duellists.y + duellists.height, `the badges in ${lang}`);
    const [start, label] = await Promise.all(['.wave .primary', '.wave .primary b'].map(box));
    assert.ok(start.width - label.width >= 8, `the start button in ${lang}`);
  }
});

test('whoever outlasts the other person and then loses is told what the rating is for', async (t) => {
  const [maud, odo] = await meet(t, `room="outlast" npcs="2" difficulty="easy" ${SMALL_MAP}`);
  await dispatch(odo, { type: 'resign' });
  await until(maud, () => tag.snapshot.turn > tag.snapshot.dukes[1].resignedOn);
  await dispatch(maud, { type: 'resign' });
  await button(maud, 'Rematch').waitFor();
  await maud.getByRole('dialog', { name: 'Defeat' }).getByText('for outlasting the other person').waitFor();
  assert.deepEqual(await violations(maud), []);
});

test('the loser is rated and told the turn of their fall, while the winner plays on against the computer', async (t) => {
  const [maud, odo] = await meet(t, `room="three" npcs="2" difficulty="easy" seed="ford" ${SMALL_MAP}`);
  await maud.evaluate(() =>
    tag.addEventListener('dukes-capture', ({ detail }) => {
      if (detail.previousOwner === 0) window.fellOn = tag.snapshot.turn;
    }),
  );
  await until(odo, () => tag.snapshot.castles[1].gold >= 500);
  await dispatch(odo, { type: 'train', castle: 1, troop: 'knight' });
  await until(odo, () => tag.snapshot.castles[1].troops.knight);
  await dispatch(odo, { type: 'send', from: 1, to: 0, troops: { knight: 1 } });
  await maud
    .locator('dukes-rematch')
    .getByText(/^Your rating: [\d,]+ \(−\d+\)/)
    .waitFor();
  const fellOn = await maud.evaluate(() => window.fellOn);
  await until(maud, (turn) => tag.snapshot.turn > turn + 10, fellOn);
  await maud.getByText(`Maud fell on turn ${fellOn},`).waitFor();

  await button(odo, 'Menu').click();
  await odo
    .locator('dukes-room-menu')
    .getByText(/^Your rating: [\d,]+ \(\+\d+\)/)
    .waitFor();
  assert.equal(await odo.evaluate(() => tag.snapshot.status), 'playing');
});

/** Waits in a quick match until the computer is offered. */
async function findNobody(page, match) {
  await button(page, 'Play online').click();
  await button(page, match).click();
  await button(page, 'Quick match').click();
  await page.getByText('Looking for another player').waitFor();
  assert.equal(await button(page, 'Play the computer').count(), 0);
  await page.clock.fastForward(15_000);
  await button(page, 'Play the computer').waitFor();
}

async function leaveToTitle(page) {
  await button(page, 'Menu').click();
  await button(page, 'Quit').click();
}

test('a lone visitor is offered an unrated game of each kind, and keeps their solo game', async (t) => {
  const { page, errors } = await enter(t, '', { viewport: SMALLEST });
  await page.clock.install();
  await button(page, 'Play').click();
  await until(page, () => tag.snapshot?.turn > 0);
  await leaveToTitle(page);
  await button(page, 'Continue').waitFor();

  await findNobody(page, 'Conquest');
  await page.getByText('Your solo game stays saved.').waitFor();
  await checkScreen(page, '.screen-card');
  await button(page, 'Play the computer').click();
  await page.getByText('This game with the computer is unrated.').first().waitFor();
  await until(page, () => tag.snapshot.turn > 0);
  const dukes = await page.evaluate(() => tag.snapshot.dukes.map(({ controller }) => controller));
  assert.deepEqual([dukes, await page.locator('dukes-connection').count()], [['human', 'normal'], 0]);
  await leaveToTitle(page);
  await button(page, 'Load').click();
  await page
    .getByRole('dialog')
    .getByText(/3 rivals/)
    .waitFor();
  await page.keyboard.press('Escape');

  for (const [match, allies] of [
    ['Duel', 1],
    ['Co-op', 2],
  ]) {
    await findNobody(page, match);
    await button(page, 'Play the computer').click();
    await until(page, (count) => tag.snapshot?.players === 2 && tag.snapshot.allies === count, allies);
    await dispatch(page, { type: 'startWave' });
    await until(page, () => tag.snapshot.phase === 'battle');
    await leaveToTitle(page);
  }
  assert.deepEqual(errors, []);
});

test('the search goes on while the computer is offered', async (t) => {
  const pages = [(await enter(t, '')).page, (await enter(t, '')).page];
  await pages[0].clock.install();
  await findNobody(pages[0], 'Duel');
  for (const name of ['Play online', 'Duel', 'Quick match']) await button(pages[1], name).click();
  for (const page of pages) await page.locator('dukes-connection').waitFor();
});
