import assert from 'node:assert/strict';
import { test } from 'node:test';
import { originalCourse } from '../../../../src/games/conquest/help/original-course.ts';
import { siegeCourse } from '../../../../src/games/conquest/help/siege-course.ts';
import { CourseTracker } from '../../../../src/games/conquest/help/steps.ts';
import { duel } from '../rules/support.js';
import { testGuide } from './obey-guide.js';

testGuide(['a']);

test('a guide continued at its last step speaks of the castle that was taken, and can end', () => {
  const snapshot = duel({}, { owner: 0, name: 'Prize' }).snapshot();
  const lastStep = (course) =>
    new CourseTracker(course, snapshot).steps(snapshot, 0, course.captureStep + 1).at(-1);
  assert.equal(lastStep(originalCourse).facts.castle, 'Prize');
  assert.equal(lastStep(siegeCourse(() => true)).done, true);
});
