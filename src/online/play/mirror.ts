import type { Game, GameEvent, Rules, Shape } from '../../engine/contract.ts';
import { playFrom } from '../../engine/play.ts';
import { withoutNpcs } from '../../protocol/without-npcs.ts';

export interface Mirror extends Game {
  /** How many turns a replay would show. */
  readonly recordedTurns: number;
  /** Takes up the server's copy in place of this one. The record for a replay starts again there. */
  load(text: string): void;
}

/**
 * A page's copy of a shared game. No NPC thinks in it, since their commands come from the server with everyone
 * else's, and it is seen from the page's own seat.
 */
export function mirror(rules: Rules, text: string, ownSeat: number | null): Mirror {
  const listeners = new Set<(event: GameEvent) => void>();

  function open(sent: string): Game {
    const opened = playFrom(withoutNpcs(rules), JSON.parse(sent) as Shape['state']);
    opened.listen((event) => listeners.forEach((listener) => listener(event)));
    return opened;
  }

  let game = open(text);
  let firstTurn = game.turn;
  let earlierRevisions = 0;
  const { mode, seed, seats, humans } = game;
  const defaultSeat = ownSeat ?? undefined;
  return {
    mode,
    seed,
    seats,
    humans,
    bots: {},
    get turn() {
      return game.turn;
    },
    get over() {
      return game.over;
    },
    get revision() {
      return earlierRevisions + game.revision;
    },
    get recordedTurns() {
      return game.turn - firstTurn;
    },
    load(sent) {
      earlierRevisions += game.revision + 1;
      game = open(sent);
      firstTurn = game.turn;
    },
    dispatch: (command) => game.dispatch(command),
    step: (turns) => game.step(turns),
    snapshot: (seat = defaultSeat) => game.snapshot(seat),
    suggest: (seat = defaultSeat) => game.suggest(seat),
    serialize: () => game.serialize(),
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
