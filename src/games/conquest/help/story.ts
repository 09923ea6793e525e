import type { Facts } from '../../../runtime/language.ts';
import type { ConquestSnapshot } from '../rules/types.ts';
import { turnToDefeat, turnToVictory, type Captures, type TurningPoint } from './turning-point.ts';

export interface Story extends TurningPoint {
  /** The key of its sentence. */
  key: string;
  facts: Facts;
}

/** A beaten player is told of their own fall, whoever went on to win. `player` is null for a spectator. */
export function storyOf(
  captures: Captures,
  { dukes, castles, winner, outcome }: ConquestSnapshot,
  player: number | null,
): Story | undefined {
  const isDefeat = player !== null && outcome === 'lost';
  const hero = isDefeat ? player : winner;
  if (hero === null) return undefined;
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
