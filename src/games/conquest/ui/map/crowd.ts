import { clamp } from '../../../../ui/canvas/camera.ts';
import { createContext2D, type Context2D } from '../../../../ui/canvas/layer.ts';
import type { Painter } from '../../../../ui/canvas/painter.ts';
import type { Troop } from '../../rules/types.ts';
import { dukeColor, SHIELD_INK } from '../heraldry.ts';
import { eachTroop, type File } from './marches.ts';
import type { Sheet } from './sheet.ts';

/** In a crowd a spearman is a stroke, a knight a cross and a catapult a block: pixels as x, y, x, y… */
const MARKS: Record<Troop, number[]> = {
  spearman: [0, -1, 0, 0, 1, -1, 1, 0],
  knight: [0, -2, 0, -1, -1, -1, 1, -1, 0, 0, -2, -1, 2, -1],
  catapult: [-1, -2, 0, -2, 1, -2, -1, -1, 0, -1, 1, -1, -1, 0, 0, 0, 1, 0],
};

/** Writes troops straight into a pixel buffer. It is a lazy part, since only a great war needs it. */
export class Crowd {
  readonly #pixels = new Map<string, number>();
  #buffer?: ImageData;

  paint(ctx: Context2D, { snapshot, camera, painter }: Sheet, files: File[], time: number): void {
    const { width, height } = ctx.canvas;
    if (this.#buffer?.width !== width || this.#buffer.height !== height)
      this.#buffer = new ImageData(width, height);
    const pixels = new Uint32Array(this.#buffer.data.buffer).fill(0);
    const shadow = this.#pixel(painter, SHIELD_INK);
    for (const file of files) {
      const color = this.#pixel(painter, dukeColor(snapshot, file.owner));
      const mark = MARKS[file.troop];
      eachTroop(file, time, snapshot.numbers.doorRate, clamp(camera.scale, 3, 8), (x, y) => {
        if (x < 2 || y < 2 || x >= width - 2 || y >= height - 1) return;
        const at = (y | 0) * width + (x | 0);
        for (let index = 0; index < mark.length; index += 2)
          pixels[at + mark[index] + mark[index + 1] * width] = color;
        pixels[at + width] ||= shadow;
      });
    }
    ctx.putImageData(this.#buffer, 0, 0);
  }

  /** A CSS colour as one word of the buffer. */
  #pixel(painter: Painter, css: string): number {
    const color = painter.color(css);
    if (!this.#pixels.has(color)) {
      const ctx = createContext2D();
      painter.shape(ctx, 'M0 0h1v1H0z', css);
      this.#pixels.set(color, new Uint32Array(ctx.getImageData(0, 0, 1, 1).data.buffer)[0]);
    }
    return this.#pixels.get(color)!;
  }
}
