// Small samples of what test/bench/balance.js measures, to catch a level that has been broken.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playTournament } from '../../../../src/games/conquest/tournament.ts';
import firstHard from '../../../bench/league/first-hard.js';
import { HELD_OUT, SPARRING } from '../../../bench/league/index.js';
import { PEOPLE, playAs } from '../../../bench/people.js';

function wins(name, rival, options) {
  const player = { name };
  const [results] = playTournament(
    [player, rival],
    { seed: 'test', turns: 10_000, table: false, ...options },
    () => {},
  );
  return results.filter(({ winner }) => winner === player).length;
}

for (const rules of ['original', 'siege']) {
  test(`the master wins four games in five against the league (${rules})`, () => {
    const league = Object.entries({ firstHard, ...SPARRING, ...HELD_OUT });
    const won = league.map(([name, bot], index) =>
      wins(
        'master',
        { name, bot },
        { rules, games: 2, seed: name, preset: index % 2 ? 'realm' : 'skirmish' },
      ),
    );
    assert.ok(won.reduce((a, b) => a + b) >= 0.8 * 2 * league.length, `${won}`);
  });

  for (const [level, below] of [
    ['master', 'hard'],
    ['hard', 'normal'],
    ['normal', 'easy'],
  ]) {
    test(`${level} beats ${below} (${rules})`, () => {
      assert.ok(wins(level, { name: below }, { rules, games: 10, preset: 'skirmish' }) >= 8);
    });
  }
}

for (const [person, level, least, most] of [
  ['novice', 'easy', 0.7, 1],
  ['casual', 'normal', 0.55, 0.75],
  ['keen', 'hard', 0.3, 0.5],
  ['keen', 'master', 0, 0.05],
]) {
  test(`a ${person} player wins ${100 * least} to ${100 * most}% of default games on ${level}`, () => {
    const seeds = Array.from({ length: 60 }, (_, index) => `test-${index}`);
    const won =
      seeds.filter((seed) => playAs(PEOPLE[person], level, seed).outcome === 'won').length / seeds.length;
    assert.ok(won >= least && won <= most, `${won}`);
  });
}
