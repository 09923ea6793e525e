import type { Camera } from '../../../../ui/canvas/camera.ts';
import type { CanvasController } from '../../../../ui/canvas/canvas-controller.ts';
import type { Context2D, Steps } from '../../../../ui/canvas/layer.ts';
import type { Painter } from '../../../../ui/canvas/painter.ts';
import { Picture } from '../../../../ui/canvas/picture.ts';
import type { MapFrame } from './frame.ts';
import { paintHoldings } from './holdings.ts';
import { Island } from './island.ts';
import { coastline, paintTerrain } from './terrain.ts';
import { TroopPainter } from './troops.ts';

export interface LandKeys {
  /** Sums up the camera, the size and the theme. */
  view: string;
  /** Sums up those, and who holds each castle. */
  owners: string;
}

/** The holdings under their terrain. They are painted off screen in slices, and the last whole picture is shown. */
export class Land {
  /** It is downloaded with the land, since the clock need not wait for either. */
  readonly troops = new TroopPainter();
  #island?: Island;
  /** Kept, so that a capture paints only the holdings again. */
  #terrain?: Picture;
  #picture?: Picture;
  /** The last picture of the whole realm. It fills what a pan or a zoom uncovers, until the next one is ready. */
  #overview?: Picture;
  #work?: { steps: Steps; painter: Painter };

  /** The `owners` key of the picture, once there is one. */
  get key(): string | undefined {
    return this.#picture?.key;
  }

  /** Works towards a picture of this frame, and answers whether it has one. */
  update(frame: MapFrame, keys: LandKeys, canvas: CanvasController): boolean {
    const { camera, painter } = frame;
    // Only a new size or theme abandons a painting. A long drag or a run of captures would let none end.
    if (this.#work?.painter !== painter) this.#work = undefined;
    while (this.#work || this.key !== keys.owners) {
      if (canvas.moving && !this.#work && this.#picture?.suits(camera)) return false;
      this.#work ??= { steps: this.#paint({ ...frame, camera: camera.copy() }, keys), painter };
      if (!canvas.advance(this.#work.steps)) return false;
      this.#work = undefined;
    }
    return true;
  }

  draw(ctx: Context2D, camera: Camera, current: boolean): void {
    if (!current) this.#overview?.draw(ctx, camera);
    this.#picture?.draw(ctx, camera);
  }

  *#paint(mapFrame: MapFrame, keys: LandKeys): Steps {
    const frame = { ...mapFrame, geography: (this.#island ??= new Island(mapFrame.snapshot)) };
    yield;
    if (this.#terrain?.key !== keys.view)
      this.#terrain = yield* Picture.paint(frame, keys.view, (ctx) => paintTerrain(ctx, frame));
    const terrain = this.#terrain;
    this.#picture = yield* Picture.paint(frame, keys.owners, function* (ctx) {
      yield* paintHoldings(ctx, frame, coastline(frame));
      yield;
      ctx.resetTransform();
      ctx.drawImage(terrain.canvas, 0, 0);
    });
    if (!frame.camera.zoomed) this.#overview = this.#picture;
  }
}
