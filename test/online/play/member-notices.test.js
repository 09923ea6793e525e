import assert from 'node:assert/strict';
import { test } from 'node:test';
import { announceMemberChanges } from '../../../src/online/play/member-notices.ts';
import { lobby, member } from './session-support.js';

const seated = (...names) => names.map((name, seat) => member(name, seat));

/** What the first member hears as a lobby's members change. */
function heard(before, now) {
  const lines = [];
  const tag = { t: (key, facts) => [key, ...Object.values(facts)], announce: (line) => lines.push(line) };
  const [first, second] = [before, now].map((members) => lobby('waiting', { members }));
  announceMemberChanges(tag, first, second, () => false);
  return lines;
}

test('a new name is told as that, and not as an arrival', () => {
  assert.deepEqual(heard(seated('Maud', 'Odo'), seated('Maud', 'Otto')), [['room.renamed', 'Odo', 'Otto']]);
});

test('one who moves up a seat has not arrived again', () => {
  assert.deepEqual(heard(seated('Maud', 'Odo', 'Berta'), seated('Maud', 'Berta')), []);
});

test('an arrival is told, in a free seat, in one that was held, or from among the spectators', () => {
  const maud = member('Maud', 0);
  for (const before of [[maud], [maud, member('Odo', 1, { present: false })], [maud, member('Berta', null)]])
    assert.deepEqual(heard(before, seated('Maud', 'Berta')), [['room.came', 'Berta']]);
});
