import { apart, between, type Point } from '../../../../ui/canvas/camera.ts';
import { Noise } from '../../../../ui/canvas/noise.ts';
import type { ConquestSnapshot } from '../../rules/types.ts';
import { middle } from './frame.ts';

/** A stretch of a province's border, and the castle on its other side (-1 for none). */
export interface Border {
  beyond: number;
  points: Point[];
}

/** A corner of a province, and the castle beyond the side that starts there. */
interface Corner {
  at: Point;
  beyond: number;
}

/** The provinces, in cells. They are scenery drawn from the seed: the rules know nothing of them. */
export class Geography {
  readonly noise: Noise;
  readonly sites: Point[];
  /** The breadth of a wood or a bay. */
  readonly span: number;
  protected readonly size: Point;
  readonly #provinces: Border[][] = [];

  constructor({ seed, gridWidth, gridHeight, castles }: ConquestSnapshot) {
    this.noise = new Noise(seed);
    this.sites = castles.map(middle);
    this.span = Math.sqrt(gridWidth * gridHeight) / 6;
    this.size = [gridWidth, gridHeight];
  }

  /** The land nearer to a castle than to any other, with borders that wander as real ones do. */
  province(castle: number): Border[] {
    return (this.#provinces[castle] ??= this.#findBorders(castle));
  }

  #findBorders(castle: number): Border[] {
    const { sites, noise } = this;
    const [x, y] = sites[castle];
    const [width, height] = this.size;
    const out = this.span;
    let corners: Corner[] = [
      { at: [-out, -out], beyond: -1 },
      { at: [width + out, -out], beyond: -1 },
      { at: [width + out, height + out], beyond: -1 },
      { at: [-out, height + out], beyond: -1 },
    ];
    // Each other castle cuts off the part that is nearer to it.
    sites.forEach(([otherX, otherY], other) => {
      const pastMidline = ({ at }: Corner) =>
        (at[0] - (x + otherX) / 2) * (otherX - x) + (at[1] - (y + otherY) / 2) * (otherY - y);
      if (!corners.some((corner) => pastMidline(corner) > 0)) return;
      corners = corners.flatMap((from, index) => {
        const to = corners[(index + 1) % corners.length];
        const here = pastMidline(from);
        const there = pastMidline(to);
        const isCut = here > 0;
        const kept = isCut ? [] : [from];
        if (isCut !== there > 0)
          kept.push({
            at: between(from.at, to.at, here / (here - there)),
            beyond: isCut ? from.beyond : other,
          });
        return kept;
      });
    });
    const bend = Math.sqrt((width * height) / sites.length) / 2.5;
    return corners.map(({ at: from, beyond }, index) => {
      const to = corners[(index + 1) % corners.length].at;
      const steps =
        Math.ceil((Math.hypot(to[0] - from[0], to[1] - from[1]) / bend) * (sites.length > 200 ? 2 : 8)) || 1;
      const points = Array.from({ length: steps + 1 }, (_, step) => {
        const at = between(from, to, step / steps);
        // Less between close neighbours, so that the border does not cross one of them.
        const sway = Math.min(bend * 0.55, apart(at, [x, y]));
        return at.map(
          (along, axis) => along + (noise.rough(at[0] / bend, at[1] / bend, 6 + axis) - 0.5) * sway,
        ) as Point;
      });
      return { beyond, points };
    });
  }
}
