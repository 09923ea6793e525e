import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { MatchRules } from '../../protocol/hosting.ts';
import type { ServerMessages } from '../../protocol/messages.ts';
import { logError } from '../log.ts';
import type { Storage } from '../storage/index.ts';
import { withTimeout } from '../timeout.ts';
import { LIMITS } from './limits.ts';
import type { MatchClock } from './match-clock.ts';
import type { Participant } from './participant.ts';

export type Result = ServerMessages['result'];
const NO_RESULT: Result = { rating: null, change: null, score: null };
const RETRY_MS = 250;

function indexOfGreater([first, second]: readonly number[]): 0 | 1 | null {
  if (first === second) return null;
  return first > second ? 0 : 1;
}

/**
 * Whoever lasts longer wins. But if both have left, what the advisor did for them does not count: whoever missed
 * less of the game wins, unless the survivor was there to see the other go out.
 */
function winnerOf(clock: MatchClock, players: Participant[]): 0 | 1 | null {
  const survivor = indexOfGreater(clock.outOnTurn);
  const anyPresent = players.some(({ present }) => present);
  const decidedByPlay =
    survivor === null ? clock.over && anyPresent : anyPresent || clock.sawFirstDefeat(survivor);
  return decidedByPlay ? survivor : indexOfGreater(players.map(({ attendance }) => attendance));
}

/** A write that timed out may still have happened, so this is only for writes that are safe to repeat. */
async function withRetries<T>(write: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await withTimeout(LIMITS.storage, write());
    } catch (error) {
      if (tries === LIMITS.storageTries) throw error;
      await sleep(tries * RETRY_MS);
    }
  }
}

/** Each player's result, by seat. It never rejects: a result that could not be stored is empty. */
export async function storeResults(
  storage: Storage,
  { ratingBoard, teamScore }: MatchRules,
  clock: MatchClock,
  players: Participant[],
): Promise<Result[]> {
  const guests = players.map(({ guest }) => guest);
  const [first, second] = guests;
  try {
    if (ratingBoard && guests.length === 2 && first && second && first !== second) {
      const match = { id: randomUUID(), board: ratingBoard.name, winner: winnerOf(clock, players) };
      const ratings = await withRetries(() => storage.ratings.settle({ ...match, guests: [first, second] }));
      return ratings.map(({ rating, change }) => ({ rating, change, score: null }));
    }
    const score = teamScore?.of(clock.state);
    if (teamScore && score) {
      for (const guest of new Set(guests))
        if (guest) await withRetries(() => storage.scores.record(teamScore.board.name, guest, score));
      return guests.map((guest) => ({ ...NO_RESULT, score: guest ? score : null }));
    }
  } catch (error) {
    logError('A result could not be stored', error);
  }
  return players.map(() => NO_RESULT);
}
