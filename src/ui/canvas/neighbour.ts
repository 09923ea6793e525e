import type { Point } from './camera.ts';

export type Arrow = 'ArrowLeft' | 'ArrowRight' | 'ArrowUp' | 'ArrowDown';

/** Tilts the quarters a hair, so that no point lies between two of them. */
const TILT = 1.00001;

/**
 * The index of the nearest point in the quarter that an arrow faces, or `from` if there is none. With distance
 * counted along rows and columns, each step towards a goal ends nearer to it, so every point can be reached.
 */
export function neighbour(points: Point[], from: number, arrow: Arrow): number {
  const [fromX, fromY] = points[from];
  let best = from;
  let least = Infinity;
  points.forEach(([x, y], index) => {
    const falling = x - fromX + (y - fromY) * TILT;
    const rising = (x - fromX) * TILT - (y - fromY);
    const side = falling > 0 ? (rising > 0 ? 'Right' : 'Down') : rising > 0 ? 'Up' : 'Left';
    const distance = Math.max(Math.abs(falling), Math.abs(rising));
    if (index !== from && arrow === `Arrow${side}` && distance < least) [best, least] = [index, distance];
  });
  return best;
}
