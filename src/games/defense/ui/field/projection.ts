import { Camera, type Point } from '../../../../ui/canvas/camera.ts';
import type { Cell } from '../../rules/commands.ts';
import { CELL } from '../../rules/kinds.ts';

/** Cells of scenery kept in view around the map, so that what stands on its edge has headroom. */
const MARGIN = 0.3;

/** Finds the map's places on screen. Where the camera would turn the map, this transposes it. */
export class Projection {
  readonly camera: Camera;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.camera = new Camera(columns + 2 * MARGIN, rows + 2 * MARGIN);
  }

  resize(width: number, height: number): void {
    const { camera } = this;
    // The camera turns by itself only for a large gain in scale, but on a phone a small gain is worth it.
    if (!camera.zoomed && height > width * 1.03) camera.turned = true;
    camera.resize(width, height);
  }

  /** Swaps the axes of a place or a step, if the map is transposed. */
  orient(x: number, y: number): Point {
    return this.camera.turned ? [y, x] : [x, y];
  }

  /** Takes a place in cells. */
  onScreen(x: number, y: number): Point {
    const { left, top, scale } = this.camera;
    const [across, down] = this.orient(x + MARGIN, y + MARGIN);
    return [left + across * scale, top + down * scale];
  }

  onMap([x, y]: Point): Point {
    const { left, top, scale } = this.camera;
    return this.orient((x - left) / scale - MARGIN, (y - top) / scale - MARGIN);
  }

  middleOf({ x, y }: Cell): Point {
    return this.onScreen(x + 0.5, y + 0.5);
  }

  /** Takes a place in the rules' units. */
  pointOf({ x, y }: Cell): Point {
    return this.onScreen(x / CELL, y / CELL);
  }

  cellAt(point: Point): Cell | null {
    const [x, y] = this.onMap(point).map(Math.floor);
    return x >= 0 && y >= 0 && x < this.columns && y < this.rows ? { x, y } : null;
  }
}
