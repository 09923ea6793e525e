export type Point = [x: number, y: number];

/** Pixels to a cell, at the closest. */
const CLOSEST = 22;
/** A grid too long to show at this many pixels a cell has its rows spread out, if the box has room. */
const CRAMPED = 1.6;

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

export const apart = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const between = (from: number[], to: number[], share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

/** Looks at a grid of cells through a box of CSS pixels. In a tall box it turns a wide grid clockwise. */
export class Camera {
  width = 0;
  height = 0;
  /** Pixels to a cell. */
  scale = 1;
  turned = false;
  /** Where the top left corner of the grid, as it lies, falls in the box. */
  left = 0;
  top = 0;
  #fit = 1;
  #spread = 1;

  constructor(
    readonly columns: number,
    readonly rows: number,
    /** Pixels kept free around the whole grid. */
    readonly margin = 0,
    /** Pixels more that a zoomed grid may be panned clear of the right and the bottom. */
    readonly slack: Point = [0, 0],
  ) {}

  get zoomed(): boolean {
    return this.scale > this.#fit * 1.001;
  }

  /** The grid's width and height on screen. */
  get extent(): Point {
    const { columns, scale } = this;
    const rows = this.rows * this.#spread;
    return this.turned ? [rows * scale, columns * scale] : [columns * scale, rows * scale];
  }

  /** A camera that keeps the present view, however this one moves. */
  copy(): Camera {
    const copy = Object.assign(new Camera(this.columns, this.rows), this);
    copy.#fit = this.#fit;
    copy.#spread = this.#spread;
    return copy;
  }

  /** An unzoomed camera fits the new box; a zoomed one keeps its scale and its centre. */
  resize(width: number, height: number): void {
    const { zoomed, columns, rows, margin } = this;
    const centre = this.toGrid([this.width / 2, this.height / 2]);
    const fit = (across: number, down: number) =>
      Math.max(1, Math.min((width - 2 * margin) * down, (height - 2 * margin) * across)) / across / down;
    this.width = width;
    this.height = height;
    // Two thresholds, so that a nearly square box does not flip to and fro.
    if (!zoomed) this.turned = fit(rows, columns) / fit(columns, rows) > (this.turned ? 0.95 : 1.15);
    this.#fit = this.turned ? fit(rows, columns) : fit(columns, rows);
    const room = ((this.turned ? width : height) - 2 * margin) / rows / this.#fit;
    if (!zoomed) this.#spread = this.#fit < CRAMPED && columns > 2 * rows ? clamp(room * 0.9, 1, 2) : 1;
    this.scale = Math.max(this.#fit, zoomed ? this.scale : 0);
    this.#pin(centre, [width / 2, height / 2]);
  }

  /** Zooms about a point of the box. A factor of 0 shows the whole grid. */
  zoom(factor: number, about: Point = [this.width / 2, this.height / 2]): void {
    const cell = this.toGrid(about);
    this.scale = clamp(this.scale * factor, this.#fit, Math.max(CLOSEST, this.#fit * 2));
    this.#pin(cell, about);
  }

  pan(dx: number, dy: number): void {
    const hold = (start: number, length: number, box: number, slack: number) =>
      length + 2 * this.margin <= box + 0.01
        ? (box - length) / 2
        : clamp(start, box - length - this.margin - slack, this.margin);
    const [across, down] = this.extent;
    this.left = hold(this.left + dx, across, this.width, this.slack[0]);
    this.top = hold(this.top + dy, down, this.height, this.slack[1]);
  }

  /** Pans just enough to bring a cell `room` pixels inside the box. */
  reveal(cell: Point, room: number): void {
    const [x, y] = this.toScreen(cell);
    this.pan(clamp(x, room, this.width - room) - x, clamp(y, room, this.height - room) - y);
  }

  toScreen([x, y]: Point): Point {
    const { left, top, scale, turned } = this;
    const row = (turned ? this.rows - y : y) * this.#spread;
    return [left + (turned ? row : x) * scale, top + (turned ? x : row) * scale];
  }

  toGrid([x, y]: Point): Point {
    const across = (x - this.left) / this.scale;
    const down = (y - this.top) / this.scale;
    return this.turned ? [down, this.rows - across / this.#spread] : [across, down / this.#spread];
  }

  /** Whether a point on screen is in the box, or within `reach` of it. */
  sees([x, y]: Point, reach: number): boolean {
    return x > -reach && y > -reach && x < this.width + reach && y < this.height + reach;
  }

  /** The shares of a line on screen at which it enters and leaves the box; out of order if it misses. */
  crop(from: Point, to: Point, reach: number): [number, number] {
    let enter = 0;
    let leave = 1;
    [this.width, this.height].forEach((size, axis) => {
      const run = to[axis] - from[axis] || 1e-9;
      const ends = [(-reach - from[axis]) / run, (size + reach - from[axis]) / run];
      enter = Math.max(enter, Math.min(...ends));
      leave = Math.min(leave, Math.max(...ends));
    });
    return [enter, leave];
  }

  #pin(cell: Point, [x, y]: Point): void {
    const now = this.toScreen(cell);
    this.pan(x - now[0], y - now[1]);
  }
}
