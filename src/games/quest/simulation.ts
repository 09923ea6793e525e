import { seedRun } from '../../engine/seed-run.ts';
import type { Simulation, Table, Target } from '../../engine/simulation.ts';
import { createAdvisor, createRater } from './rules/advisor.ts';
import { ACTION_IDS, DIFFICULTY_IDS } from './rules/codes.ts';
import { createState } from './rules/create.ts';
import { MONSTERS } from './rules/enemies.ts';
import { isOver } from './rules/fight.ts';
import { HERO_KINDS } from './rules/heroes.ts';
import { tabulate } from './rules/numbers.ts';
import { applyCommand } from './rules/orders.ts';
import { WIN } from './rules/tactics.ts';
import type { Difficulty, HeroKind, QuestEvent, QuestState } from './rules/types.ts';
import { careful, careless, inAnyOrder, repeater, type Player } from './simulated-players.ts';

const RUN = seedRun('Quest', 'seeds for each hero', 500, 100_000);

/** The least gain in the chance of winning a fight that makes an action the safest, and not just the quickest. */
const SAFER = WIN / 1000;

function play(
  state: QuestState,
  player: Player,
  onEvent: (event: QuestEvent) => void = () => {},
): QuestState {
  while (!isOver(state)) {
    const answer = applyCommand(state, onEvent, player(state));
    if (typeof answer === 'string')
      throw new Error(`A command was refused on seed "${state.seed}": ${answer}.`);
  }
  return state;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const won = ({ duel }: QuestState) => duel.hp > 0;
const diedOnRoad = ({ enemy }: QuestState) => enemy !== 'dragon';
const percentOf = <T>(all: T[], test: (one: T) => boolean) =>
  (100 * all.filter(test).length) / (all.length || 1);

function measure(hero: HeroKind, difficulty: Difficulty, seeds: string[], reportProgress: () => void) {
  const rate = createRater();
  const advise = createAdvisor(rate);
  const chosen = tabulate(ACTION_IDS, () => 0);
  const safest = tabulate(ACTION_IDS, () => 0);
  const fightLengths: number[] = [];
  const countingAdvisor: Player = (state) => {
    const command = advise(state);
    if (command.type !== 'act') return command;
    const [best, second = best] = rate(state);
    chosen[command.action]++;
    if (best.worth - second.worth >= SAFER) safest[command.action]++;
    return command;
  };
  const onEvent = (event: QuestEvent) => {
    if (event.type === 'round' && event.round.result && event.round.enemy !== 'dragon')
      fightLengths.push(event.round.number);
  };
  const start = (seed: string) => createState({ seed, difficulty, hero });
  const ends = seeds.map((seed) => {
    reportProgress();
    return play(start(seed), countingAdvisor, onEvent);
  });
  const outcomes = (quests: QuestState[]) => ({
    winRate: percentOf(quests, won),
    roadDeaths: percentOf(quests, diedOnRoad),
  });
  const outcomesOf = (player: Player) => outcomes(seeds.map((seed) => play(start(seed), player)));
  const allRounds = sum(Object.values(chosen));
  return {
    hero,
    difficulty,
    ...outcomes(ends),
    fights: fightLengths.length / seeds.length,
    rounds: sum(fightLengths) / fightLengths.length,
    withinRounds: percentOf(fightLengths, (rounds) => rounds >= 3 && rounds <= 7),
    chosen,
    /** In percent of rounds. */
    best: tabulate(ACTION_IDS, (action) => (100 * chosen[action]) / allRounds),
    safest: tabulate(ACTION_IDS, (action) => (100 * safest[action]) / allRounds),
    others: {
      anyOrder: outcomesOf(inAnyOrder(advise)),
      careful: outcomesOf(careful(advise)),
      careless: outcomesOf(inAnyOrder(careless)),
    },
    repeatedWins: tabulate(
      ACTION_IDS,
      (action) =>
        seeds.filter((seed) => won(play({ ...start(seed), keys: [...MONSTERS] }, repeater(action)))).length,
    ),
  };
}

type Measures = ReturnType<typeof measure>;

function targetsOf({
  hero,
  winRate,
  roadDeaths,
  rounds,
  withinRounds,
  best,
  safest,
  others,
  repeatedWins,
}: Measures) {
  const targets: Target[] = [
    { name: 'advisor wins', value: winRate, min: 60, max: 95, unit: '%' },
    { name: 'advisor dies on the road', value: roadDeaths, min: 2, max: 15, unit: '%' },
    { name: 'careless player dies on the road', value: others.careless.roadDeaths, min: 50, unit: '%' },
    { name: 'Dragons slain by one repeated action', value: Math.max(...Object.values(repeatedWins)), max: 0 },
    {
      name: 'rounds in which the rarest action is best',
      value: Math.min(...Object.values(best)),
      min: 5,
      unit: '%',
    },
    { name: 'rounds in which Defend alone is safest', value: safest.defend, min: 5, unit: '%' },
    { name: 'rounds in which Heal alone is safest', value: safest.heal, min: 5, unit: '%' },
    { name: 'mean rounds of an ordinary fight', value: rounds, min: 3, max: 7 },
    { name: 'ordinary fights of 3 to 7 rounds', value: withinRounds, min: 90, unit: '%' },
  ];
  return targets.map((target) => ({ ...target, name: `${hero}: ${target.name}` }));
}

const asPercent = (value: number) => `${value.toFixed(1)}%`;

function tablesOf(heroes: Measures[]): Table[] {
  const advised: Table = [
    ['Hero', 'Win rate', 'Road deaths', 'Fights', 'Rounds', ...ACTION_IDS],
    ...heroes.map(({ hero, winRate, roadDeaths, fights, rounds, best }) => [
      hero,
      ...[winRate, roadDeaths].map(asPercent),
      fights.toFixed(1),
      rounds.toFixed(1),
      ...Object.values(best).map(asPercent),
    ]),
  ];
  const unadvised: Table = [
    ['Wins / road deaths', 'Any order', 'Careful', 'Careless'],
    ...heroes.map(({ hero, others }) => [
      hero,
      ...Object.values(others).map(
        ({ winRate, roadDeaths }) => `${asPercent(winRate)} / ${asPercent(roadDeaths)}`,
      ),
    ]),
  ];
  return [advised, unadvised];
}

export const questSimulation: Simulation = {
  summary: 'the balance of a quest\n  The advisor plays each hero on the same seeds.',
  flags: {
    ...RUN.flags,
    difficulty: {
      takes: 'name',
      effect: `${DIFFICULTY_IDS.join(', ')}; by default normal, which has the targets`,
    },
  },
  async run(request) {
    const { games, seed, seeds } = RUN.read(request);
    const difficulty = request.flags.keyword('difficulty', DIFFICULTY_IDS) ?? 'normal';
    let done = 0;
    const reportProgress = () => request.progress(done++, games * HERO_KINDS.length);
    const heroes = HERO_KINDS.map((hero) => measure(hero, difficulty, seeds, reportProgress));
    return {
      data: { games, seed, heroes },
      sections: [`${games} quests for each hero at ${difficulty}, seed "${seed}".`, ...tablesOf(heroes)],
      targets: difficulty === 'normal' ? heroes.flatMap(targetsOf) : [],
    };
  },
};
