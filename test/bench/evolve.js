// Evolves a league bot's settings against the master, or the master's weights against the league, and prints them.
// node --import tsx test/bench/evolve.js [--rules original] [--effort 1] [--seed evolve] master | bot…
import { parseArgs } from 'node:util';
import { createRandom } from '../../src/engine/random.ts';
import { weightsFor } from '../../src/games/conquest/npc/master/weights.ts';
import { RULE_SETS } from '../../src/games/conquest/rules/numbers.ts';
import firstHard from './league/first-hard.js';
import { HELD_OUT, SPARRING } from './league/index.js';
import { sum } from './league/kit.js';
import { botPlayer, masterWith, trialGame } from './trial-game.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rules: { type: 'string', default: 'original' },
    effort: { type: 'string', default: '1' },
    seed: { type: 'string', default: 'evolve' },
  },
});
const { rules } = values;
const effort = Number(values.effort);
const random = createRandom(values.seed);
const weights = weightsFor(RULE_SETS[rules]);

const chance = () => random.int(0, 1e6) / 1e6;
const bell = () => sum([1, 2, 3], () => 2 * chance() - 1);
const mapValues = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value, key)]));
const rounded = (table) => mapValues(table, (value) => Number(value.toPrecision(3)));

/** All candidates play the same games, so that luck favours none. No seed is one that `balance.js` plays. */
const dealGames = (count) =>
  Array.from({ length: count }, () => ({
    rules,
    seed: `evolve-${random.int(0, 1e9)}`,
    preset: random.pick(['skirmish', 'realm']),
    seat: random.int(0, 1),
  }));

/** Races mutants of a bot's settings: the best third goes on to twice as many games. */
function evolveBot(bot) {
  const parent = bot.settings[rules];
  const mutate = () =>
    rounded(
      mapValues(bot.ranges, ([min, max], key) =>
        chance() < 0.4 ? min + (max - min) * chance() : parent[key],
      ),
    );
  let field = [parent, ...Array.from({ length: 17 * effort }, mutate)].map((settings) => ({
    settings,
    scores: [],
  }));
  for (let count = 4; field.length > 1; count *= 2) {
    const games = dealGames(count);
    for (const { settings, scores } of field) {
      scores.push(
        ...games.map((game) => trialGame(masterWith(weights), botPlayer(bot.with(settings)), game)),
      );
    }
    field.sort((a, b) => sum(a.scores, Number) - sum(b.scores, Number));
    field = field.slice(0, Math.ceil(field.length / 3));
  }
  const [{ settings, scores }] = field;
  return { settings, masterWins: `${scores.filter((score) => score > 0.5).length} of ${scores.length}` };
}

/** Moves every weight towards those of the better half of each generation. The master's present self plays too. */
function evolveMaster() {
  const rivals = [...[...Object.values(SPARRING), firstHard].map(botPlayer), masterWith(weights)];
  let mean = weights;
  for (let generation = 0; generation < 30 * effort; generation++) {
    const games = dealGames(20).map((game) => [random.pick(rivals), game]);
    const parent = mean;
    const best = Array.from({ length: 6 }, () => mapValues(parent, () => Math.exp(0.3 * bell())))
      .flatMap((step) => [step, mapValues(step, (factor) => 1 / factor)])
      .map((step) => {
        const player = masterWith(mapValues(parent, (value, key) => value * step[key]));
        return { step, score: sum(games, ([rival, game]) => trialGame(player, rival, game)) };
      })
      .sort((a, b) => b.score - a.score)
      .slice(0, 4);
    mean = mapValues(
      parent,
      (value, key) => value * Math.exp(sum(best, ({ step }) => Math.log(step[key])) / best.length),
    );
  }
  return rounded(mean);
}

for (const name of positionals) {
  const result = name === 'master' ? evolveMaster() : evolveBot({ ...SPARRING, ...HELD_OUT }[name]);
  console.log(rules, name, JSON.stringify(result));
}
