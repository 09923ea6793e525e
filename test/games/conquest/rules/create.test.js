import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createGame } from '../../../../src/engine.ts';
import { createRandom } from '../../../../src/engine/random.ts';
import { capacity, scatter } from '../../../../src/games/conquest/rules/placement.ts';
import { presetNeutrals } from '../../../../src/games/conquest/rules/presets.ts';
import { total } from '../../../../src/games/conquest/rules/troops.ts';
import { troops } from './support.js';

const realm = (options) => createGame('conquest', options).snapshot();
const seeds = Array.from({ length: 40 }, (_, seed) => `${seed}`);
const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

test('castles stand 15 apart and 7 from the edge, up to a full grid', () => {
  const side = fc.oneof(fc.integer({ min: 40, max: 200 }), fc.integer({ min: 40, max: 10_000 }));
  const property = fc.property(
    fc.string(),
    side,
    side,
    fc.integer({ min: 1, max: 150 }),
    (seed, width, height, asked) => {
      const count = Math.min(asked, capacity(width, height));
      const sites = scatter(createRandom(seed), width, height, count);
      assert.equal(sites.length, count);
      sites.forEach(([x, y], index) => {
        assert.ok(x >= 7 && y >= 7 && x + 14 <= width && y + 14 <= height);
        assert.ok(sites.slice(0, index).every(([a, b]) => Math.abs(a - x) >= 15 || Math.abs(b - y) >= 15));
      });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('more castles than fit is an error that says how many do', () => {
  assert.equal(realm({ gridWidth: 40, gridHeight: 40, neutrals: 0 }).castles.length, 4);
  assert.throws(() => realm({ gridWidth: 40, gridHeight: 40 }), {
    code: 'too-many-castles',
    facts: { fit: 4, asked: 16 },
  });
});

test('dukes start with one bare castle, and neutrals with their rolls', () => {
  const { castles, dukes } = realm({ seed: 'a', neutrals: 50, names: ['Ada', null] });
  assert.deepEqual(
    dukes.map(({ controller }) => controller),
    ['human', 'normal', 'normal', 'normal'],
  );
  assert.equal(castles[0].dukeName, 'Ada');
  for (const { id, owner, level, gold, troops: garrison, dukeName } of castles) {
    assert.ok(dukeName);
    if (id < 4) assert.deepEqual([owner, level, gold, garrison], [id, 1, 0, troops()]);
    else {
      assert.ok(owner === null && level >= 2 && level <= 11 && gold >= 2500 && gold <= 5000);
      assert.ok(garrison.spearman >= 2 && garrison.knight >= 1 && total(garrison) === level + 2);
    }
  }
});

test('dukes start far apart, each with a similar neutral close by', () => {
  for (const seed of seeds) {
    const { castles } = realm({ seed });
    const [homes, firstDeal] = [castles.slice(0, 4), castles.slice(4, 8)];
    assert.equal(
      new Set(firstDeal.map(({ level, gold, troops: held }) => JSON.stringify([level, gold, held]))).size,
      1,
    );
    for (const home of homes) {
      assert.ok(
        homes.every((rival) => rival === home || apart(home, rival) >= 50),
        seed,
      );
      assert.ok(
        firstDeal.some((neutral) => apart(home, neutral) <= 50),
        seed,
      );
    }
  }
});

test('the largest realm has no name twice', () => {
  const { castles } = realm({ seed: 'a', gridWidth: 10_000, gridHeight: 10_000, neutrals: 1000 });
  assert.equal(new Set(castles.map(({ name }) => name)).size, 1004);
});

test('the seed alone decides the map', () => {
  const sites = (options) => realm(options).castles.map(({ x, y }) => [x, y]);
  assert.deepEqual(sites({ seed: 7 }), sites({ seed: '7', names: ['Ada'] }));
  assert.notDeepEqual(sites({ seed: 7 }), sites({ seed: 8 }));
  assert.notEqual(realm().seed, realm().seed);
});

test('the Classic preset has 10 to 20 neutrals', () => {
  const counts = seeds.flatMap((seed) => [seed, `${seed}+`]).map((seed) => presetNeutrals('classic', seed));
  assert.deepEqual([Math.min(...counts), Math.max(...counts)], [10, 20]);
});

const home = { x: 10, y: 10, owner: 0 };
const FAULTS = [
  [{ gridWidth: 39 }, 'bad-option', /gridWidth.*39.*40…10000/],
  [{ neutrals: 1.5 }, 'bad-option', /neutrals/],
  [{ dukes: [] }, 'bad-option', /dukes\.length/],
  [
    { dukes: ['human', 'wizard'] },
    'bad-option',
    /dukes\.1.*wizard.*human, easy, normal, hard, master, classic/,
  ],
  [{ rules: 'chess' }, 'bad-option', /rules/],
  [null, 'bad-option', /options/],
  [{ nuetrals: 3 }, 'unknown-option', /nuetrals/],
  [{ castles: [{ ...home, troops: { dragon: 1 } }] }, 'unknown-option', /castles\.0\.troops\.dragon/],
  [{ castles: [{ x: 1 }] }, 'missing-option', /castles\.0\.y/],
  [{ castles: [{ ...home, x: 154 }] }, 'bad-option', /castles\.0\.x.*0…153/],
  [{ castles: [{ ...home, owner: 4 }] }, 'bad-option', /castles\.0\.owner/],
  [{ castles: [home, { x: 17, y: 12 }] }, 'castles-overlap', /castles\.0.*castles\.1/],
  [{ castles: [{ x: 1, y: 1 }] }, 'no-owner', /owner/],
  [
    {
      castles: [
        { ...home, name: 'A' },
        { x: 40, y: 1, name: 'A' },
      ],
    },
    'same-name',
    /castles\.1\.name/,
  ],
  [{ castles: [{ ...home, troops: troops(1_000_000, 1) }] }, 'too-many-troops', /1000001/],
];
for (const [options, code, message] of FAULTS) {
  test(`${JSON.stringify(options)} is refused as ${code}`, () => {
    assert.throws(() => createGame('conquest', options), { name: 'DukesError', code, message });
  });
}
