import type { CanvasController } from '../../../../ui/canvas/canvas-controller.ts';
import { Layer } from '../../../../ui/canvas/layer.ts';
import type { MapFrame } from '../../ui/map/frame.ts';
import { Land } from '../../ui/map/land.ts';

/** The game's own land, for castles that move. Each layout has an island of its own, shown once it is painted. */
export class ShiftingGround {
  readonly layer = new Layer();
  #shown?: Land;
  #next?: { land: Land; layout: string };

  /** `view` sums up the camera, the size and the theme. */
  paint(frame: MapFrame, view: string, canvas: CanvasController): void {
    const { camera, painter, snapshot, sites } = frame;
    const layout = `${snapshot.seed} ${sites.join()}`;
    if (this.#next?.layout !== layout) this.#next = { land: new Land(), layout };
    const seating = snapshot.dukes.map(({ controller }) => controller === 'human');
    const owners = [view, layout, seating, snapshot.castles.map(({ owner }) => owner)].join();
    const isCurrent = this.#next.land.update(frame, { view, owners }, canvas);
    if (this.#next.land.key) this.#shown = this.#next.land;
    const land = this.#shown;
    this.layer.ctx.canvas.classList.toggle('stale', !isCurrent);
    if (land)
      this.layer.paint(camera, painter.density, `${view} ${land.key}`, (ctx) =>
        land.draw(ctx, camera, isCurrent),
      );
  }
}
