// Plays the games behind docs/opponents.md, by the same code as `simulate`.
// node --import tsx test/bench/balance.js [--games 100] [--seed balance] [--rules siege] [--only bot] [section…]
import { parseArgs } from 'node:util';
import demo from '../../demo/bot.js';
import { createGame } from '../../src/engine.ts';
import { ADVISOR } from '../../src/games/conquest/npc/traits.ts';
import { CHARACTERS, TROOPS } from '../../src/games/conquest/rules/types.ts';
import { playTournament } from '../../src/games/conquest/tournament.ts';
import firstHard from './league/first-hard.js';
import { HELD_OUT, SPARRING } from './league/index.js';
import { plannerBot } from './league/planner-bot.js';
import { PEOPLE, playAs } from './people.js';

const LAST_TURN = 10_000;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '100' },
    seed: { type: 'string', default: 'balance' },
    rules: { type: 'string', multiple: true, default: ['original', 'siege'] },
    only: { type: 'string', multiple: true },
  },
});
const games = Number(values.games);
const seeds = Array.from({ length: games }, (_, index) => `${values.seed}-${index}`);
const share = (list, test) => `${Math.round((100 * list.filter(test).length) / list.length)}%`;
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

/** The first player's wins under each rule set, on Skirmish and on Realm. An unfinished game is not a win. */
function duel(player, rival, ruleSets = values.rules) {
  const cells = ruleSets.flatMap((rules) =>
    ['skirmish', 'realm'].map((preset) => {
      const options = { games, seed: values.seed, preset, rules, turns: LAST_TURN, table: false };
      const [results] = playTournament([player, rival], options, () => {});
      return share(results, ({ winner }) => winner === player);
    }),
  );
  row(`${player.name} against ${rival.name}`, ...cells);
}

const level = (name) => ({ name });
const advisor = (traits) => ({ name: 'the advisor', bot: plannerBot({ ...ADVISOR, ...traits }) });

const sections = {
  league() {
    for (const [name, bot] of Object.entries({ firstHard, ...SPARRING, ...HELD_OUT, demo })) {
      if (values.only?.includes(name) ?? true) duel(level('master'), { name, bot });
    }
  },
  levels() {
    duel(level('master'), level('hard'));
    duel(level('hard'), level('normal'));
    duel(level('normal'), level('easy'));
    duel(advisor(), { name: 'firstHard', bot: firstHard });
  },
  people() {
    for (const [name, person] of Object.entries(PEOPLE)) {
      const against = (rivals) => share(seeds, (seed) => playAs(person, rivals, seed).outcome === 'won');
      row(name, ...['easy', 'normal', 'hard', 'master'].map(against));
    }
  },
  siege() {
    for (const troop of TROOPS)
      duel(advisor(), { ...advisor({ troops: [troop] }), name: `${troop} only` }, ['siege']);
    duel(advisor(), { ...advisor({ patience: 0 }), name: 'no levels' }, ['siege']);
  },
  four() {
    for (const rules of values.rules) {
      for (const name of ['easy', 'normal', 'hard', 'master']) {
        const ends = seeds.map((seed) => {
          const game = createGame('conquest', { seed, rules, dukes: Array(4).fill(name) });
          game.step(LAST_TURN);
          return game.snapshot();
        });
        const won = (character) => share(ends, ({ dukes, winner }) => dukes[winner]?.character === character);
        const characters = CHARACTERS.map((character) => `${character} ${won(character)}`);
        const ended = share(ends, ({ winner }) => winner !== null);
        row(
          `four ${name}, ${rules}`,
          `${ended} end`,
          `median ${median(ends.map(({ turn }) => turn))}`,
          ...characters,
        );
      }
    }
  },
};
for (const name of positionals.length ? positionals : Object.keys(sections)) sections[name]();
