// Test: the computer plays a draft many times, with the advisor in each human's seat.
import type { Game } from '../../../../engine/contract.ts';
import { createChecked } from '../../../../engine/create.ts';
import { conquestRules, type Conquest } from '../../rules/index.ts';
import { conquestReader } from '../../rules/reader.ts';
import type { Draft } from './draft.ts';
import { layOut } from './layout.ts';

export const TRIAL_GAMES = 20;
/** A game with no deadline is left unfinished after this many turns, beyond those that its goal asks for. */
export const TRIAL_TURNS = 10_000;
const ORDERS_A_TURN = 20;

export interface TrialGame {
  /** The winner's seat. A goal that is missed, or a deadline, ends a game without one. */
  result: number | 'missed' | 'unfinished';
  turns: number;
}

function advise(game: Game<Conquest>, seat: number): void {
  for (let left = ORDERS_A_TURN; left > 0; left--) {
    const order = game.suggest(seat);
    if (!order || !game.dispatch(order).ok) return;
  }
}

/** The first game has the draft's own seed. The others have its map, and other luck and characters. */
function optionsFor(draft: Draft, index: number): Draft {
  if (draft.seed == null) return { ...draft, seed: `test/${index}` };
  return index ? { ...layOut(draft), seed: `test/${index}` } : draft;
}

/** Yields each game as it ends, and nothing wherever it may be interrupted. */
export function* playTrial(draft: Draft, games = TRIAL_GAMES): Generator<TrialGame | undefined, void> {
  const { goal, deadline } = draft;
  const limit = deadline ?? TRIAL_TURNS + (goal && 'turns' in goal ? goal.turns : 0);
  for (let index = 0; index < games; index++) {
    const game = createChecked(conquestRules, conquestReader, optionsFor(draft, index));
    while (!game.over && game.turn < limit) {
      for (const seat of game.humans) advise(game, seat);
      game.step();
      yield;
    }
    yield { result: game.snapshot().winner ?? (game.over ? 'missed' : 'unfinished'), turns: game.turn };
  }
}

/** The lengths of the games that ended, in turns. */
export function lengthsOf(games: TrialGame[]): { shortest: number; median: number; longest: number } | null {
  const turns = games
    .flatMap((game) => (game.result === 'unfinished' ? [] : game.turns))
    .sort((a, b) => a - b);
  if (!turns.length) return null;
  const middle = (turns.length - 1) / 2;
  const median = Math.round((turns[Math.floor(middle)] + turns[Math.ceil(middle)]) / 2);
  return { shortest: turns[0], median, longest: turns.at(-1)! };
}
