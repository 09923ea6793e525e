import type { Camera } from './camera.ts';

export type Pen = CanvasRenderingContext2D;

export const newPen = (): Pen => document.createElement('canvas').getContext('2d')!;

/** One of a stack of canvases. It is painted again only when what it shows has changed. */
export class Layer {
  readonly pen = newPen();
  #shown?: string;

  /** `shows` sums up the picture. The pen draws in CSS pixels, `density` of the canvas's to each. */
  paint({ width, height }: Camera, density: number, shows: string, draw: (pen: Pen) => void): void {
    if (shows === this.#shown) return;
    this.#shown = shows;
    const { pen } = this;
    const { canvas } = pen;
    const across = Math.ceil(width * density);
    const down = Math.ceil(height * density);
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    pen.clearRect(0, 0, across, down);
    pen.save();
    pen.scale(density, density);
    pen.lineJoin = pen.lineCap = 'round';
    draw(pen);
    pen.restore();
  }
}
