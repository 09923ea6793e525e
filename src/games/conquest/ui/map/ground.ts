import type { TagContext } from '../../../../runtime/tag-context.ts';
import type { CanvasController } from '../../../../ui/canvas/canvas-controller.ts';
import type { Layer } from '../../../../ui/canvas/layer.ts';
import type { MapFrame } from './frame.ts';
import type { Land, LandKeys } from './land.ts';
import { paintRoads } from './roads.ts';

/** Paints what troops and castles stand on: the land, which is a lazy part, and the roads. */
export class GroundPainter {
  /** Null if its download has failed. Castles then stand on bare ground, and an army shows only as its road. */
  #land?: Land | null;

  get land(): Land | null | undefined {
    return this.#land;
  }

  /** It does not wait to be seen, since a page may be printed at any moment. */
  download(tag: TagContext, canvas: CanvasController): void {
    void tag.attempt(async () => {
      try {
        this.#land = new (await tag.download(() => import('./land.ts'))).Land();
      } finally {
        this.#land ??= null;
        canvas.updateSoon();
      }
    });
  }

  /** The canvas has the class `blank` until it shows any land, and `stale` while a new picture is on its way. */
  paint(layer: Layer, frame: MapFrame, keys: LandKeys, canvas: CanvasController, merged: Layer[]): void {
    const { camera, painter, snapshot } = frame;
    const land = this.#land;
    const current = land ? land.update(frame, keys, canvas) : land === null;
    const landKey = land ? land.key : current && keys.owners;
    const { classList } = layer.ctx.canvas;
    classList.toggle('blank', !landKey);
    classList.toggle('stale', !current);
    if (!landKey) return;
    const roads = snapshot.armies.map(({ owner, from, to }) => [owner, from, to]);
    const key = [keys.view, !land, landKey, roads, merged.map(({ shown }) => shown)].join();
    layer.paint(camera, painter.density, key, (ctx) => {
      land?.draw(ctx, camera, current);
      paintRoads(ctx, frame);
      for (const over of merged) ctx.drawImage(over.ctx.canvas, 0, 0, camera.width, camera.height);
    });
  }
}
