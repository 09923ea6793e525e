import { test } from 'node:test';
import { LANGUAGES } from '../../src/runtime/language.ts';
import { joinMistypedRoom, makeRoomAndInvite, screenChecker } from './online-stories.js';
import { useOnline } from './online-support.js';

const online = useOnline();
const inEveryLanguage = screenChecker(LANGUAGES.toReversed());

test('the online menu, the lobby and the room’s menu fit the smallest box in every language', (t) =>
  makeRoomAndInvite(t, online, inEveryLanguage));

test('an empty room and the leaderboards fit the smallest box in every language', (t) =>
  joinMistypedRoom(t, online, inEveryLanguage));
