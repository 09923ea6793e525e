import { POWERS, tabulate } from '../rules/kinds.ts';
import type { Numbers, Onslaught } from '../rules/statistics.ts';
import { NUMBERS } from './numbers.ts';

/** From this mission on the waves are strong enough as they are, and hard adds only the onslaught. */
const FIRST_MOUNTAIN_MISSION = 7;

export const ONSLAUGHT: Onslaught = { charge: 60, ward: 12, stops: 65 };

/** A mission's numbers on hard. Endless does without them, so that its scores stay comparable. */
export function onslaughtNumbers(mission: number): Numbers {
  const { powers, difficulties } = NUMBERS;
  return {
    ...NUMBERS,
    powers: tabulate(POWERS, (power) => ({ ...powers[power], period: powers[power].period / 2 })),
    difficulties:
      mission < FIRST_MOUNTAIN_MISSION ? difficulties : { ...difficulties, hard: difficulties.normal },
    onslaught: ONSLAUGHT,
  };
}
