import type { Table, Target } from '../../../engine/simulation.ts';
import { BUILDINGS, SOLDIERS, TOWERS, WORKS } from '../rules/kinds.ts';
import { playCampaign, type Trial } from '../trials.ts';
import { ROTATIONS } from './hard.ts';
import {
  ALL_MISSIONS,
  castleLeft,
  mean,
  percentWon,
  row,
  summarize,
  wins,
  winsOutOfAll,
  type Play,
} from './results.ts';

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

const GENTLER = ['easy', 'normal'] as const;

/** The campaign, each mission at each difficulty and by each rotation, the handicaps, and one endless game. */
export const NORMAL_BATTLES =
  ALL_MISSIONS.length * (1 + GENTLER.length + ROTATIONS.length) +
  HANDICAPS.flatMap(({ missions }) => missions).length +
  1;

/** All that is measured below hard. */
export function measureNormal(seeds: string[], play: Play, countBattle: () => void) {
  const playAll = (way: Pick<Trial, 'difficulty' | 'player'>) =>
    seeds.flatMap((seed) => ALL_MISSIONS.map((mission) => play({ seed, mission, ...way })));
  const campaigns = seeds.map((seed) => playCampaign(seed, 'normal', countBattle));
  return {
    campaign: campaigns.flat().map(({ end }) => summarize(end)),
    alone: GENTLER.map((difficulty) => ({ difficulty, results: playAll({ difficulty }) })),
    rotations: ROTATIONS.map(({ name, player }) => ({
      name,
      results: playAll({ difficulty: 'normal', player }),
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
type Measures = ReturnType<typeof measureNormal>;

export function normalTable({ campaign, alone, rotations, handicaps }: Measures): Table {
  return [
    ['Mission', ...ALL_MISSIONS],
    row('campaign at normal: won', campaign, winsOutOfAll),
    row('  minutes of battle', campaign, (results) => mean(results, 'minutes').toFixed(1)),
    row('  castle left', campaign, castleLeft),
    row('  side quests met', campaign, (results) => results.filter(({ quest }) => quest).length),
    ...alone.flatMap(({ difficulty, results }) => [
      row(`usual progress at ${difficulty}: won`, results, winsOutOfAll),
      row('  castle left', results, castleLeft),
    ]),
    ...rotations.map(({ name, results }) => row(`${name}: won`, results, winsOutOfAll)),
    ...handicaps.flatMap(({ name, results }) => [
      row(`${name}: won`, results, winsOutOfAll),
      row('  wave reached', results, (own) => mean(own, 'wave').toFixed(1)),
    ]),
  ];
}

export function normalTargets({ campaign, alone, handicaps }: Measures, games: number): Target[] {
  const minutes = campaign.filter(({ won }) => won).map((result) => result.minutes);
  const finished = wins(campaign.filter(({ mission }) => mission === ALL_MISSIONS.length));
  const usual = alone.flatMap(({ difficulty, results }) => (difficulty === 'normal' ? results : []));
  return [
    { name: 'campaigns that the advisor finishes', value: (100 * finished) / games, min: 100, unit: '%' },
    { name: 'missions won with usual progress', value: percentWon(usual), min: 100, unit: '%' },
    ...handicaps.map(({ name, results }) => ({ name: `wins with ${name}`, value: wins(results), max: 0 })),
    { name: 'minutes of the shortest mission', value: Math.min(...minutes), min: 4 },
    { name: 'minutes of the longest mission', value: Math.max(...minutes), max: 12 },
  ];
}
