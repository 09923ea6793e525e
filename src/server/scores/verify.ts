import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { createGame, type Mode } from '../../engine.ts';
import type { Game } from '../../engine/contract.ts';
import { demandShape } from '../../engine/damage.ts';
import { DukesError } from '../../engine/error.ts';
import { readDocument } from '../../engine/read.ts';
import { commandLog, count } from '../../engine/replay.ts';
import type { Save } from '../../engine/save.ts';
import { isSameEdition, type RankedGame } from '../../protocol/leaderboard.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { RANKED_GAMES, RULES_VERSIONS } from '../catalog.ts';
import type { Limits } from '../api-limits.ts';
import type { GameSample } from '../storage/scores.ts';
import { hash } from '../storage/secrets.ts';
import { dayOf } from '../storage/standings.ts';
import { fingerprintsOf } from './fingerprints.ts';
import { seedOwner } from './seeds.ts';

const DAY_MS = 86_400_000;

export interface Submission {
  board: string;
  replay: string;
  guestId: string;
  sentAt: number;
}

export interface VerifiedScore {
  score: number;
  day?: string;
  /** The same for every copy of one game, whatever its whitespace and its player's name. */
  replayHash: string;
  /** There is none for a game on the guest's own seed, where nobody else can rank. */
  sample?: GameSample;
}

const replaySchema = v.object({
  rulesVersion: count,
  start: v.looseObject({ seed: v.pipe(v.string(), v.maxLength(1000)) }),
  commands: commandLog,
  end: v.object({ turn: count, over: v.boolean() }),
});
type Replay = v.InferOutput<typeof replaySchema>;

const notRanked = ({ description }: RankedGame) =>
  new Refusal('not-ranked', `This board ranks only ${description}.`);
const otherEdition = () =>
  new Refusal('update-needed', 'This game was played against the opponents of another release.');
const differs = (how: string) => new Refusal('replay-differs', `Played again, this game differs: ${how}.`);
const recordOf = (game: Game) => (JSON.parse(game.serialize()) as Save).replay;

function parseReplay(text: string, ranked: RankedGame): Replay {
  try {
    const { kind, mode, content } = readDocument(text);
    if (kind !== 'replay') throw new Refusal('bad-replay', `This is a ${kind}, not a replay.`);
    if (mode !== ranked.mode) throw notRanked(ranked);
    const version = RULES_VERSIONS[mode];
    const played = demandShape(v.object({ rulesVersion: count }), content).rulesVersion;
    if (played === version) return demandShape(replaySchema, content);
    throw new Refusal(
      'update-needed',
      `This game has version ${played} of the rules, and the server ${version}.`,
    );
  } catch (error) {
    if (error instanceof Refusal || !(error instanceof DukesError)) throw error;
    throw new Refusal(error.code === 'newer-version' ? 'update-needed' : 'bad-replay', error.message);
  }
}

/** Yesterday's seed counts too, because a game begun before midnight may end after it. */
function rankedDay(ranked: RankedGame, seed: string, sentAt: number): string {
  const day = ranked.dayOf?.(seed) ?? null;
  if (day === null) throw notRanked(ranked);
  if (day === dayOf(sentAt) || day === dayOf(sentAt - DAY_MS)) return day;
  throw new Refusal('other-day', 'Only the daily map of today or yesterday (UTC) counts.');
}

/** The game that the board ranks. A replay may ask for one that cannot be, as with too long a name. */
function startRanked(ranked: RankedGame, start: Replay['start']): Game {
  try {
    return createGame(ranked.mode as Mode, ranked.options(start.seed, start));
  } catch (error) {
    throw error instanceof DukesError ? new Refusal('bad-replay', error.message) : error;
  }
}

/** Gives the person's orders on their turns. The NPCs' orders are worked out again, not taken from the replay. */
function playOut(game: Game, orders: Replay['commands'], lastTurn: number) {
  for (const [turn, order] of orders) {
    if (turn < game.turn || turn > lastTurn) throw differs('its orders are out of turn');
    game.step(turn - game.turn);
    const verdict = game.dispatch(order);
    if (!verdict.ok) throw differs(`an order on turn ${turn} is refused (${verdict.reason})`);
  }
  game.step(lastTurn - game.turn);
  if (!game.over || game.turn !== lastTurn) throw differs(`it does not end on turn ${lastTurn}`);
}

/**
 * Finds a solo game's score by playing it afresh from its seed and the person's orders. All else in the replay is
 * only compared with what happens. Throws a `Refusal`.
 */
export function verify({ board, replay, guestId, sentAt }: Submission, limits: Limits): VerifiedScore {
  const ranked = RANKED_GAMES[board];
  const { start, commands, end } = parseReplay(replay, ranked);
  const day = ranked.board.daily ? rankedDay(ranked, start.seed, sentAt) : undefined;
  const owner = seedOwner(start.seed, board, guestId);
  if (owner === 'another')
    throw new Refusal(
      'not-your-seed',
      'The seed of this game was issued to another guest, who alone can rank on it.',
    );
  const game = startRanked(ranked, start);
  const own = recordOf(game).start;
  if (!isDeepStrictEqual(start, own))
    throw isSameEdition(ranked, start, own) ? notRanked(ranked) : otherEdition();
  if (!end.over) throw new Refusal('unfinished', 'This game is not over.');

  const isPlayers = ([, { seat }]: [number, { seat?: number }]) => seat === game.humans[0];
  const orders = commands.filter(isPlayers);
  const turns = ranked.maxTurns;
  if (end.turn > turns || orders.length > limits.replayCommands)
    throw new Refusal('too-long', `A game may have ${turns} turns and ${limits.replayCommands} orders.`);

  playOut(game, orders, end.turn);
  const played = recordOf(game).commands;
  if (!isDeepStrictEqual(commands, played)) throw differs('other orders are given in it');
  const verified = {
    score: ranked.score(game),
    day,
    replayHash: hash(JSON.stringify([board, start.seed, played])),
  };
  if (owner === 'guest') return verified;
  // The orders as the rules recorded them, since the sender could shuffle an order's keys to change its hash.
  const fingerprints = fingerprintsOf(played.filter(isPlayers).map(([, order]) => order));
  return { ...verified, sample: { seedHash: hash(JSON.stringify([board, start.seed])), fingerprints } };
}
