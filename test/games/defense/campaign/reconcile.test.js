import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { combined, totalOf } from '../../../../src/games/defense/campaign/ledger.ts';
import { includesProgress, textOf } from '../../../../src/games/defense/campaign/record.ts';
import { reconcile } from '../../../../src/games/defense/campaign/reconcile.ts';
import { NO_PROGRESS } from '../../../../src/games/defense/rules/progress.ts';

const campaign = (fields) => ({ ...NO_PROGRESS, ...fields });
const COMMON = campaign({ won: 2, tech: ['masonry'], heroes: { paladin: 100 } });

/** Which device syncs first must make no difference. */
function both(one, other, common) {
  const [merged, reversed] = [reconcile(one, [other], common), reconcile(other, [one], common)];
  assert.deepEqual(
    merged,
    merged.outcomes ? { ...reversed, outcomes: reversed.outcomes.toReversed() } : reversed,
  );
  return merged;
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
  assert.deepEqual(both({ ...one, best: 900 }, other, COMMON), {
    about: 'technology',
    outcomes: [one, other].map((each) => ({ ...each, best: 900 })),
  });
});

test('a campaign begun anew on one device is left to the player, and on both is merged', () => {
  const anew = campaign({ won: 1 });
  assert.deepEqual(both(anew, COMMON, COMMON), { about: 'anew', outcomes: [anew, COMMON] });
  assert.deepEqual(both(anew, NO_PROGRESS, COMMON), anew);
});

test('a best score that was set since a campaign was begun anew stays, whichever is chosen', () => {
  const common = { ...COMMON, best: 500 };
  const bests = (one, other) => both(one, other, common).outcomes.map(({ best }) => best);
  assert.deepEqual(bests(campaign({ best: 900 }), common), [900, 900]);
  assert.deepEqual(bests(NO_PROGRESS, { ...common, best: 700 }), [700, 700]);
  assert.deepEqual(bests(NO_PROGRESS, common), [0, 500]);
});

test('a copy that another device left beside a newer one is not taken for a campaign begun anew', () => {
  const newer = { ...COMMON, won: 3 };
  assert.deepEqual(reconcile(newer, [{ ...COMMON, best: 9 }, newer], newer), { ...newer, best: 9 });
});

test('experience that came without its entry is not credited again when the entry follows', () => {
  const [stripped, whole] = [{ ...COMMON, heroes: { paladin: 130 } }, fought(130, { a: { paladin: 30 } })];
  assert.deepEqual(both(stripped, whole, stripped), whole);
});

test('attempts at one battle add up, and one finished from a file adds only what it gained beyond them', () => {
  const attempts = { 'a 0 #one': { paladin: 186 }, 'a 0 #two': { paladin: 130 } };
  assert.equal(totalOf(attempts, 'paladin'), 316);
  assert.equal(totalOf({ ...attempts, 'a 0': { paladin: 186 } }, 'paladin'), 316);
  assert.equal(totalOf({ 'a 0 #one': { paladin: 186 }, 'a 0': { paladin: 190 } }, 'paladin'), 190);
});

test('merging is commutative, associative and idempotent, and loses nothing', () => {
  const names = fc.constantFrom('a 0', 'a 0 #one', 'a 0 #two', 'b 9', 'b 9 #one');
  const battles = fc.dictionary(names, fc.record({ paladin: fc.integer({ min: 1, max: 300 }) }));
  const any = fc
    .record({ won: fc.nat(9), quests: fc.subarray([1, 2]), best: fc.nat(), unlisted: fc.nat(300), battles })
    .map(({ unlisted, ...fields }) =>
      campaign({ ...fields, heroes: { paladin: unlisted + totalOf(fields.battles, 'paladin') } }),
    );
  const holds = (a, b, c) => {
    const ab = combined(a, b);
    assert.equal(textOf(ab), textOf(combined(b, a)));
    assert.equal(textOf(combined(ab, c)), textOf(combined(a, combined(b, c))));
    assert.equal(textOf(combined(ab, a)), textOf(ab));
    const synced = both(a, b, NO_PROGRESS);
    assert.ok([a, b, ab].every((part) => includesProgress(synced, part)));
    assert.equal(textOf(both(synced, b, NO_PROGRESS)), textOf(synced));
  };
  fc.assert(fc.property(any, any, any, holds), { seed: 1 });
});
