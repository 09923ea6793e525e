import type { TagContext } from '../../../../runtime/tag-context.ts';
import type { CanvasController } from '../../../../ui/canvas/canvas-controller.ts';
import { Layer } from '../../../../ui/canvas/layer.ts';
import { total } from '../../rules/troops.ts';
import { paintCastles, type Marks } from './castles.ts';
import type { MapFrame } from './frame.ts';
import { GroundPainter } from './ground.ts';
import { TroopPainter } from './troops.ts';

/** The map's stack of canvases. Each has a key that sums up what it shows, and is painted when that changes. */
export class MapLayers {
  readonly #ground = new Layer();
  readonly #troops = new Layer();
  readonly #castles = new Layer();
  readonly #groundPainter = new GroundPainter();
  readonly #troopPainter = new TroopPainter();

  /** From the bottom up. They are few, since a browser with no graphics card copies each at every frame. */
  readonly canvases = [this.#ground, this.#troops, this.#castles].map((layer) => layer.ctx.canvas);

  constructor(private readonly canvas: CanvasController) {
    this.#ground.ctx.canvas.className = 'blank stale';
  }

  downloadLand(tag: TagContext): void {
    this.#groundPainter.download(tag, this.canvas);
  }

  /** Paints all but the troops. `viewKey` changes with the camera, the size and the theme. */
  paintRealm(frame: MapFrame, viewKey: string, marks: Marks): void {
    if (!this.canvas.visible) return;
    const { camera, painter, snapshot } = frame;
    const { density } = painter;
    const { selected, target, group, pointer, youLabel, threats, paintArrows } = marks;
    const ownersKey = `${viewKey} ${snapshot.castles.map((castle) => castle.owner).join()}`;
    const garrisons = snapshot.castles.map(({ id, level, troops, train, rally }) => [
      level,
      total(troops),
      train,
      rally,
      threats.get(id)?.troops,
    ]);
    const castlesKey = [
      ownersKey,
      selected,
      target,
      group,
      pointer,
      youLabel,
      !paintArrows,
      frame.mentioned,
      garrisons,
    ].join();

    this.#groundPainter.paint(this.#ground, frame, { view: viewKey, owners: ownersKey }, this.canvas);
    this.#castles.paint(camera, density, castlesKey, (ctx) => {
      paintArrows?.(ctx, frame, marks);
      paintCastles(ctx, frame, marks);
    });
  }

  /** `time` is in turns. */
  paintTroops(frame: MapFrame, viewKey: string, time: number): void {
    if (this.canvas.visible) this.#troopPainter.paint(this.#troops, frame, time, viewKey);
  }
}
