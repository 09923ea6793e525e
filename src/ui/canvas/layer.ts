import type { Camera } from './camera.ts';

export type Context2D = CanvasRenderingContext2D;

/** A painting that is too long for one task. It yields wherever it may be interrupted. */
export type Steps<Result = void> = Generator<void, Result>;

export const createContext2D = (settings?: CanvasRenderingContext2DSettings): Context2D =>
  document.createElement('canvas').getContext('2d', settings)!;

/** Empties a canvas and fits it to the camera's box. `ctx.restore()` ends the painting. */
export function beginPainting(ctx: Context2D, { width, height }: Camera, density: number): void {
  const { canvas } = ctx;
  const across = Math.ceil(width * density);
  const down = Math.ceil(height * density);
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  ctx.clearRect(0, 0, across, down);
  ctx.save();
  ctx.scale(density, density);
  ctx.lineJoin = ctx.lineCap = 'round';
}

/** One of a stack of canvases. It is painted again only when what it shows has changed. */
export class Layer {
  #shown?: string;

  constructor(readonly ctx = createContext2D()) {}

  get shown(): string | undefined {
    return this.#shown;
  }

  /** `shows` sums up the picture. The context draws in CSS pixels, `density` of the canvas's to each. */
  paint(camera: Camera, density: number, shows: string, draw: (ctx: Context2D) => void): void {
    if (shows === this.#shown) return;
    this.#shown = shows;
    const { ctx } = this;
    beginPainting(ctx, camera, density);
    draw(ctx);
    ctx.restore();
  }
}
