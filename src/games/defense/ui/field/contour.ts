import { between, type Point } from '../../../../ui/canvas/camera.ts';
import { trace } from '../../../../ui/canvas/studio.ts';

/** Samples a height all over a box, `step` pixels apart, and returns a way to outline all that is above a level. */
export function survey(
  width: number,
  height: number,
  step: number,
  heightAt: (point: Point) => number,
): (level: number) => Path2D {
  // A rim of low ground, out of sight, closes every outline.
  const [across, down] = [width, height].map((side) => Math.ceil(side / step) + 6);
  const pointOf = (index: number): Point => [
    ((index % across) - 2) * step,
    (Math.floor(index / across) - 2) * step,
  ];
  const heights = Array.from({ length: across * down }, (_, index) =>
    (index + 1) % across < 2 || index < across || index >= across * (down - 1)
      ? -1
      : heightAt(pointOf(index)),
  );
  return (level) => {
    // Marching squares. A side is named by the sum of its corners' indices, and whether it is upright.
    const crossings = new Map<number, [at: Point, next: number]>();
    for (let index = 0; index < across * (down - 1) - 1; index++) {
      const corners = [index, index + 1, index + across + 1, index + across];
      const high = (corner: number) => heights[corners[corner % 4]] > level;
      const name = (side: number) => (corners[side % 4] + corners[(side + 1) % 4]) * 2 + (side % 2);
      for (let side = 0; side < 4; side++) {
        if (high(side) || !high(side + 1)) continue;
        let exit = side + 1;
        while (high(exit + 1)) exit++;
        const [low, top] = [corners[side], corners[(side + 1) % 4]];
        const share = (level - heights[low]) / (heights[top] - heights[low]);
        crossings.set(name(side), [between(pointOf(low), pointOf(top), share), name(exit)]);
      }
    }
    const path = new Path2D();
    for (let [side] of crossings) {
      const loop: Point[] = [];
      for (let crossing; (crossing = crossings.get(side)); side = crossing[1]) {
        crossings.delete(side);
        loop.push(crossing[0]);
      }
      trace(loop, path).closePath();
    }
    return path;
  };
}
