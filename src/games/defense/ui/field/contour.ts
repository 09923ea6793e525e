import { between, type Point } from '../../../../ui/canvas/camera.ts';
import { trace } from '../../../../ui/canvas/painter.ts';

/**
 * Samples several heights all over a box, `step` pixels apart. Returns a way to outline all the ground on
 * which one of them is above a level.
 */
export function sampleContours(
  width: number,
  height: number,
  step: number,
  heightsAt: (point: Point) => number[],
): (which: number, level: number) => Path2D {
  // A border of low ground, out of sight, closes every outline.
  const [across, down] = [width, height].map((side) => Math.ceil(side / step) + 6);
  const last = across * (down - 1);
  const pointOf = (index: number): Point => [
    ((index % across) - 2) * step,
    (Math.floor(index / across) - 2) * step,
  ];
  const samples = Array.from({ length: across * down }, (_, index) =>
    (index + 1) % across < 2 || index < across || index >= last ? [] : heightsAt(pointOf(index)),
  );
  return (which, level) => {
    const heights = samples.map((sample) => (sample[which] ?? -1) - level);
    const high = (index: number) => heights[index] > 0;
    // Marching squares. A side is named by the sum of its corners' indices, and whether it is upright.
    const crossings = new Map<number, { at: Point; next: number }>();
    for (let index = 0; index < last - 1; index++) {
      const first = high(index);
      if (high(index + 1) === first && high(index + across) === first && high(index + across + 1) === first)
        continue;
      const corner = (turn: number) => index + [0, 1, across + 1, across][turn % 4];
      const name = (side: number) => (corner(side) + corner(side + 1)) * 2 + (side % 2);
      for (let side = 0; side < 4; side++) {
        const [low, top] = [corner(side), corner(side + 1)];
        if (high(low) || !high(top)) continue;
        let exit = side + 1;
        while (high(corner(exit + 1))) exit++;
        const share = heights[low] / (heights[low] - heights[top]);
        crossings.set(name(side), { at: between(pointOf(low), pointOf(top), share), next: name(exit) });
      }
    }
    const path = new Path2D();
    for (const [start] of crossings) {
      const loop: Point[] = [];
      let side = start;
      for (let crossing = crossings.get(side); crossing; crossing = crossings.get(side)) {
        crossings.delete(side);
        loop.push(crossing.at);
        side = crossing.next;
      }
      trace(loop, path).closePath();
    }
    return path;
  };
}
