import { test } from 'node:test';
import { LANGUAGES } from '../../src/runtime/language.ts';
import { joinMistypedRoom, makeRoomAndInvite, screenChecker } from './online-stories.js';
import { useOnline } from './online-support.js';

const online = useOnline();
const inEveryLanguage = screenChecker(LANGUAGES.toReversed());

test('a room is made by keyboard and a friend comes by its link, in the smallest box in every language', (t) =>
  makeRoomAndInvite(t, online, inEveryLanguage));

test('an empty room and the leaderboards fit the smallest box in every language', (t) =>
  joinMistypedRoom(t, online, inEveryLanguage));
