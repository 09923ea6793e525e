import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { MatchRules } from '../../protocol/hosting.ts';
import type { ServerMessages } from '../../protocol/messages.ts';
import type { Storage } from '../storage/index.ts';
import type { Contest } from './contest.ts';
import { report, within } from './faults.ts';
import { LIMITS } from './limits.ts';
import type { Person } from './roster.ts';

type Result = ServerMessages['result'];
const NOTHING: Result = { rating: null, change: null, score: null };

const greater = ([first, second]: number[]) => (first === second ? null : first > second ? 0 : 1);

/**
 * Whoever lasts longer wins. But once both are gone, what the advisor did for them counts for nothing: unless one
 * was there to see the other fall, whoever missed less wins.
 */
function winnerOf({ lasted, over, witnesses }: Contest, players: Person[]): 0 | 1 | null {
  const survivor = greater(lasted);
  const attended = players.some(({ line }) => line);
  const decided = survivor === null ? over && attended : attended || witnesses?.includes(survivor);
  return decided
    ? survivor
    : greater(players.map(({ line, leftAt, away }) => (line ? Infinity : leftAt - away)));
}

/** Both kinds of write count once, however often they are repeated. */
async function insist<T>(write: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await within(LIMITS.storage, write());
    } catch (error) {
      if (tries === LIMITS.storageTries) throw error;
      await sleep(tries * 250);
    }
  }
}

async function store(
  storage: Storage,
  match: MatchRules,
  contest: Contest,
  players: Person[],
): Promise<Result[]> {
  const guests = players.map(({ guest }) => guest);
  const [first, second] = guests;
  if (match.ratingBoard && guests.length === 2 && first && second && first !== second) {
    const game = { id: randomUUID(), board: match.ratingBoard.name, winner: winnerOf(contest, players) };
    const ratings = await insist(() => storage.ratings.settle({ ...game, guests: [first, second] }));
    return ratings.map(({ rating, change }) => ({ rating, change, score: null }));
  }
  const score = match.teamScore?.of(contest.state);
  if (!score) return guests.map(() => NOTHING);
  for (const guest of new Set(guests))
    if (guest) await insist(() => storage.scores.record(match.teamScore!.board.name, guest, score));
  return guests.map((guest) => ({ ...NOTHING, score: guest ? score : null }));
}

/** Each player's result, by seat. It never fails, and never tells of what was not stored. */
export function storeResults(
  storage: Storage,
  match: MatchRules,
  contest: Contest,
  players: Person[],
): Promise<Result[]> {
  return store(storage, match, contest, players).catch((error) => {
    report('A result could not be stored', error);
    return players.map(() => NOTHING);
  });
}
