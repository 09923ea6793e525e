import { seedRun } from '../../engine/seed-run.ts';
import type { Simulation, Table, Target } from '../../engine/simulation.ts';
import { advise } from './rules/advisor.ts';
import { ENDINGS } from './rules/codes.ts';
import { createState } from './rules/create.ts';
import type { Difficulty } from './rules/numbers.ts';
import { applyCommand } from './rules/orders.ts';
import { previewPlan } from './rules/plan.ts';
import { takeSnapshot } from './rules/snapshot.ts';
import type { DukedomCommand, DukedomSnapshot, DukedomState } from './rules/types.ts';

const RUN = seedRun('Dukedom', 'seeds for each player', 500, 100_000);
const EARLY_YEARS = 5;

type Player = (snapshot: DukedomSnapshot) => DukedomCommand;

/** Only feeds and plants, takes each event's first choice that costs no grain, and yields to raiders. */
export const farmer: Player = (snapshot) => {
  const { event, war, peasants, land, numbers } = snapshot;
  if (war) return { type: 'retreat' };
  if (event)
    return { type: 'choose', choice: event.choices.find(({ effects }) => (effects.grain ?? 0) >= 0)!.id };
  return { type: 'plan', ...previewPlan(snapshot, { food: peasants * numbers.ration, plant: land }).amounts };
};

/** Plays as `player`, but at this age marches on the King and fights to the last man. */
const rebel =
  (player: Player, age: number): Player =>
  (snapshot) => {
    if (snapshot.war?.enemy === 'king') return { type: 'fight' };
    const command = player(snapshot);
    return command.type === 'plan' && snapshot.age === age
      ? { ...command, service: 0, attack: 'king' }
      : command;
  };

function play(seed: string, difficulty: Difficulty, player: Player, years = Infinity): DukedomState {
  const state = createState({ seed, difficulty });
  while (!state.ending && state.turn < years) {
    const answer = applyCommand(state, () => {}, player(takeSnapshot(state)));
    if (typeof answer === 'string') throw new Error(`A command was refused on seed "${seed}": ${answer}.`);
  }
  return state;
}

/** The most grain that buying some acres and selling as many gains in this year. */
function bestRoundTrip(snapshot: DukedomSnapshot): number {
  const gain = (acres: number) => acres * (previewPlan(snapshot, { sell: acres }).offer - snapshot.buyPrice);
  return Math.max(...[1, 10, 100].map(gain));
}

export const dukedomSimulation: Simulation = {
  summary: 'the balance of a reign\n  The advisor and simpler players rule on the same seeds.',
  flags: RUN.flags,
  async run(request) {
    const { games, seed, seeds } = RUN.read(request);
    const { startAge, lastAge } = createState({ seed, difficulty: 'normal' }).numbers;
    let gainfulYears = 0;
    const trader: Player = (snapshot) => {
      if (snapshot.phase === 'plan' && bestRoundTrip(snapshot) > 0) gainfulYears++;
      return advise(snapshot);
    };
    const reigns = seeds.map((gameSeed, index) => {
      request.progress(index, games);
      return {
        easy: play(gameSeed, 'easy', advise),
        normal: play(gameSeed, 'normal', trader),
        hard: play(gameSeed, 'hard', advise),
        farmer: play(gameSeed, 'normal', rebel(farmer, lastAge - 1)),
        early: Array.from({ length: EARLY_YEARS }, (_, year) =>
          play(gameSeed, 'normal', rebel(advise, startAge + year), year + 1),
        ),
      };
    });
    const wins = (states: DukedomState[]) => states.filter(({ ending }) => ending === 'crowned');
    const scores = (['easy', 'normal', 'hard', 'farmer'] as const).map((name) => {
      const states = reigns.map((reign) => reign[name]);
      const years = wins(states)
        .map(({ turn }) => turn)
        .sort((a, b) => a - b);
      return {
        player: name === 'farmer' ? 'farmer, normal' : `advisor, ${name}`,
        winRate: (100 * years.length) / games,
        medianYears: years[Math.floor(years.length / 2)] ?? null,
        endings: Object.fromEntries(
          ENDINGS.map((cause) => [cause, states.filter(({ ending }) => ending === cause).length]),
        ),
      };
    });
    const [easy, normal, hard, farmers] = scores;
    const survivors = reigns.filter((reign) => reign.farmer.age === lastAge).length;
    const targets: Target[] = [
      { name: 'advisor wins', value: normal.winRate, min: 40, max: 80, unit: '%' },
      { name: 'median years to win', value: normal.medianYears ?? 0, min: 15, max: 35 },
      { name: 'farmer lives to 64', value: (100 * survivors) / games, min: 51, unit: '%' },
      { name: 'farmer wins at 64', value: farmers.winRate, max: 0, unit: '%' },
      {
        name: 'wins in the first five years',
        value: wins(reigns.flatMap(({ early }) => early)).length,
        max: 0,
      },
      { name: 'years when buying and selling gains', value: gainfulYears, max: 0 },
      { name: 'points gained on easy', value: easy.winRate - normal.winRate, min: 15 },
      { name: 'points lost on hard', value: normal.winRate - hard.winRate, min: 15 },
    ];
    const table: Table = [
      ['Player', 'Win rate', 'Median years', ...ENDINGS],
      ...scores.map(({ player, winRate, medianYears, endings }) => [
        player,
        `${winRate.toFixed(1)}%`,
        medianYears ?? '-',
        ...Object.values(endings),
      ]),
    ];
    return {
      data: { games, seed, players: scores },
      sections: [`${games} reigns for each player, seed "${seed}".`, table],
      targets,
    };
  },
};
