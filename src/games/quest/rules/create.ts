import { createRandom } from '../../../engine/random.ts';
import { PLACES } from './codes.ts';
import { freshDuel } from './combat.ts';
import { ENEMY_KINDS, MONSTERS } from './enemies.ts';
import { numbersFor, tabulate } from './numbers.ts';
import type { QuestSetup, QuestState } from './types.ts';

export function createState({
  seed,
  difficulty,
  hero,
  numbers = numbersFor(difficulty),
}: QuestSetup): QuestState {
  const random = createRandom(seed);
  const match = { numbers, hero: hero ?? 'knight', enemy: random.pick(MONSTERS) };
  return {
    seed,
    turn: 0,
    difficulty,
    ...match,
    phase: hero ? 'exploring' : 'choosing',
    location: random.pick(PLACES),
    duel: freshDuel(match),
    keys: [],
    lastRound: null,
    record: [],
    totals: { rounds: 0, dealt: 0, taken: 0, wins: tabulate(ENEMY_KINDS, () => 0) },
    random: random.state(),
  };
}
