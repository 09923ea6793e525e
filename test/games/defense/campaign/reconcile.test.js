import assert from 'node:assert/strict';
import { test } from 'node:test';
import { reconcile } from '../../../../src/games/defense/campaign/reconcile.ts';
import { NO_PROGRESS } from '../../../../src/games/defense/rules/progress.ts';

const campaign = (fields) => ({ ...NO_PROGRESS, ...fields });
const COMMON = campaign({ won: 2, tech: ['masonry'], heroes: { paladin: 100 } });

/** Which device syncs first must make no difference. */
function both(one, other, common) {
  assert.deepEqual(reconcile(one, other, common), reconcile(other, one, common));
  return reconcile(one, other, common);
}

test('what two devices earned apart is added up', () => {
  const one = { ...COMMON, won: 3, tech: ['masonry', 'drill'] };
  const other = { ...COMMON, quests: [2], tech: ['masonry', 'firestorm'], heroes: { paladin: 300 }, best: 9 };
  assert.deepEqual(both(one, other, COMMON), {
    won: 3,
    quests: [2],
    tech: ['masonry', 'firestorm', 'drill'],
    heroes: { paladin: 300 },
    best: 9,
  });
});

const fought = (paladin, battles) => ({ ...COMMON, heroes: { paladin }, battles });

test('experience from battles on two devices is added, and only once however stale their common state is', () => {
  const [one, other] = [fought(130, { a: { paladin: 30 } }), fought(105, { b: { paladin: 5 } })];
  const merged = fought(135, { ...one.battles, ...other.battles });
  assert.deepEqual(both(one, other, COMMON), merged);
  for (const common of [NO_PROGRESS, COMMON, one]) assert.deepEqual(both(merged, one, common), merged);
});

test('a copy that the first release wrote back without its ledger is not credited again', () => {
  const common = fought(130, { a: { paladin: 30 } });
  assert.deepEqual(
    both({ ...COMMON, heroes: { paladin: 150 } }, common, common),
    fought(150, common.battles),
  );
});

test('a device that has never synced takes what there is', () => {
  assert.deepEqual(both(NO_PROGRESS, COMMON, NO_PROGRESS), COMMON);
});

test('one laurel spent in two ways is left to the player', () => {
  const [one, other] = ['drill', 'firestorm'].map((tech) => ({ ...COMMON, tech: ['masonry', tech] }));
  assert.equal(both(one, other, COMMON), null);
});

test('a campaign begun anew on one device is left to the player, and on both is merged', () => {
  const anew = campaign({ won: 1 });
  assert.equal(both(anew, COMMON, COMMON), null);
  assert.deepEqual(both(anew, NO_PROGRESS, COMMON), anew);
});
