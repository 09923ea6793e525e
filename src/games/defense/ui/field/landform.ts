import { clamp, type Point } from '../../../../ui/canvas/camera.ts';
import type { Noise } from '../../../../ui/canvas/noise.ts';
import { GROUND } from '../../rules/kinds.ts';

const { road, entry, castle, water, wild } = GROUND;

/** Indices into what `cover` gives. */
export const WILD = 0;
export const ROAD = 1;
export const WATER = 2;

/** The map's letters, blurred into natural shapes and carried on past its edge. */
export class Landform {
  constructor(
    readonly map: readonly string[],
    readonly noise: Noise,
  ) {}

  /** Roads and rivers run on beyond the edge, and all else out there is wild. */
  letter(x: number, y: number): string {
    const { map } = this;
    const [column, row] = [clamp(x, 0, map[0].length - 1), clamp(y, 0, map.length - 1)];
    const edge = map[row][column];
    return (column === x && row === y) || edge === water || edge === entry ? edge : wild;
  }

  /** The way that a bridge runs, where a road has water on both sides. */
  bridge(x: number, y: number): Point | undefined {
    const wet = (dx: number, dy: number) => this.letter(x + dx, y + dy) === water;
    if (this.letter(x, y) !== road) return undefined;
    return wet(0, -1) && wet(0, 1) ? [1, 0] : wet(-1, 0) && wet(1, 0) ? [0, 1] : undefined;
  }

  /** How much of a place is wild, road and water, each from 0 to about 1. */
  cover([x, y]: Point): number[] {
    const { map, noise } = this;
    // Beyond the edge a road need not follow the grid, so it winds more.
    const wobble = 0.36 + Math.min(2, Math.max(0, -x, -y, x - map[0].length, y - map.length) * 0.5);
    x += (noise.smooth(x * 0.7, y * 0.7, 1) - 0.5) * wobble;
    y += (noise.smooth(x * 0.7, y * 0.7, 2) - 0.5) * wobble;
    const found = [0, 0, 0];
    let all = 0;
    for (let near = 0; near < 9; near++) {
      const column = Math.floor(x) + (near % 3) - 1;
      const row = Math.floor(y) + Math.floor(near / 3) - 1;
      const weight = Math.exp(-2.6 * ((column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2));
      const letter = this.letter(column, row);
      all += weight;
      if (letter === wild) found[WILD] += weight;
      else if (letter === water || this.bridge(column, row)) found[WATER] += weight;
      else if (letter === road || letter === entry || letter === castle) found[ROAD] += weight;
    }
    const roughness = (noise.smooth(x * 3, y * 3, 3) - 0.5) * 0.13;
    return found.map((weight) => weight / all + roughness);
  }
}
