import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MatchList } from '../../../src/online/play/match-list.ts';
import { SettingsStore } from '../../../src/runtime/settings-store.ts';

const LISTINGS = [
  { matches: [{ name: 'conquest', mode: 'conquest' }] },
  { matches: ['coop', 'duel'].map((name) => ({ name, mode: 'defense' })) },
];

function matchesFor(attributes) {
  const element = { getAttribute: (name) => ({ server: 'ws://realm.test', ...attributes })[name] ?? null };
  const settings = new SettingsStore(element, ['conquest', 'dukedom', 'defense']);
  const warnings = [];
  const matches = new MatchList({ settings, warn: (_code, message) => warnings.push(message) }, LISTINGS);
  matches.warnOfUnusableAttributes();
  return { matches, warnings };
}

const offered = (attributes) => matchesFor(attributes).matches.offered.map(({ name }) => name);

test('the matches of the games on offer are listed in the games’ order', () => {
  assert.deepEqual(offered({}), ['conquest', 'coop', 'duel']);
  assert.deepEqual(offered({ mode: 'defense' }), ['coop', 'duel']);
  assert.deepEqual(offered({ mode: 'dukedom', modes: 'conquest dukedom' }), ['conquest']);
});

test('there is no online play without a server, or with only solo games', () => {
  const playable = (attributes) => matchesFor(attributes).matches.playable;
  assert.deepEqual([{}, { server: null }, { mode: 'dukedom' }].map(playable), [true, false, false]);
});

test('`match` chooses among a game’s matches, and names the game if the site does not', () => {
  assert.equal(matchesFor({ mode: 'defense' }).matches.current.name, 'coop');
  assert.equal(matchesFor({ mode: 'defense', match: 'duel' }).matches.current.name, 'duel');
  assert.equal(matchesFor({ match: 'duel' }).matches.impliedMode, 'defense');
  assert.equal(matchesFor({ mode: 'conquest', match: 'duel' }).matches.impliedMode, undefined);
  assert.equal(matchesFor({}).matches.impliedMode, undefined);
});

test('a `match` or a `room` that no game on offer can use is warned of', () => {
  assert.deepEqual(matchesFor({ room: 'ford', match: 'duel' }).warnings, []);
  assert.deepEqual(matchesFor({ mode: 'dukedom', room: 'ford', match: 'duel' }).warnings, [
    'match="duel" is ignored: it needs mode="defense", not "dukedom".',
    'room="ford" is ignored: mode="dukedom" is played solo.',
  ]);
});
