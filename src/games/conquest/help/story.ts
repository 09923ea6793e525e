import type { Facts } from '../../../runtime/language.ts';
import type { ConquestSnapshot, Duke } from '../rules/types.ts';
import { turnToDefeat, turnToVictory, type Captures, type TurningPoint } from './turning-point.ts';

export interface Story extends TurningPoint {
  /** The key of its sentence. */
  key: string;
  facts: Facts;
}

const resignation = ({ name, resignedOn }: Duke): Story => ({
  key: 'chronicle.resigned',
  facts: { duke: name, turn: resignedOn! },
});

/** How the game was won or, while others play on, how the snapshot's seat went out. */
export function endingOf(snapshot: ConquestSnapshot, captures?: Captures): Story {
  const { dukes, castles, history, winner, seat, turn, goal } = snapshot;
  if (winner !== null) {
    const isUnited = goal || castles.every(({ owner }) => owner === winner);
    const facts = { duke: dukes[winner].name, count: turn };
    return { key: isUnited ? 'chronicle.won' : 'chronicle.outlasted', facts };
  }
  if (dukes[seat].resignedOn !== undefined) return resignation(dukes[seat]);
  const { peak = 1 } = captures ? turnToDefeat(captures, seat) : {};
  const count = Math.max(peak, ...history.map((standing) => standing.castles[seat]));
  const facts = { duke: dukes[seat].name, count };
  // The game's own turn runs on after the fall. A page that came later has no record of it, and names none.
  const fellOn = captures?.outOn[seat];
  if (fellOn === undefined) return { key: 'chronicle.fallen', facts };
  return { key: 'chronicle.fell', facts: { ...facts, turn: fellOn } };
}

/** Until the game has a winner, only a player who was beaten in the field has a turning point to be told. */
export const mayHaveStory = ({ dukes, winner, outcome }: ConquestSnapshot, player: number | null): boolean =>
  winner !== null || (player !== null && outcome === 'lost' && dukes[player].resignedOn === undefined);

/** A beaten player is told of their own fall, whoever went on to win. `player` is null for a spectator. */
export function storyOf(
  captures: Captures,
  { dukes, castles, winner, outcome }: ConquestSnapshot,
  player: number | null,
): Story | undefined {
  const isDefeat = player !== null && outcome === 'lost';
  const hero = isDefeat ? player : winner;
  if (hero === null) return undefined;
  // A resignation changes the standings with no capture, so it is told in place of one. `endingOf` may have told it.
  const [lastToResign] = (isDefeat ? [dukes[hero]] : dukes)
    .filter(({ resignedOn }) => resignedOn !== undefined)
    .sort((a, b) => b.resignedOn! - a.resignedOn!);
  if (lastToResign) return winner === null ? undefined : resignation(lastToResign);
  const point = (isDefeat ? turnToDefeat : turnToVictory)(captures, hero);
  const { capture, peak = 0 } = point;
  const leader = dukes[hero].name;
  if (!capture) {
    const key = hero === player ? 'turning.none.you' : 'turning.none.rival';
    return isDefeat ? undefined : { key, facts: { leader, turn: captures.turn } };
  }

  const { turn, owner, castle } = capture;
  const facts = { turn, leader, duke: dukes[owner].name, castle: castles[castle].name, count: peak };
  if (isDefeat) return { ...point, facts, key: peak > 1 ? 'turning.fall' : 'turning.only' };
  // One rival can hand the winner the lead by taking a castle from another.
  const keys =
    owner === hero ? ['turning.took.you', 'turning.took.rival'] : ['turning.left.you', 'turning.left.rival'];
  return { ...point, facts, key: keys[hero === player ? 0 : 1] };
}
