import assert from 'node:assert/strict';
import { test } from 'node:test';
import { originalCourse } from '../../../../src/games/conquest/help/original-course.ts';
import { siegeCourse } from '../../../../src/games/conquest/help/siege-course.ts';
import { CourseTracker } from '../../../../src/games/conquest/help/steps.ts';
import { duel, send } from '../rules/support.js';
import { testGuide } from './obey-guide.js';

testGuide(['a']);

test('a guide continued at its last step speaks of the castle that was taken, and can end', () => {
  const snapshot = duel({}, { owner: 0, name: 'Prize' }).snapshot();
  const lastStep = (course) =>
    new CourseTracker(course, snapshot).steps(snapshot, 0, course.captureStep + 1).at(-1);
  assert.equal(lastStep(originalCourse).facts.castle, 'Prize');
  assert.equal(lastStep(siegeCourse(() => true)).done, true);
});

test('after an attack that fails, the guide asks only for what the remaining garrison takes', () => {
  const game = duel({ troops: { spearman: 40 } }, { owner: null, troops: { spearman: 8 } });
  const start = game.snapshot();
  const withoutCorner = (snapshot) => ({ ...snapshot, castles: snapshot.castles.slice(0, 2) });
  const tracker = new CourseTracker(originalCourse, start);
  const sendStep = () => tracker.steps(withoutCorner(game.snapshot()), 0, 2)[2];
  const asked = sendStep().facts.count;
  send(game, 0, 1, { spearman: 6 });
  game.step(40);
  const { done, facts } = sendStep();
  assert.deepEqual([asked, facts.count, done], [12, 6, false]);
  send(game, 0, 1, { spearman: facts.count });
  assert.equal(sendStep().done, true);
  game.step(40);
  assert.equal(game.snapshot().castles[1].owner, 0);
});

test('the guide asks for the whole share, and rings it, only until it is set', () => {
  const snapshot = duel().snapshot();
  for (const [course, area] of [
    [originalCourse, 'guide'],
    [siegeCourse(() => false), 'siege'],
  ]) {
    const shownAt = (share) => {
      const steps = new CourseTracker(course, snapshot).steps(snapshot, 0, 0, undefined, share);
      const { key, ring } = steps[course.captureStep - 1];
      return [key, ring.includes('.send-share')];
    };
    assert.deepEqual(shownAt(75), [`${area}.send`, true]);
    assert.deepEqual(shownAt(100), [`${area}.drag`, false]);
  }
});
