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
  #through = { left: 0, top: 0, scale: 0 };

  constructor(readonly ctx = createContext2D()) {}

  /** `shows` sums up the picture. The context draws in CSS pixels, `density` of the canvas's to each. */
  paint(camera: Camera, density: number, shows: string, draw: (ctx: Context2D) => void): void {
    this.ctx.canvas.style.transform = '';
    if (shows === this.#shown) return;
    this.#shown = shows;
    const { left, top, scale } = camera;
    const { ctx } = this;
    this.#through = { left, top, scale };
    beginPainting(ctx, camera, density);
    draw(ctx);
    ctx.restore();
  }

  /** Slides the last painting after the camera, which is far cheaper than a new one. False if it is too far off. */
  follow({ left, top, scale, width, height }: Camera): boolean {
    const was = this.#through;
    const growth = scale / was.scale;
    const [x, y] = [left - was.left * growth, top - was.top * growth];
    const covers = (start: number, size: number) => start < size / 4 && start + size * growth > size * 0.75;
    if (!(growth < 2 && covers(x, width) && covers(y, height))) return false;
    Object.assign(this.ctx.canvas.style, {
      transformOrigin: '0 0',
      transform: `translate(${x}px, ${y}px) scale(${growth})`,
    });
    return true;
  }
}
