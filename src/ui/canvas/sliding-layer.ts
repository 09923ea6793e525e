import type { Camera } from './camera.ts';
import { Layer, type Context2D } from './layer.ts';

/** A costly layer, which need not be painted again while a gesture moves the camera. */
export class SlidingLayer extends Layer {
  #through = { left: 0, top: 0, scale: 0 };

  override paint(camera: Camera, density: number, shows: string, draw: (ctx: Context2D) => void): void {
    const { left, top, scale } = camera;
    this.#through = { left, top, scale };
    this.ctx.canvas.style.transform = '';
    super.paint(camera, density, shows, draw);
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
