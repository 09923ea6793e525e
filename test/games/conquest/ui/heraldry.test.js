import assert from 'node:assert/strict';
import { test } from 'node:test';
import { charge, dukeColor } from '../../../../src/games/conquest/ui/heraldry.ts';

const seating = (controllers) => ({ dukes: controllers.map((controller) => ({ controller })) });

test('the first human wears the player colour, and the others count from 1', () => {
  const dukes = seating(['classic', 'human', 'human']);
  const names = [0, 1, 2, null].map((owner) => dukeColor(dukes, owner).match(/--dukes-(.*)-color/)[1]);
  assert.deepEqual(names, ['npc-1', 'player', 'npc-2', 'neutral']);
});

test('sixteen dukes differ in colour and in arms, with or without a human', () => {
  for (const first of ['human', 'classic']) {
    const dukes = seating([first, ...Array(15).fill('classic')]);
    const distinct = (read) => new Set(dukes.dukes.map((_, owner) => read(owner))).size;
    assert.equal(
      distinct((owner) => dukeColor(dukes, owner).split('#')[1]),
      16,
    );
    assert.equal(
      distinct((owner) => charge(dukes, owner)),
      16,
    );
  }
});

test('eight people see each other in the same colours and arms, and a theme’s player colour is each one’s own', () => {
  const seats = [...Array(8).keys()];
  const screens = seats.map((seat) => ({ ...seating(Array(8).fill('human')), seat }));
  const looks = (screen) => seats.map((id) => dukeColor(screen, id).split('#')[1] + charge(screen, id));
  for (const screen of screens) {
    const names = seats.map((owner) => dukeColor(screen, owner).match(/--dukes-(.*)-color/)[1]);
    assert.deepEqual(looks(screen), looks(screens[0]));
    assert.deepEqual([names[screen.seat], new Set(names).size], ['player', 8]);
  }
});
