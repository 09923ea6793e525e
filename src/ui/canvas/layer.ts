import type { Camera } from './camera.ts';

export type Pen = CanvasRenderingContext2D;

export const newPen = (): Pen => document.createElement('canvas').getContext('2d')!;

/** One of a stack of canvases. It is painted again only when what it shows has changed. */
export class Layer {
  readonly pen = newPen();
  #shown?: string;
  #through = { left: 0, top: 0, scale: 0 };

  /** `shows` sums up the picture. The pen draws in CSS pixels, `density` of the canvas's to each. */
  paint(camera: Camera, density: number, shows: string, draw: (pen: Pen) => void): void {
    this.pen.canvas.style.transform = '';
    if (shows === this.#shown) return;
    this.#shown = shows;
    const { width, height, left, top, scale } = camera;
    const { pen } = this;
    const { canvas } = pen;
    this.#through = { left, top, scale };
    const across = Math.ceil(width * density);
    const down = Math.ceil(height * density);
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });
    pen.clearRect(0, 0, across, down);
    pen.save();
    pen.scale(density, density);
    pen.lineJoin = pen.lineCap = 'round';
    draw(pen);
    pen.restore();
  }

  /** Slides the last painting after the camera, which is far cheaper than a new one. False if it is too far off. */
  follow({ left, top, scale, width, height }: Camera): boolean {
    const was = this.#through;
    const growth = scale / was.scale;
    const [x, y] = [left - was.left * growth, top - was.top * growth];
    const covers = (start: number, size: number) => start < size / 4 && start + size * growth > size * 0.75;
    if (!(growth < 2 && covers(x, width) && covers(y, height))) return false;
    Object.assign(this.pen.canvas.style, {
      transformOrigin: '0 0',
      transform: `translate(${x}px, ${y}px) scale(${growth})`,
    });
    return true;
  }
}
