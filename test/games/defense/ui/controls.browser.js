import { expect } from 'chai';
import { listen } from '../../../support/announcements.js';
import { focusReaches } from '../../../support/focus.js';
import { button, frames, page, passTime, press } from '../../../support/index.js';
import { PHONE } from '../../../support/sizes.js';
import {
  cellsOf,
  clickCell,
  finishWave,
  hoverCell,
  includesCell,
  marks,
  mountDefense,
  order,
  pointOf,
  shown,
  tapCell,
} from '../support.js';

/** Open cells side by side, in the first mission. */
const ROW = [9, 10, 11].map((x) => ({ x, y: 2 }));

describe('defense with a mouse', () => {
  it('shows range, price and the bent path before payment, and undo gives everything back', async () => {
    const { tag } = await mountDefense();
    const before = tag.snapshot;
    const onRoad = before.routes[0][3];
    await order('build-wall').click();
    await hoverCell(onRoad);
    await shown('.quote', `${before.numbers.buildings.wall.gold}`);
    const [, pointerY] = await pointOf(onRoad);
    expect((await page.locator('.quote').boundingBox()).y).to.be.closeTo(pointerY, 109);
    const { routes } = await marks();
    expect(includesCell(routes, onRoad)).to.equal(false);
    expect(tag.snapshot).to.eql(before);
    await clickCell(onRoad);
    expect(tag.snapshot.routes).to.eql(routes);

    await order('build-archery').click();
    await hoverCell(ROW[0]);
    const { range } = await marks();
    await clickCell(ROW[0]);
    expect(tag.snapshot.towers[0].range).to.equal(range.radius);
    await clickCell(ROW[0]);
    await order('upgrade-range').hover();
    const { next } = (await marks()).range;
    await order('upgrade-range').click();
    expect(tag.snapshot.towers[0].range).to.equal(next);

    const { gold } = tag.snapshot;
    const refund = Number(await order('sell-').locator('.gold').textContent());
    await order('sell-').click();
    expect(tag.snapshot.gold).to.equal(gold + refund);
    for (let undone = 0; undone < 4; undone++) await button(/^Undo/).click();
    expect(tag.snapshot).to.eql(before);
  });

  it('explains a refused order once, where it was given, and charges nothing', async () => {
    const { tag } = await mountDefense();
    await listen(page);
    async function expectRefusal(act, text, near) {
      const before = tag.snapshot;
      await act();
      const note = await page.locator('.refusal', { hasText: text }).boundingBox();
      const control = await near.boundingBox();
      expect(Math.abs(note.y + note.height - control.y), text).to.be.below(10);
      expect(Math.abs(note.x - control.x), text).to.be.below(note.width);
      expect(tag.snapshot).to.eql(before);
      expect(window.spoken.filter((line) => line.includes(text))).to.have.length(1);
      expect(await page.locator('.note').count()).to.equal(0);
    }
    const start = tag.snapshot;
    const cursor = page.locator('.cursor');
    const [tower, heal] = [order('build-archery'), order('cast-heal')];
    await tower.click();
    await expectRefusal(() => clickCell(start.castle), 'already stands', cursor);
    await expectRefusal(() => clickCell(cellsOf(start, '~')[0]), 'this ground', cursor);
    await expectRefusal(() => clickCell(start.routes[0][3]), 'only walls and gates', cursor);
    await press('Escape');
    while ((await tower.getAttribute('aria-disabled')) === 'false') {
      await tower.click();
      await clickCell(cellsOf(start, '.')[20 + tag.snapshot.towers.length]);
    }
    await expectRefusal(() => tower.click({ force: true }), 'Not enough gold', tower);
    await order('summon-paladin').click();
    await button('Start wave 1').click();
    await heal.click();
    await clickCell(start.rally);
    await expectRefusal(() => heal.click({ force: true }), 'recharging', heal);

    await tag.dispatch({ type: 'build', kind: 'wall', x: 99, y: 0 });
    await shown('.note', 'off the map');
  });

  it('offers a spectator no orders', async () => {
    const { tag } = await mountDefense('autostart paused spectate');
    tag.step(20);
    await clickCell(tag.snapshot.towers[0]);
    await shown('.caption', 'Archery tower');
    expect(await page.locator('[data-order], [data-tab]').count()).to.equal(0);
  });

  it('renders the figures of a running battle a few times a second, and a choice at once', async () => {
    const { tag } = await mountDefense('autostart');
    await tag.dispatch({ type: 'startWave' });
    await passTime(50);
    const scene = await page.locator('dukes-defense').element();
    let renders = 0;
    scene.addController({ hostUpdated: () => renders++ });
    await passTime(500);
    expect(renders).to.be.within(2, 5);
    await order('build-wall').click();
    expect(await order('build-wall').getAttribute('aria-pressed')).to.equal('true');
  });
});

