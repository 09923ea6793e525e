import { between, type Camera, type Point } from '../../../../ui/canvas/camera.ts';
import type { Army } from '../../rules/types.ts';

/** A straight part of a route that is in view. */
export interface Leg {
  from: Point;
  to: Point;
  /** The shares of the whole route at its two ends. */
  start: number;
  end: number;
}

/** Pixels beyond the box within which a troop may still show. */
const REACH = 40;

export function legsInView({ route, distance }: Army, camera: Camera): Leg[] {
  const legs: Leg[] = [];
  let walked = 0;
  for (let index = 1; index < route.length; index++) {
    const [a, b] = [route[index - 1], route[index]];
    const length = Math.abs(b[0] - a[0]) + Math.abs(b[1] - a[1]);
    const [from, to] = [a, b].map(([x, y]) => camera.toScreen([x + 0.5, y + 0.5]));
    const [enter, leave] = camera.crop(from, to, REACH);
    if (length && enter < leave) {
      const [start, end] = [enter, leave].map((share) => (walked + share * length) / distance);
      legs.push({ from: between(from, to, enter), to: between(from, to, leave), start, end });
    }
    walked += length;
  }
  return legs;
}
