import type { Point } from '../../../ui/canvas/camera.ts';
import { Noise } from '../../../ui/canvas/noise.ts';
import { times } from '../../../ui/times.ts';

/** In per cent: along the realm, from home to the enemy's crater, and across it. */
export interface Place {
  along: number;
  across: number;
}

/** The nine missions, in order. */
export const SITES: Place[] = [
  { along: 12, across: 68 },
  { along: 19, across: 31 },
  { along: 29, across: 59 },
  { along: 41, across: 76 },
  { along: 48, across: 47 },
  { along: 58, across: 24 },
  { along: 70, across: 45 },
  { along: 80, across: 74 },
  { along: 88, across: 33 },
];

/** How far along the realm each landscape begins. */
export const DESERT_START = 35;
export const MOUNTAINS_START = 64;

/** Samples a curve at both ends of each of its segments. `share` runs from 0 to 1. */
const sample = (segments: number, placeAt: (share: number) => Place): Place[] =>
  times(segments + 1, (index) => placeAt(index / segments));

/** The realm's outlines, fitted to a box. In a tall box the road runs upwards, and otherwise to the right. */
export class Geography {
  readonly noise = new Noise('realm');
  readonly coast = sample(260, (share) => {
    const angle = share * 2 * Math.PI;
    const radius = this.#coastRadius(angle);
    return { along: 50 + Math.cos(angle) * radius, across: 50 + Math.sin(angle) * radius };
  });
  /** From each site to the next. */
  readonly roads = SITES.slice(1).map((to, index) => {
    const from = SITES[index];
    return sample(16, (share) => {
      const bend = Math.sin(share * 2 * Math.PI) * 2;
      return {
        along: from.along + (to.along - from.along) * share + bend,
        across: from.across + (to.across - from.across) * share - bend,
      };
    });
  });
  readonly river = this.wavyLine({ along: 23, salt: 4, sway: 9 });

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  pointOf({ along, across }: Place): Point {
    const { width, height } = this;
    return height > width
      ? [(across * width) / 100, height - (along * height) / 100]
      : [(along * width) / 100, (across * height) / 100];
  }

  placeAt([x, y]: Point): Place {
    const { width, height } = this;
    return height > width
      ? { along: (1 - y / height) * 100, across: (x / width) * 100 }
      : { along: (x / width) * 100, across: (y / height) * 100 };
  }

  /** A line right across the realm. Each `salt` gives it another shape. */
  wavyLine({ along, salt, sway }: { along: number; salt: number; sway: number }): Place[] {
    return sample(50, (share) => ({
      along: along + (this.noise.rough(share * 6, 0, salt) - 0.5) * sway,
      across: share * 110 - 5,
    }));
  }

  isInland({ along, across }: Place, margin: number): boolean {
    const angle = Math.atan2(across - 50, along - 50);
    return Math.hypot(along - 50, across - 50) < this.#coastRadius(angle) - margin;
  }

  /** The divisor stretches a rough circle towards the box's corners. */
  #coastRadius(angle: number): number {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    return (40 + 11 * this.noise.rough(cos * 3 + 9, sin * 3 + 9)) / (cos ** 4 + sin ** 4) ** 0.23;
  }
}