describe('defense with keys', () => {
  it('lets a wave be prepared and fought by keys alone', async () => {
    const { tag } = await mountDefense('mission="1"');
    await button('Play').press('Enter');
    await focusReaches(page, '.cursor');
    await frames();
    await press('Space');
    await listen(page);
    const before = tag.snapshot;
    let cursor = before.rally;
    async function moveTo(cell) {
      const steps = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
      await press(...steps(cell.x - cursor.x, 'ArrowLeft', 'ArrowRight'));
      await press(...steps(cell.y - cursor.y, 'ArrowUp', 'ArrowDown'));
      cursor = cell;
    }
    await press('t', '1');
    await moveTo(ROW[0]);
    await button(/^Open ground, column 10, row 3, Archery tower, \d+ gold$/).waitFor();
    await press('Enter', 'Enter', '2', 'a', '1', 'e', '1', 'r');
    await moveTo(ROW[2]);
    await press('Enter');
    await button('Start wave 1').press('Enter');
    await focusReaches(page, '.cursor');
    await press('7', 'Enter');
    const { towers, soldiers, heroes, rally, powers } = tag.snapshot;
    expect(towers[0].levels.damage).to.equal(1);
    expect([soldiers.length, heroes.length]).to.eql([before.soldiers.length + 1, 1]);
    expect(rally).to.eql(ROW[2]);
    expect(powers[0].cooldown).to.be.above(0);

    finishWave(tag);
    await press('t', '1', 'Escape', 'n');
    expect(tag.snapshot.wave).to.equal(2);
    expect((await marks()).plots).to.equal(undefined);
    expect(window.spoken).to.include('Wave 2 attacks!');
  });
});

describe('defense on a phone', () => {
  it('previews at the first tap and pays at the second, and a row of walls takes a tap each', async () => {
    const { tag } = await mountDefense(undefined, { size: PHONE, touch: true });
    const before = tag.snapshot;
    await order('build-archery').tap();
    await tapCell(ROW[1]);
    await tapCell({ x: 10, y: 4 });
    await shown('.quote', 'Tap again');
    expect(tag.snapshot).to.eql(before);
    await tapCell({ x: 10, y: 4 });
    expect(tag.snapshot.towers).to.have.length(1);

    await button('Walls and works').tap();
    await order('build-wall').tap();
    for (const cell of [ROW[0], ...ROW]) await tapCell(cell);
    expect(tag.snapshot.buildings).to.have.length(ROW.length);
    await order('build-wall').tap();

    await button(/^Goblin ×\d+.* New$/).tap();
    await shown('.caption', 'Fast and frail');
    await button('Start wave 1').tap();
    tag.step(40);
    const [{ x, y }] = tag.snapshot.enemies;
    await tapCell({ x: Math.floor(x / 1000), y: Math.floor(y / 1000) });
    await shown('.caption', /Goblin.*Health/s);

    // The arrows follow the screen, however the map is turned.
    const from = await page.locator('.cursor').boundingBox();
    await press('ArrowDown');
    const to = await page.locator('.cursor').boundingBox();
    expect(to.x).to.equal(from.x);
    expect(to.y).to.be.above(from.y);
  });

  it('describes a soldier, weapon or hero before it is bought, and keeps the caption to its tab', async () => {
    const { tag } = await mountDefense('autostart paused mission="8"', { size: PHONE, touch: true });
    async function boughtByTap(name) {
      const { undoable } = tag.snapshot;
      await order(name).tap();
      return tag.snapshot.undoable - undoable;
    }
    for (const [tab, name] of [
      ['army', 'recruit-archer'],
      ['weapons', 'arm-archer'],
      ['heroes', 'summon-paladin'],
    ]) {
      await page.locator(`[data-tab=${tab}]`).tap();
      await page.locator('.caption').waitFor({ state: 'detached' });
      expect(await boughtByTap(name)).to.equal(0);
      await shown('.caption', 'Tap again');
      expect(await boughtByTap(name)).to.equal(1);
      if (tab === 'army') expect([await boughtByTap(name), await boughtByTap('recruit-mage')]).to.eql([0, 0]);
    }
  });
});
