import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { progressBar } from '../../src/cli/progress.ts';
import { isMet } from '../../src/cli/report.ts';
import { useCommand } from './support.js';

// tsx would load the bots its own way, so the command is not run from its sources.
const { cwd, run } = useCommand();
const FILES = {
  'bot.js': readFileSync('demo/bot.js'),
  'idle.js': 'module.exports = () => [];',
  'compiled.cjs': 'exports.default = () => [];',
  'loud.mjs': 'export default ({ seed, seat, turn }) => { if (turn === 1) console.log(seed, seat); };',
  'throws.mjs': 'export default ({ turn }) => { if (turn > 7) throw new Error(`oops ${turn}`); };',
  'late.mjs': 'export default async () => { throw new Error("late"); };',
  'wrong.mjs':
    'export default ({ turn }) => (turn > 7 ? [{ type: turn > 8 ? "upgrade" : "dance", castle: 999 }] : []);',
  'broken.mjs': 'export default (',
  'named.mjs': 'export const bot = () => [];',
};
for (const [name, source] of Object.entries(FILES)) writeFileSync(join(cwd, name), source);

const simulate = (line) => run('simulate', ...line.split(' '));
const json = (line) => JSON.parse(simulate(`${line} --json`).stdout);

test('a win goes to the player, whichever seat it had, and the same seed gives the same report', () => {
  const { stdout, stderr, status } = simulate('idle.js bot.js --games 2');
  assert.deepEqual([status, stderr], [0, '']);
  assert.match(stdout, /Forfeits\nbot\.js +2 +2 +100\.0% +0 +\d+ +0\nidle\.js +2 +0 +0\.0% /);
  assert.equal(simulate('idle.js bot.js --games 2').stdout, stdout);
});

test('every pair meets, and a game that reaches the turn limit is unfinished', () => {
  const { players, groups } = json('idle.js compiled.cjs Classic --games 2 --turns 5');
  assert.deepEqual(
    groups.map((group) => group.players.join()),
    ['idle.js,compiled.cjs', 'idle.js,classic', 'compiled.cjs,classic'],
  );
  for (const { games, wins, unfinished, medianTurns } of players)
    assert.deepEqual([games, wins, unfinished, medianTurns], [4, 0, 4, null]);
});

test('a player gets every seat on each map, and what it logs stays out of the report', () => {
  const pair = simulate('loud.mjs classic --games 3 --turns 1 --seed s --json');
  assert.equal(pair.stderr, 's-0 0\ns-0 1\ns-1 0\ns-1 1\n');
  assert.equal(JSON.parse(pair.stdout).games, 4);
  const table = simulate('loud.mjs classic classic --table --games 3 --turns 1 --seed s');
  assert.equal(table.stderr, 's-0 0\ns-0 2\ns-0 1\n');
});

test('a lone bot meets every level', () => {
  const names = json('idle.js --games 1 --turns 1').players.map(({ name }) => name);
  assert.deepEqual([names[0], names.includes('classic'), names.includes('human')], ['idle.js', true, false]);
});

test('forfeits are counted, with the first error, and the tournament goes on', () => {
  const line = 'throws.mjs late.mjs --games 2 --turns 10';
  assert.deepEqual(
    json(line).players.map(({ forfeits }) => forfeits),
    [6, 20],
  );
  const { stdout, status } = simulate(line);
  assert.match(stdout, /throws\.mjs first forfeited on turn 8 .*Error: oops 8/);
  assert.equal(status, 0);
});

test('refused commands are counted, with the first reason', () => {
  const line = 'wrong.mjs idle.js --games 2 --turns 10';
  const [wrong, idle] = json(line).players;
  assert.deepEqual([wrong.refused, wrong.forfeits, idle.refused, idle.firstRefusal], [6, 0, 0, null]);
  assert.match(
    simulate(line).stdout,
    /Refused commands of wrong\.mjs: 6, the first on turn 8 .*: unknown-command/,
  );
});

test('a missed target fails the command, and a met one does not', () => {
  const met = simulate('bot.js idle.js --games 2 --target 100');
  const missed = simulate('idle.js bot.js --games 2 --target 1');
  assert.deepEqual([met.status, missed.status], [0, 2]);
  assert.match(met.stdout, /bot\.js wins +at least 100% +100% +met/);
  assert.match(missed.stdout, /0% +MISSED/);
  assert.deepEqual(
    [1, 2, 3, 4, NaN].map((value) => isMet({ value, min: 2, max: 3 })),
    [false, true, true, false, false],
  );
});

test('a bad flag or file is named, with no stack', () => {
  for (const [line, message] of [
    ['--games 0', /--games takes a whole number from 1 to 100000, not "0"/],
    ['--games --json', /--games needs a number/],
    ['--json=yes', /--json takes no value/],
    ['--speed 2', /no option --speed/],
    ['--preset moon', /--preset takes one of skirmish/],
    ['--mode chess', /--mode takes one of conquest/],
    ['--mode', /--mode needs a name/],
    ['human', /"human" is neither a file nor a level/],
    ['broken.mjs', /"broken\.mjs" cannot be loaded\. SyntaxError/],
    ['named.mjs', /"named\.mjs" must export a function/],
    [Array(17).fill('classic').join(' '), /At most 16/],
  ]) {
    const { status, stdout, stderr } = simulate(line);
    assert.match(stderr, message);
    assert.deepEqual([status, stdout, stderr.trim().split('\n').length], [1, '', 1], line);
  }
});

test('the help lists the shared flags and the game’s own', () => {
  assert.match(simulate('--help').stdout, /--json[^]*--mode conquest[^]*--games <number>/);
});

test('the progress bar draws on a terminal only, and wipes itself', () => {
  for (const isTTY of [true, false]) {
    const written = [];
    const bar = progressBar({ isTTY, write: (text) => written.push(text) });
    bar.show(1, 3);
    bar.clear();
    assert.deepEqual(written, isTTY ? [`\r\x1b[K[${'#'.repeat(10)}${'-'.repeat(20)}] 1/3`, '\r\x1b[K'] : []);
  }
});
