import type { MatchRules } from '../../protocol/hosting.ts';
import type { ServerMessages } from '../../protocol/messages.ts';
import type { Storage } from '../storage/index.ts';
import type { Outcome } from './checkpoint.ts';
import type { MatchClock } from './match-clock.ts';
import type { Participant } from './participant.ts';

export type Result = ServerMessages['result'];
export const NO_RESULT: Result = { rating: null, change: null, score: null };

function indexOfGreater([first, second]: readonly number[]): 0 | 1 | null {
  if (first === second) return null;
  return first > second ? 0 : 1;
}

/** The two guests between whom a match is rated, or null if it is not. */
export function ratedGuests({ ratingBoard }: MatchRules, players: Participant[]): [string, string] | null {
  const [first, second] = players.map(({ guest }) => guest);
  return ratingBoard && players.length === 2 && first && second && first !== second ? [first, second] : null;
}

/** What the advisor does to two players who have both left decides nothing. */
export const isDecidedByPlay = (clock: MatchClock, players: Participant[]): boolean =>
  players.some(({ present }) => present) && (clock.over || clock.outOnTurn.some(Number.isFinite));

/** Whoever lasts longer wins, or else whoever missed less of the game. */
export function outcomeOf({ teamScore }: MatchRules, clock: MatchClock, players: Participant[]): Outcome {
  const merits = isDecidedByPlay(clock, players)
    ? clock.outOnTurn
    : players.map(({ attendance }) => attendance);
  return { winner: indexOfGreater(merits), score: teamScore?.of(clock.state) ?? null };
}

/** Each player's result, by seat. Storing the outcome of one match again changes nothing. */
export async function storeResults(
  storage: Storage,
  rules: MatchRules,
  players: Participant[],
  { id, winner, score }: Outcome & { id: string },
): Promise<Result[]> {
  const { ratingBoard, teamScore } = rules;
  const rivals = ratedGuests(rules, players);
  if (ratingBoard && rivals) {
    const ratings = await storage.ratings.settle({ id, board: ratingBoard.name, winner, guests: rivals });
    return ratings.map((rated) => ({ ...NO_RESULT, ...rated }));
  }
  const guests = players.map(({ guest }) => guest);
  if (!teamScore || !score) return guests.map(() => NO_RESULT);
  const results: Result[] = [];
  for (const guest of guests) {
    const recorded = guest && (await storage.scores.record(teamScore.board.name, guest, score));
    results.push({ ...NO_RESULT, score: recorded ? score : null });
  }
  return results;
}
