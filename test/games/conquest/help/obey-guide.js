import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startGame } from '../../../../src/engine/play.ts';
import { originalCourse } from '../../../../src/games/conquest/help/original-course.ts';
import { siegeCourse } from '../../../../src/games/conquest/help/siege-course.ts';
import { CourseTracker } from '../../../../src/games/conquest/help/steps.ts';
import { conquestRules } from '../../../../src/games/conquest/rules/index.ts';
import { PRESETS } from '../../../../src/games/conquest/rules/presets.ts';

const COURSES = { original: originalCourse, siege: siegeCourse(() => false) };
const ORDERS = {
  'guide.train': { type: 'train', troop: 'spearman' },
  'guide.standing': { type: 'standing', train: 'spearman' },
  'siege.raise': { type: 'upgrade' },
  'siege.guard': { type: 'standing', train: 'spearman' },
  'siege.standing': { type: 'standing', train: 'catapult' },
  'siege.capture': { type: 'standing', train: 'spearman' },
};

/** Does as the guide says up to its last step, with one hasty drag of a single troop on the way. */
function obey(rules, seed) {
  const { troop } = COURSES[rules];
  const dukes = ['human', 'normal', 'normal', 'normal'];
  const game = startGame(conquestRules, { ...PRESETS.realm, seed, rules, dukes, names: [] });
  const tracker = new CourseTracker(COURSES[rules], game.snapshot());
  let aim;
  let at = 0;
  let hasty = true;
  for (; game.turn < 1200 && !game.snapshot().outcome; game.step()) {
    const now = game.snapshot();
    const all = tracker.steps(now, 0, at);
    while (all[at]?.done) at++;
    if (at >= all.length - 1) return now.castles.filter(({ owner }) => owner === 0).length > 1;
    const { key: text, facts } = all[at];
    const { count, castle } = facts;
    const to = now.castles.findIndex(({ name }) => name === castle);
    const { troops } = now.castles[0];
    const send = (army) => game.dispatch({ type: 'send', from: 0, to, troops: army });
    if (ORDERS[text]) game.dispatch({ ...ORDERS[text], castle: 0 });
    else if (hasty && troops[troop]) {
      hasty = !send({ [troop]: 1 }).ok;
      assert.equal(tracker.steps(game.snapshot(), 0)[at].done, false, 'one troop passed the lesson');
    } else if (troops[troop] >= count) send(troops);
    if (!text.endsWith('.send')) continue;
    if (aim && now.castles[aim.to].owner === null) assert.deepEqual({ to, count }, aim);
    aim = { to, count };
  }
  return false;
}

/** Adds a test for each set of rules, on the maps of these seeds. */
export function testGuide(seeds) {
  for (const rules of Object.keys(COURSES)) {
    test(`under ${rules} rules the guide leads to a capture, with a steady target and no step skipped`, () => {
      for (const seed of seeds) assert.ok(obey(rules, seed), `seed ${seed}`);
    });
  }
}
