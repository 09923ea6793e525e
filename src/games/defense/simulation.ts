import { seedRun } from '../../engine/seed-run.ts';
import type { Simulation, Table, Target } from '../../engine/simulation.ts';
import { MISSIONS } from './content/missions.ts';
import { BUILDINGS, DIFFICULTIES, SOLDIERS, TOWERS, TURN_MS, WORKS } from './rules/kinds.ts';
import type { DefenseSnapshot } from './rules/view.ts';
import { playCampaign, playMission, type Trial } from './trials.ts';

const RUN = seedRun('Defense', 'seeds', 1, 1000);

const ALL_MISSIONS = MISSIONS.map((_, index) => index + 1);
const LAST_THREE = ALL_MISSIONS.slice(-3);

/** Ways of playing that must lose. The advisor spends what it saves on the kinds that it may still buy. */
const HANDICAPS: { name: string; missions: number[]; without: Trial['without'] }[] = [
  { name: 'building nothing', missions: ALL_MISSIONS.slice(1), without: BUILDINGS },
  { name: 'no farms or mines', missions: LAST_THREE, without: WORKS },
  ...TOWERS.flatMap((kind) => {
    const without = TOWERS.filter((other) => other !== kind);
    // The advisor makes up for missing towers with recruits, and some kinds do better with that money.
    return [
      { name: `${kind} alone`, missions: LAST_THREE, without },
      { name: `${kind} alone, no recruits`, missions: LAST_THREE, without: [...without, ...SOLDIERS] },
    ];
  }),
];

const summarize = ({ mission, outcome, turn, wave, castle, quest }: DefenseSnapshot) => ({
  mission,
  won: outcome === 'won',
  wave,
  minutes: (turn * TURN_MS) / 60_000,
  castle: (100 * castle.hp) / castle.maxHp,
  quest: quest?.state === 'met',
});
type Result = ReturnType<typeof summarize>;

const mean = (results: Result[], figure: 'minutes' | 'castle' | 'wave') =>
  results.reduce((sum, result) => sum + result[figure], 0) / results.length;
const wins = (results: Result[]) => results.filter(({ won }) => won).length;
const winsOutOfAll = (results: Result[]) => `${wins(results)}/${results.length}`;

/** A row of a table that has a column for each mission. */
const row = (name: string, results: Result[], show: (results: Result[]) => string | number) => [
  name,
  ...ALL_MISSIONS.map((number) => {
    const own = results.filter(({ mission }) => mission === number);
    return own.length ? show(own) : '';
  }),
];

function measure(seeds: string[], progress: (done: number, total: number) => void) {
  const handicapped = HANDICAPS.flatMap(({ missions }) => missions).length;
  // The campaign, each mission at each difficulty, the handicaps, and one endless game.
  const battlesPerSeed = ALL_MISSIONS.length * (1 + DIFFICULTIES.length) + handicapped + 1;
  let done = 0;
  const countBattle = () => progress(++done, seeds.length * battlesPerSeed);
  const play = (trial: Trial) => {
    countBattle();
    return summarize(playMission(trial));
  };
  const campaigns = seeds.map((seed) => playCampaign(seed, 'normal', countBattle));
  return {
    campaign: campaigns.flat().map(({ end }) => summarize(end)),
    alone: DIFFICULTIES.map((difficulty) => ({
      difficulty,
      results: seeds.flatMap((seed) => ALL_MISSIONS.map((mission) => play({ seed, difficulty, mission }))),
    })),
    // Each starts with the progress that the advisor had, without a handicap, on reaching that mission.
    handicaps: HANDICAPS.map(({ name, missions, without }) => ({
      name,
      results: seeds.flatMap((seed, index) =>
        missions.map((mission) => {
          const progress = campaigns[index][mission - 1]?.progress;
          return play({ seed, difficulty: 'normal', mission, progress, without });
        }),
      ),
    })),
    endless: seeds.map((seed) => play({ seed, difficulty: 'normal', mission: 'endless' })),
  };
}
type Measures = ReturnType<typeof measure>;

function tableOf({ campaign, alone, handicaps }: Measures): Table {
  const castle = (results: Result[]) => `${Math.round(mean(results, 'castle'))}%`;
  return [
    ['Mission', ...ALL_MISSIONS],
    row('campaign at normal: won', campaign, winsOutOfAll),
    row('  minutes of battle', campaign, (results) => mean(results, 'minutes').toFixed(1)),
    row('  castle left', campaign, castle),
    row('  side quests met', campaign, (results) => results.filter(({ quest }) => quest).length),
    ...alone.flatMap(({ difficulty, results }) => [
      row(`usual progress at ${difficulty}: won`, results, winsOutOfAll),
      row('  castle left', results, castle),
    ]),
    ...handicaps.flatMap(({ name, results }) => [
      row(`${name}: won`, results, winsOutOfAll),
      row('  wave reached', results, (own) => mean(own, 'wave').toFixed(1)),
    ]),
  ];
}

function targetsOf({ campaign, alone, handicaps }: Measures, games: number): Target[] {
  const minutes = campaign.filter(({ won }) => won).map((result) => result.minutes);
  const finished = wins(campaign.filter(({ mission }) => mission === ALL_MISSIONS.length));
  const usual = alone.flatMap(({ difficulty, results }) => (difficulty === 'normal' ? results : []));
  return [
    { name: 'campaigns that the advisor finishes', value: (100 * finished) / games, min: 100, unit: '%' },
    {
      name: 'missions won with usual progress',
      value: (100 * wins(usual)) / usual.length,
      min: 100,
      unit: '%',
    },
    ...handicaps.map(({ name, results }) => ({ name: `wins with ${name}`, value: wins(results), max: 0 })),
    { name: 'minutes of the shortest mission', value: Math.min(...minutes), min: 4 },
    { name: 'minutes of the longest mission', value: Math.max(...minutes), max: 12 },
  ];
}

export const defenseSimulation: Simulation = {
  summary: 'the balance of defense\n  The advisor plays the campaign, then missions with handicaps.',
  flags: RUN.flags,
  async run(request) {
    const { games, seed, seeds } = RUN.read(request);
    const measures = measure(seeds, request.progress);
    return {
      data: { games, seed, ...measures },
      sections: [
        `Seeds: ${games}, beginning "${seed}". The advisor looks at a battle once a second.`,
        tableOf(measures),
        `Endless at normal ends in wave ${measures.endless.map(({ wave }) => wave).join(', ')}.`,
      ],
      targets: targetsOf(measures, games),
    };
  },
};
