import { expect } from 'chai';
import { render } from 'lit';
import { createGame } from '../../../../../src/engine.ts';
import {
  BUILDINGS,
  ENEMIES,
  HEROES,
  LANDSCAPES,
  POWERS,
  SOLDIERS,
  TOWERS,
} from '../../../../../src/games/defense/rules/kinds.ts';
import { portrait } from '../../../../../src/games/defense/ui/portraits.ts';
import { emulateMedia, frames, page, passTime, stub, until } from '../../../../support/index.js';
import { mountDefense } from '../../support.js';

const START = createGame('defense', { seed: 'a' }).snapshot();
const MOVER = { id: 1, x: 8500, y: 5500, dx: 0, dy: 0, hp: 9, maxHp: 9, fighting: false };
const enemy = (more) => ({ enemies: [{ ...MOVER, kind: 'goblin', flying: false, ...more }] });
const building = (kind, more) => ({
  [TOWERS.includes(kind) ? 'towers' : 'buildings']: [
    { id: 1, kind, seat: 0, x: 8, y: 8, hp: 9, maxHp: 9, levels: {}, ...more },
  ],
});

describe('<dukes-battlefield>', () => {
  let tag, scene, box, field;
  const layers = () => [...field.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL());

  /** Has the store publish the first snapshot with some changes, which no short game could reach. */
  async function show(changes) {
    const { store } = scene;
    stub(store.game, 'snapshot', () => ({ ...START, ...changes }));
    stub(store.game, 'dispatch', () => ({ ok: true }));
    await store.dispatch({ type: 'undo' });
    await field.updateComplete;
  }

  /** Lays a new field over the scene, so that the test alone sets its size and its marks. */
  async function open({ width, height } = { width: 480, height: 320 }) {
    box?.remove();
    box = scene.parentNode.appendChild(document.createElement('div'));
    box.style.cssText = `position: absolute; left: 0; top: 0; z-index: 99; width: ${width}px; height: ${height}px`;
    field = box.appendChild(document.createElement('dukes-battlefield'));
    await frames();
  }
  function heard(type) {
    const details = [];
    field.addEventListener(type, ({ detail }) => details.push(detail));
    return details;
  }
  async function expectAllToDiffer(scenes) {
    const pictures = new Set();
    for (const changes of scenes) {
      await show(changes);
      const [, foreground] = layers();
      expect(pictures.has(foreground), JSON.stringify(changes)).to.equal(false);
      pictures.add(foreground);
    }
  }
  function onPage(cell) {
    const { x, y } = field.placeOf(cell);
    const rect = field.getBoundingClientRect();
    const stretch = rect.width / field.offsetWidth;
    return [Math.round(rect.x + x * stretch), Math.round(rect.y + y * stretch)];
  }

  beforeEach(async () => {
    ({ tag } = await mountDefense());
    scene = await page.locator('dukes-defense').element();
    scene.style.display = 'none';
    await open();
  });

  it('tells apart the ways that the next wave will walk, fly and leave alone', () => {
    const { entries } = START.nextWave;
    const coming = (walkers, fliers) => ({ nextWave: { ...START.nextWave, walkers, fliers } });
    return expectAllToDiffer([coming(entries, []), coming([], entries), coming([], [])]);
  });

  it('draws every kind differently', () =>
    expectAllToDiffer([
      {},
      ...BUILDINGS.map((kind) => building(kind)),
      ...ENEMIES.map((kind) => enemy({ kind })),
      ...SOLDIERS.map((kind) => ({ soldiers: [{ ...MOVER, kind, seat: 0 }] })),
      ...HEROES.map((kind) => ({ heroes: [{ ...MOVER, kind, seat: 0, level: 1 }] })),
      ...POWERS.map((power) => ({ spells: [{ ...MOVER, power, radius: 1000 }] })),
      ...[...TOWERS, 'breath'].map((kind) => ({
        shots: [{ kind, path: [{ x: 0, y: 0 }, MOVER], fired: -2, lands: 4 }],
      })),
    ]));

  it('shows upgrades, owners, damage and ailments', () =>
    expectAllToDiffer([
      ...[{}, { range: 1 }, { damage: 1 }, { speed: 1 }, { speed: 2 }].map((levels) =>
        building('magic', { levels }),
      ),
      ...[{ seat: 1 }, { stunned: true }, { hp: 3 }].map((more) => building('magic', more)),
      ...['wall', 'gate', 'watchtower', 'farm', 'mine'].flatMap((kind) =>
        [0, 1, 2].map((level) => building(kind, { levels: { level } })),
      ),
      ...['none', 'poisoned', 'burning', 'slowed', 'shielded', 'flying'].map((status) =>
        enemy({ [status]: true }),
      ),
      enemy({ hp: 4 }),
      { castle: { ...START.castle, hp: 1 } },
    ]));

  it('shows each of the marks', async () => {
    const cell = { x: 3, y: 3, radius: 2000 };
    const ghost = { ...cell, kind: 'wall' };
    const all = [
      {},
      { cursor: cell },
      { selected: 1 },
      { range: cell },
      { range: { ...cell, next: 2500 } },
      { aim: cell },
      { ghost },
      { ghost: { ...ghost, ok: true } },
      { plots: 'farm' },
      { plots: 'wall' },
      { routes: [] },
    ];
    const pictures = new Set();
    for (const marks of all) {
      field.marks = marks;
      await show(building('archery'));
      pictures.add(layers()[1]);
    }
    expect(pictures.size).to.equal(all.length);
  });

  it('makes the terrain from the landscape and the seed alone', async () => {
    const terrains = [layers()[0]];
    for (const change of [...LANDSCAPES.map((landscape) => ({ landscape })), { seed: 'other' }]) {
      await show(change);
      await open();
      terrains.push(layers()[0]);
    }
    expect(terrains.map((terrain) => terrains.indexOf(terrain))).to.eql([0, 0, 2, 3, 4]);
  });

  for (const [name, size, css] of [
    ['a wide box', { width: 480, height: 320 }, ''],
    ['a tall box, transposed', { width: 320, height: 480 }, ''],
    ['a box under a CSS transform', { width: 480, height: 320 }, 'transform: scale(0.7)'],
    ['a box under CSS zoom', { width: 480, height: 320 }, 'zoom: 1.4'],
  ])
    it(`tells of the cell under the pointer in ${name}`, async () => {
      await open(size);
      box.style.cssText += css;
      const [picks, hovers] = [heard('cell-pick'), heard('cell-hover')];
      const cells = [
        { x: 0, y: 0 },
        { x: 16, y: 1 },
        { x: 4, y: 10 },
      ];
      for (const cell of [...cells, { x: -0.65, y: 3 }]) await page.mouse.click(...onPage(cell));
      expect(picks).to.eql(cells);
      expect(hovers.slice(-4)).to.eql([...cells, null]);
      const tall = size.height > size.width;
      const [first, second] = cells.map((cell) => field.placeOf(cell));
      expect(field.turned).to.equal(tall);
      expect((second.x - first.x) / first.size).to.be.closeTo(tall ? 1 : 16, 0.01);
    });

  it('pans a zoomed map by a drag, which picks nothing', async () => {
    const picks = heard('cell-pick');
    field.zoom(2);
    const cell = { x: 8, y: 5 };
    const [x, y] = onPage(cell);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 40, y);
    await page.mouse.up();
    expect(onPage(cell)).to.eql([x + 40, y]);
    expect(picks).to.eql([]);
  });

  it('repaints the layers that a change of theme touches', async () => {
    const layersChangedBy = async (change) => {
      const before = layers();
      change();
      await until(() => layers().join() !== before.join());
      return layers().map((layer, index) => layer !== before[index]);
    };
    const setting = (property, value) => () => tag.style.setProperty(property, value);
    expect(await layersChangedBy(setting('--dukes-player-color', 'teal'))).to.eql([false, true]);
    expect(await layersChangedBy(setting('--dukes-map-ground', 'pink'))).to.eql([true, false]);
    expect(await layersChangedBy(() => (tag.theme = 'dark'))).to.eql([true, true]);
  });

  it('glides between turns, unless motion is reduced', async () => {
    await show({ phase: 'battle', ...enemy({ dx: 400 }) });
    tag.resume();
    const glides = async () => {
      await frames();
      const [, before] = layers();
      await frames(1);
      return layers()[1] !== before;
    };
    expect(await glides()).to.equal(true);
    await emulateMedia({ reducedMotion: 'reduce' });
    expect(await glides()).to.equal(false);
  });

  it('plays an effect out, and then asks for no more frames', async () => {
    const [, before] = layers();
    await tag.dispatch({ type: 'build', kind: 'wall', x: 9, y: 2 });
    // Without the wall, only its dust is left to differ.
    await show({});
    expect(layers()[1] === before, 'the effect shows').to.equal(false);
    await passTime(700);
    expect(layers()[1] === before, 'the effect leaves no trace').to.equal(true);
    const updates = [];
    field.addController({ hostUpdated: () => updates.push(1) });
    await passTime(100);
    expect(updates).to.eql([]);
  });

  it('paints nothing while out of sight, and catches up when it is back', async () => {
    const [, before] = layers();
    tag.style.translate = '0 -5000px';
    await until(() => !field.tag.visible$.value);
    await show(enemy());
    expect(layers()[1] === before).to.equal(true);
    tag.style.translate = '';
    await until(() => field.tag.visible$.value);
    await frames();
    expect(layers()[1] === before).to.equal(false);
  });

  it('has a portrait of its own for every kind', () => {
    const kinds = [...BUILDINGS, ...SOLDIERS, ...HEROES, ...ENEMIES, ...POWERS];
    const gallery = document.createElement('div');
    render(kinds.map(portrait), gallery);
    expect(new Set([...gallery.children].map(({ innerHTML }) => innerHTML)).size).to.equal(kinds.length);
  });
});
