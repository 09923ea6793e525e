import { seedRun } from '../../engine/seed-run.ts';
import type { Simulation, Table, Target } from '../../engine/simulation.ts';
import { createAdvisor } from './rules/advisor.ts';
import { ACTION_IDS, DIFFICULTY_IDS } from './rules/codes.ts';
import { createState } from './rules/create.ts';
import { MONSTERS } from './rules/enemies.ts';
import { isOver } from './rules/fight.ts';
import { HERO_KINDS } from './rules/heroes.ts';
import { tabulate } from './rules/numbers.ts';
import { applyCommand } from './rules/orders.ts';
import type { Action, Difficulty, HeroKind, QuestCommand, QuestEvent, QuestState } from './rules/types.ts';

const RUN = seedRun('Quest', 'seeds for each hero', 500, 100_000);

type Player = (state: QuestState) => QuestCommand;

function play(state: QuestState, player: Player, onEvent: (event: QuestEvent) => void = () => {}): boolean {
  while (!isOver(state)) {
    const answer = applyCommand(state, onEvent, player(state));
    if (typeof answer === 'string')
      throw new Error(`A command was refused on seed "${state.seed}": ${answer}.`);
  }
  return state.duel.hp > 0;
}

/** Goes to the Castle and repeats one action. Out of mana it is not stuck, but fights on with light attacks. */
const repeater =
  (action: Action): Player =>
  ({ phase, duel, numbers }) =>
    phase === 'combat'
      ? { type: 'act', action: numbers.costs[action] <= duel.mana ? action : 'light' }
      : { type: 'castle' };

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

function measure(hero: HeroKind, difficulty: Difficulty, seeds: string[], reportProgress: () => void) {
  const advise = createAdvisor();
  const chosen = tabulate(ACTION_IDS, () => 0);
  const fightLengths: number[] = [];
  const onEvent = (event: QuestEvent) => {
    if (event.type !== 'round') return;
    const { action, result, enemy, number } = event.round;
    chosen[action]++;
    if (result && enemy !== 'dragon') fightLengths.push(number);
  };
  const start = (seed: string) => createState({ seed, difficulty, hero });
  const wins = seeds.filter((seed) => {
    reportProgress();
    return play(start(seed), advise, onEvent);
  }).length;
  return {
    hero,
    difficulty,
    winRate: (100 * wins) / seeds.length,
    fights: fightLengths.length / seeds.length,
    rounds: mean(fightLengths),
    withinRounds: 100 * mean(fightLengths.map((rounds) => (rounds >= 3 && rounds <= 7 ? 1 : 0))),
    chosen,
    repeatedWins: tabulate(
      ACTION_IDS,
      (action) =>
        seeds.filter((seed) => play({ ...start(seed), keys: [...MONSTERS] }, repeater(action))).length,
    ),
  };
}

function targetsOf({
  hero,
  winRate,
  rounds,
  withinRounds,
  chosen,
  repeatedWins,
}: ReturnType<typeof measure>) {
  const targets: Target[] = [
    { name: 'advisor wins', value: winRate, min: 60, max: 95, unit: '%' },
    { name: 'Dragons slain by one repeated action', value: Math.max(...Object.values(repeatedWins)), max: 0 },
    { name: 'actions that are best somewhere', value: Object.values(chosen).filter(Boolean).length, min: 5 },
    { name: 'mean rounds of an ordinary fight', value: rounds, min: 3, max: 7 },
    { name: 'ordinary fights of 3 to 7 rounds', value: withinRounds, min: 90, unit: '%' },
  ];
  return targets.map((target) => ({ ...target, name: `${hero}: ${target.name}` }));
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
    const table: Table = [
      ['Hero', 'Win rate', 'Fights', 'Rounds', ...ACTION_IDS],
      ...heroes.map(({ hero, winRate, fights, rounds, chosen }) => [
        hero,
        `${winRate.toFixed(1)}%`,
        fights.toFixed(1),
        rounds.toFixed(1),
        ...Object.values(chosen),
      ]),
    ];
    return {
      data: { games, seed, heroes },
      sections: [`${games} quests for each hero at ${difficulty}, seed "${seed}".`, table],
      targets: difficulty === 'normal' ? heroes.flatMap(targetsOf) : [],
    };
  },
};
