import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startGame } from '../../../../src/engine/play.ts';
import { originalCourse } from '../../../../src/games/conquest/help/original-course.ts';
import { siegeCourse } from '../../../../src/games/conquest/help/siege-course.ts';
import { CourseTracker } from '../../../../src/games/conquest/help/steps.ts';
import { conquestRules } from '../../../../src/games/conquest/rules/index.ts';
import { PRESETS } from '../../../../src/games/conquest/rules/presets.ts';
import { price } from '../../../../src/games/conquest/rules/production.ts';
import { trainedGame } from '../ui/trained-game.js';

const COURSES = { original: originalCourse, siege: siegeCourse(() => false) };
const ORDERS = {
  'guide.train': { type: 'train', troop: 'spearman' },
  'guide.standing': { type: 'standing', train: 'spearman' },
  'siege.raise': { type: 'upgrade' },
  'siege.guard': { type: 'standing', train: 'spearman' },
  'siege.standing': { type: 'standing', train: 'catapult' },
  'siege.capture': { type: 'standing', train: 'spearman' },
};
const WAITS = ['guide.automatic', 'guide.change', 'siege.wait'];

/**
 * Does as the guide says up to its last step, with one hasty drag of a single troop on the way.
 * It ends in a `capture`, or `raided` if a raider has taken the home, or else `astray`.
 */
function obey(rules, seed, assisted) {
  const { troop } = COURSES[rules];
  const dukes = ['human', 'normal', 'normal', 'normal'];
  const game = startGame(conquestRules, { ...PRESETS.realm, seed, rules, dukes, names: [] });
  const { store, training } = trainedGame(game, { keepTraining: assisted });
  const tracker = new CourseTracker(COURSES[rules], game.snapshot());
  let aim;
  let at = 0;
  let hasty = true;
  for (; game.turn < 1200; store.step(1)) {
    const now = game.snapshot();
    const holder = now.dukes[now.castles[0].owner];
    if (holder.id !== 0) return holder.character === 'raider' ? 'raided' : 'astray';
    const all = tracker.steps(now, 0, at, training);
    while (all[at]?.done) at++;
    if (at >= all.length - 1)
      return now.castles.filter(({ owner }) => owner === 0).length > 1 ? 'capture' : 'astray';
    const { key: text, facts } = all[at];
    const { count, castle } = facts;
    const to = now.castles.findIndex(({ name }) => name === castle);
    const { troops } = now.castles[0];
    const send = (army) => game.dispatch({ type: 'send', from: 0, to, troops: army });
    if (text === 'siege.save') {
      const [home] = now.castles;
      if (home.gold < price(now.numbers, home, 'level').cost) training.saveUp(0, 'level');
      else void store.dispatch({ type: 'upgrade', castle: 0 });
    } else if (ORDERS[text]) void store.dispatch({ ...ORDERS[text], castle: 0 });
    else if (WAITS.includes(text)) continue;
    else if (hasty && troops[troop]) {
      hasty = !send({ [troop]: 1 }).ok;
      assert.equal(
        tracker.steps(game.snapshot(), 0, at, training)[at].done,
        false,
        'one troop passed the lesson',
      );
    } else if (troops[troop] >= count) send(troops);
    if (!text.endsWith('.send')) continue;
    if (aim && now.castles[aim.to].owner === null) {
      assert.equal(to, aim.to);
      assert.ok(count <= aim.count, 'the number asked for rose');
    }
    aim = { to, count };
  }
  return 'astray';
}

/** Adds a test for each set of rules and each setting, on the maps of these seeds. */
export function testGuide(seeds, { raidsAllowed = 0 } = {}) {
  for (const rules of Object.keys(COURSES)) {
    for (const assisted of [true, false]) {
      const setting = `keep training ${assisted ? 'on' : 'off'}`;
      test(`under ${rules} rules, with ${setting}, the guide leads to a capture, with a steady target and no step skipped`, () => {
        const ends = seeds.map((seed) => obey(rules, seed, assisted));
        const seedsOf = (end) => seeds.filter((_, index) => ends[index] === end);
        assert.deepEqual(seedsOf('astray'), []);
        assert.ok(seedsOf('raided').length <= raidsAllowed, `raided on ${seedsOf('raided')}`);
      });
    }
  }
}
