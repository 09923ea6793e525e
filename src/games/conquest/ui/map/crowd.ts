import { clamp } from '../../../../ui/canvas/camera.ts';
import { createContext2D, type Context2D } from '../../../../ui/canvas/layer.ts';
import type { Painter } from '../../../../ui/canvas/painter.ts';
import type { Troop } from '../../rules/types.ts';
import { dukeColor, SHIELD_INK } from '../heraldry.ts';
import { eachTroop, type TroopRun } from './troop-runs.ts';
import type { MapFrame } from './frame.ts';

/** In a crowd a spearman is a stroke, a knight a cross and a catapult a block: pixels as x, y, x, y… */
const MARKS: Record<Troop, number[]> = {
  spearman: [0, -1, 0, 0, 1, -1, 1, 0],
  knight: [0, -2, 0, -1, -1, -1, 1, -1, 0, 0, -2, -1, 2, -1],
  catapult: [-1, -2, 0, -2, 1, -2, -1, -1, 0, -1, 1, -1, -1, 0, 0, 0, 1, 0],
};

/** Writes troops straight into a pixel buffer, which is far quicker than a sprite for each. */
export class CrowdPainter {
  readonly #pixels = new Map<string, number>();
  #buffer?: ImageData;

  paint(ctx: Context2D, { snapshot, camera, painter }: MapFrame, runs: TroopRun[], time: number): void {
    const { width, height } = ctx.canvas;
    if (this.#buffer?.width !== width || this.#buffer.height !== height)
      this.#buffer = new ImageData(width, height);
    const pixels = new Uint32Array(this.#buffer.data.buffer).fill(0);
    const shadow = this.#pixel(painter, SHIELD_INK);
    for (const run of runs) {
      const color = this.#pixel(painter, dukeColor(snapshot, run.owner));
      const mark = MARKS[run.troop];
      eachTroop(run, time, snapshot.numbers.doorRate, clamp(camera.scale, 3, 8), (x, y) => {
        if (x < 2 || y < 2 || x >= width - 2 || y >= height - 1) return;
        const at = Math.trunc(y) * width + Math.trunc(x);
        for (let index = 0; index < mark.length; index += 2)
          pixels[at + mark[index] + mark[index + 1] * width] = color;
        // The shadow never covers another troop.
        pixels[at + width] ||= shadow;
      });
    }
    ctx.putImageData(this.#buffer, 0, 0);
  }

  /** A CSS colour as one word of the buffer. */
  #pixel(painter: Painter, css: string): number {
    const color = painter.color(css);
    let pixel = this.#pixels.get(color);
    if (pixel === undefined) {
      const ctx = createContext2D();
      painter.shape(ctx, 'M0 0h1v1H0z', css);
      pixel = new Uint32Array(ctx.getImageData(0, 0, 1, 1).data.buffer)[0];
      this.#pixels.set(color, pixel);
    }
    return pixel;
  }
}
