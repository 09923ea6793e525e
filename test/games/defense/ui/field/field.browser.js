import { emulateMedia, sendMouse } from '@web/test-runner-commands';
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
import { stage } from './stage.js';

const START = createGame('defense', { seed: 'field' }).snapshot();
const MOVER = { id: 1, x: 8500, y: 5500, dx: 0, dy: 0, hp: 9, maxHp: 9, fighting: false };
const enemy = (more) => ({ enemies: [{ ...MOVER, kind: 'goblin', flying: false, ...more }] });
const building = (kind, more) => ({
  [TOWERS.includes(kind) ? 'towers' : 'buildings']: [
    { id: 1, kind, seat: 0, x: 8, y: 8, hp: 9, maxHp: 9, levels: {}, ...more },
  ],
});

const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

describe('<dukes-battlefield>', () => {
  let set;
  const layers = () => [...set.field.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL());
  async function open(size = { width: 480, height: 320 }, snapshot = START) {
    set?.host.remove();
    set = stage(snapshot, size);
    await frame();
  }
  async function expectAllToDiffer(scenes) {
    const pictures = new Set();
    for (const scene of scenes) {
      await set.show(scene);
      const [, action] = layers();
      expect(pictures.has(action), JSON.stringify(scene)).to.equal(false);
      pictures.add(action);
    }
  }
  function onPage(cell) {
    const { x, y } = set.field.placeOf(cell);
    const box = set.field.getBoundingClientRect();
    const stretch = box.width / set.field.offsetWidth;
    return [Math.round(box.x + x * stretch), Math.round(box.y + y * stretch)];
  }

  beforeEach(() => open());
  afterEach(() => set.host.remove());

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
      set.field.marks = marks;
      await set.show(building('archery'));
      pictures.add(layers()[1]);
    }
    expect(pictures.size).to.equal(all.length);
  });

  it('makes the terrain from the landscape and the seed alone', async () => {
    const terrains = [layers()[0]];
    for (const change of [...LANDSCAPES.map((landscape) => ({ landscape })), { seed: 'other' }]) {
      await open(undefined, { ...START, ...change });
      terrains.push(layers()[0]);
    }
    expect(terrains.map((terrain) => terrains.indexOf(terrain))).to.eql([0, 0, 2, 3, 4]);
  });

  for (const [box, size, css] of [
    ['a wide box', { width: 480, height: 320 }, ''],
    ['a tall box, transposed', { width: 320, height: 480 }, ''],
    ['a box under a CSS transform', { width: 480, height: 320 }, 'transform: scale(0.7)'],
    ['a box under CSS zoom', { width: 480, height: 320 }, 'zoom: 1.4'],
  ])
    it(`tells of the cell under the pointer in ${box}`, async () => {
      await open(size);
      set.host.style.cssText += css;
      const { field } = set;
      const [picks, hovers] = [[], []];
      field.onPick = (cell) => picks.push(cell);
      field.onHover = (cell) => hovers.push(cell);
      const cells = [
        { x: 0, y: 0 },
        { x: 16, y: 1 },
        { x: 4, y: 10 },
      ];
      for (const cell of [...cells, { x: -0.65, y: 3 }])
        await sendMouse({ type: 'click', position: onPage(cell) });
      expect(picks).to.eql(cells);
      expect(hovers.slice(-4)).to.eql([...cells, null]);
      const tall = size.height > size.width;
      const [first, second] = cells.map((cell) => field.placeOf(cell));
      expect(field.turned).to.equal(tall);
      expect((second.x - first.x) / first.size).to.be.closeTo(tall ? 1 : 16, 0.01);
    });

  it('pans a zoomed map by a drag, which picks nothing', async () => {
    const picks = [];
    set.field.onPick = (cell) => picks.push(cell);
    set.field.zoom(2);
    const cell = { x: 8, y: 5 };
    const [x, y] = onPage(cell);
    await sendMouse({ type: 'move', position: [x, y] });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: [x + 40, y] });
    await sendMouse({ type: 'up' });
    expect(onPage(cell)).to.eql([x + 40, y]);
    expect(picks).to.eql([]);
  });

  it('repaints the layers that a change of theme touches', async () => {
    const changed = async (property, value) => {
      const before = layers();
      set.shell.style.setProperty(property, value);
      set.tag.restyled$.next();
      await frame();
      return layers().map((layer, index) => layer !== before[index]);
    };
    expect(await changed('--dukes-player-color', 'teal')).to.eql([false, true]);
    expect(await changed('--dukes-map-ground', 'pink')).to.eql([true, false]);
    expect(await changed('color-scheme', 'dark')).to.eql([true, true]);
  });

  it('glides between turns, unless motion is reduced', async () => {
    const glides = async () => {
      set.store.progress$.next(0.1);
      await set.show({ phase: 'battle', ...enemy({ dx: 400 }) });
      const [, before] = layers();
      set.store.progress$.next(0.9);
      await frame();
      return layers()[1] !== before;
    };
    expect(await glides()).to.equal(true);
    await emulateMedia({ reducedMotion: 'reduce' });
    const calm = await glides();
    await emulateMedia({ reducedMotion: 'no-preference' });
    expect(calm).to.equal(false);
  });

  it('plays an effect out, and then asks for no more frames', async () => {
    const [, before] = layers();
    set.store.events$.next({ type: 'built', field: 0, kind: 'wall', seat: 0, x: 3500, y: 3500 });
    await set.field.updateComplete;
    expect(layers()[1] === before).to.equal(false);
    while (layers()[1] !== before) await frame();
    await frame();
    const updates = [];
    set.field.addController({ hostUpdated: () => updates.push(1) });
    await frame();
    await frame();
    expect(updates).to.eql([]);
  });

  it('paints nothing while hidden, and catches up when shown', async () => {
    const [, before] = layers();
    set.tag.visible$.next(false);
    await set.show(enemy());
    expect(layers()[1] === before).to.equal(true);
    set.tag.visible$.next(true);
    await frame();
    expect(layers()[1] === before).to.equal(false);
  });

  it('has a portrait of its own for every kind', () => {
    const kinds = [...BUILDINGS, ...SOLDIERS, ...HEROES, ...ENEMIES, ...POWERS];
    const box = document.createElement('div');
    render(kinds.map(portrait), box);
    expect(new Set([...box.children].map(({ innerHTML }) => innerHTML)).size).to.equal(kinds.length);
  });
});
