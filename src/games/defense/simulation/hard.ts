import type { Table, Target } from '../../../engine/simulation.ts';
import { rotation, rotationWithArmy } from '../npc/rotation.ts';
import { POWERS, SOLDIERS } from '../rules/kinds.ts';
import type { Trial } from '../trials.ts';
import {
  ALL_MISSIONS,
  castleLeft,
  percentWon,
  row,
  wins,
  winsOutOfAll,
  type Play,
  type Result,
} from './results.ts';

/** The naive players, who must lose most missions. */
export const ROTATIONS = [
  { name: 'tower rotation', player: rotation },
  { name: 'tower rotation with an army', player: rotationWithArmy },
];

/** What the advisor must miss when it is denied it. */
const NEEDS: { name: string; without: Trial['without'] }[] = [
  { name: 'without walls or gates', without: ['wall', 'gate'] },
  { name: 'without recruits', without: SOLDIERS },
  { name: 'without powers', without: POWERS },
];

/** Points of the share of missions won that each need must be worth. */
const CLEAR_LOSS = 15;

export const HARD_BATTLES = ALL_MISSIONS.length * (1 + NEEDS.length + ROTATIONS.length);

/** Every mission on hard, with the usual progress, by each way of playing. */
export function measureHard(seeds: string[], play: Play) {
  const playAll = (way: Partial<Trial>) =>
    seeds.flatMap((seed) =>
      ALL_MISSIONS.map((mission) => play({ seed, difficulty: 'hard', mission, ...way })),
    );
  return {
    advisor: playAll({}),
    needs: NEEDS.map(({ name, without }) => ({ name, results: playAll({ without }) })),
    rotations: ROTATIONS.map(({ name, player }) => ({ name, results: playAll({ player }) })),
  };
}
type Measures = ReturnType<typeof measureHard>;

export function hardTable({ advisor, needs, rotations }: Measures): Table {
  const won = (name: string, results: Result[]) => [
    ...row(name, results, winsOutOfAll),
    winsOutOfAll(results),
  ];
  return [
    ['Mission at hard', ...ALL_MISSIONS, 'All'],
    won('advisor: won', advisor),
    [...row('  castle left', advisor, castleLeft), castleLeft(advisor)],
    ...[...needs, ...rotations].map(({ name, results }) => won(`${name}: won`, results)),
  ];
}

export function hardTargets({ advisor, needs, rotations }: Measures): Target[] {
  return [
    { name: 'missions at hard won by the advisor', value: percentWon(advisor), min: 70, unit: '%' },
    ...needs.map(({ name, results }) => ({
      name: `points fewer ${name}`,
      value: percentWon(advisor) - percentWon(results),
      min: CLEAR_LOSS,
    })),
    ...rotations.map(({ name, results }) => ({
      name: `wins at hard by the ${name}`,
      value: wins(results),
      max: Math.floor(results.length / 3),
    })),
  ];
}
