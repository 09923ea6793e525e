import { MISSIONS } from '../content/missions.ts';
import { TURN_MS } from '../rules/kinds.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import type { Trial } from '../trials.ts';

export const ALL_MISSIONS = MISSIONS.map((_, index) => index + 1);

export const summarize = ({ mission, outcome, turn, wave, castle, quest }: DefenseSnapshot) => ({
  mission,
  won: outcome === 'won',
  wave,
  minutes: (turn * TURN_MS) / 60_000,
  castle: (100 * castle.hp) / castle.maxHp,
  quest: quest?.state === 'met',
});
export type Result = ReturnType<typeof summarize>;
export type Play = (trial: Trial) => Result;

export const mean = (results: Result[], figure: 'minutes' | 'castle' | 'wave') =>
  results.reduce((sum, result) => sum + result[figure], 0) / results.length;
export const wins = (results: Result[]) => results.filter(({ won }) => won).length;
export const percentWon = (results: Result[]) => (100 * wins(results)) / results.length;
export const winsOutOfAll = (results: Result[]) => `${wins(results)}/${results.length}`;
export const castleLeft = (results: Result[]) => `${Math.round(mean(results, 'castle'))}%`;

/** A row of a table that has a column for each mission. */
export const row = (name: string, results: Result[], show: (results: Result[]) => string | number) => [
  name,
  ...ALL_MISSIONS.map((number) => {
    const own = results.filter(({ mission }) => mission === number);
    return own.length ? show(own) : '';
  }),
];
