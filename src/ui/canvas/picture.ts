import type { Camera, Point } from './camera.ts';
import { beginPainting, createContext2D, type Context2D, type Steps } from './layer.ts';
import type { Painter } from './painter.ts';

/** A finished painting, kept off screen, that can be drawn through any later camera. */
export class Picture {
  private constructor(
    /** Sums up what it shows. */
    readonly key: string,
    readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
    private readonly density: number,
  ) {}

  /** The camera must not move afterwards, so give it a copy. */
  static *paint(
    { camera, painter: { density } }: { camera: Camera; painter: Painter },
    key: string,
    paint: (ctx: Context2D) => Steps,
  ): Steps<Picture> {
    const ctx = createContext2D();
    beginPainting(ctx, camera, density);
    for (const steps = paint(ctx); ;) {
      yield;
      const { done } = steps.next();
      // A browser only records strokes until their pixels are wanted, and would then draw them all in one task.
      void createImageBitmap(ctx.canvas, 0, 0, 1, 1).then((pixel) => pixel.close());
      if (done) break;
    }
    yield;
    return new Picture(key, ctx.canvas, camera, density);
  }

  /** Whether it fills the middle of this camera's box, and is not too blurred there. */
  suits(camera: Camera): boolean {
    const { width, height } = this.camera;
    const [left, top] = this.#moved([0, 0], camera);
    const [right, bottom] = this.#moved([width, height], camera);
    const gaps = [left / width, top / height, 1 - right / width, 1 - bottom / height];
    return right - left < 2 * width && Math.max(...gaps) < 0.25;
  }

  /** Replaces whatever lies where it falls. */
  draw(ctx: Context2D, camera: Camera): void {
    const [origin, across, down] = [
      this.#moved([0, 0], camera),
      this.#moved([1, 0], camera),
      this.#moved([0, 1], camera),
    ];
    const side = ([x, y]: Point): Point => [(x - origin[0]) / this.density, (y - origin[1]) / this.density];
    ctx.save();
    ctx.transform(...side(across), ...side(down), ...origin);
    ctx.clearRect(0, 0, this.canvas.width, this.canvas.height);
    ctx.drawImage(this.canvas, 0, 0);
    ctx.restore();
  }

  /** Where a point of the picture falls through another camera. */
  #moved(point: Point, camera: Camera): Point {
    return camera.toScreen(this.camera.toGrid(point));
  }
}
