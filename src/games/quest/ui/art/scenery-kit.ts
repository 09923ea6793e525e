import { times } from '../../../../ui/times.ts';
import { trimOr } from '../../../../ui/tint.ts';
import type { Layout } from './layout.ts';
import { fill, oval, paint, put, star, type Drawing } from './shapes.ts';

export const HORIZON = -30;

/** Numbers between two bounds, always the same ones for one seed. */
function seededRandom(seed: string): (low: number, high: number) => number {
  let state = [...seed].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619), 7);
  return (low, high) => {
    state = Math.imul(state ^ (state >>> 15), 2246822507) + 40503;
    return low + ((state >>> 8) / 2 ** 24) * (high - low);
  };
}

/** The parts that scenery is made of, fitted to a layout and varied by a seed. */
export function sceneryKit({ side, above, below }: Layout, seed: string) {
  const random = seededRandom(seed);
  const pick = <T>(choices: T[]) => choices[Math.floor(random(0, choices.length))];
  /** Something about every `gap` from one edge to the other. */
  const across = <T>(gap: number, make: (x: number) => T, stray = gap / 3) => {
    const reach = Math.ceil(side / gap);
    return times(2 * reach + 1, (index) => make((index - reach) * gap + random(-stray, stray)));
  };
  /** The path of all that lies below a height. */
  const downFrom = (y: number) => `M${-side} ${y}H${side}V${below}H${-side}z`;
  /** The path of a line of hills, and of all that lies below it. */
  const ridge = (y: number, gap: number, rise: number, jagged = false) =>
    `M${-side - gap} ${below}V${y}${across(gap, (x) => `${jagged ? 'L' : 'Q'}${x} ${y - random(rise / 3, rise)} ${x + gap / 2} ${y}`).join('')}H${side + gap}V${below}z`;
  const skyY = () => random(-above, -75);
  return {
    random,
    pick,
    across,
    downFrom,
    ridge,
    side,
    above,
    below,
    /** One colour overhead, giving way in bands to another at the horizon, with a sun or moon. */
    sky: ([high, low]: string[], orb: string) => {
      const x = random(-0.7, 0.7) * side;
      const y = -above * random(0.7, 0.8);
      return [
        fill(high, downFrom(-above)),
        times(12, (band) => fill(`${low}30`, downFrom(-above * (0.9 - band * 0.055)))),
        fill('#ffeeb0aa', across(16, (at) => star(at, skyY() - 20, random(1, 2.6))).join('')),
        [28, 20].map((halo) => fill(`${orb}30`, oval(x, y, halo))),
        paint({ [trimOr(orb)]: oval(x, y, 13) }),
        across(120, (at) => fill(`${low}99`, `M${at} ${skyY()}q4-8 14-6 8-11 20-2 12-2 18 8z`)),
      ];
    },
    ground: (colour: string, path: string) => [
      paint({ [colour]: ridge(HORIZON, 130, 9) }),
      fill(path, oval(0, 0, 135, 17) + oval(0, 0, 110, 12)),
      fill('#0002', ridge(below * 0.8, 90, 12)),
    ],
    row: (gap: number, y: number, size: number, choices: Drawing[], lean = 0) =>
      across(gap, (x) =>
        put(pick(choices), x, y + random(-2, 2), size * random(0.8, 1.2), random(-lean, lean)),
      ),
    scatter: (gap: number, choices: Drawing[]) =>
      across(gap, (x) =>
        put(pick(choices), x, pick([random(-24, -16), random(12, below)]), random(0.8, 1.2)),
      ),
    /** Two large ones in the foreground, one at each edge. */
    atEdges: (drawing: Drawing, size: number) =>
      [-1, 1].map((direction) =>
        put(
          drawing,
          direction * (side - random(0, 14)),
          random(-12, -2),
          size * random(0.9, 1.15) * Math.max(1, above / 210),
        ),
      ),
  };
}

export type SceneryKit = ReturnType<typeof sceneryKit>;
