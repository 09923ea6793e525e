import { cellsBetween, doorstep } from '../../rules/routes.ts';
import { CASTLE_SIZE, type Castle, type Numbers } from '../../rules/types.ts';
import type { CastleIndex } from '../castle-index.ts';

/** Troops bear on this many of the nearest castles: all the others, on the default map. */
const SIGHT = 15;
/** Beyond this many times the master's `reach`, troops have no bearing at all. */
const FURTHEST = 12;

/** The bearing that one troop of each kind in a castle has on another castle, from 0 to 1. */
export interface Link {
  to: number;
  cells: number;
  spearman: number;
  knight: number;
  catapult: number;
}

/** What the master works out once for a game, since castles never move. */
export class Terrain {
  readonly #fading: Float64Array;
  readonly #links: Link[][] = [];

  constructor(
    readonly index: CastleIndex,
    readonly numbers: Numbers,
    reach: number,
  ) {
    // Browsers round `Math.exp` differently, so the curve is made by multiplying.
    let share = 1;
    this.#fading = Float64Array.from({ length: FURTHEST * reach }, (_, turn) =>
      turn ? (share *= 1 - 1 / reach) : 1,
    );
  }

  /** The bearing of troops that are this many turns away. */
  fade(turns: number): number {
    return turns < this.#fading.length ? this.#fading[Math.floor(turns)] : 0;
  }

  links(castle: Castle): Link[] {
    const { spearman, knight, catapult } = this.numbers.troops;
    return (this.#links[castle.id] ??= this.index
      .near(castle, SIGHT, () => true)
      .map((other) => {
        const cells = roughDistance(castle, other);
        return {
          to: other.id,
          cells,
          spearman: this.fade(cells / spearman.speed),
          knight: this.fade(cells / knight.speed),
          catapult: this.fade(cells / catapult.speed),
        };
      }));
  }
}

/** From a door to another castle's wall, without finding the road. */
export function roughDistance(from: Castle, { x, y }: Castle): number {
  const half = (CASTLE_SIZE - 1) / 2;
  return Math.max(1, cellsBetween(doorstep(from), [x + half, y + half]) - 2 * half);
}
