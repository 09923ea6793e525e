import { Camera, type Point } from '../../../../ui/canvas/camera.ts';
import type { Cell } from '../../rules/commands.ts';
import { CELL } from '../../rules/kinds.ts';

/** Cells of scenery kept in view around the map, so that what stands on its edge has headroom. */
const MARGIN = 0.3;
/** Pixels to a cell: with fewer than `CRAMPED` a finger misses, and a close-up has `CLOSE`. */
const CRAMPED = 28;
const CLOSE = 34;

/** Finds the map's places on screen. Where the camera would turn the map, this transposes it. */
export class Projection {
  readonly camera: Camera;
  /** Whether the whole map's cells are too small for a finger. */
  #cramped = false;
  /** The cell that a close-up is centred on. */
  #subject?: Cell;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.camera = new Camera(columns + 2 * MARGIN, rows + 2 * MARGIN);
  }

  get cramped(): boolean {
    return this.#cramped;
  }

  resize(width: number, height: number): void {
    const { camera } = this;
    // Only an unzoomed camera turns to suit its box.
    if (this.#subject) camera.zoom(0);
    // The camera turns by itself only for a large gain in scale, but on a phone a small gain is worth it.
    if (!camera.zoomed && height > width * 1.03) camera.turned = true;
    camera.resize(width, height);
    if (!camera.zoomed) this.frame(this.#subject);
  }

  /** Shows the whole map or, if that is cramped, a close-up of a cell. It holds through changes of size. */
  frame(subject: Cell | undefined): void {
    const { camera } = this;
    this.#subject = subject;
    camera.zoom(0);
    this.#cramped = camera.scale < CRAMPED;
    if (!subject || !this.#cramped || !camera.width) return;
    camera.zoom(CLOSE / camera.scale);
    const [x, y] = this.middleOf(subject);
    camera.pan(camera.width / 2 - x, camera.height / 2 - y);
  }

  /** Pans a zoomed map just enough to show a cell. */
  reveal(cell: Cell): void {
    const { camera } = this;
    this.#subject &&= cell;
    camera.reveal(camera.toGrid(this.middleOf(cell)), camera.scale * 1.5);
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
