import { Layer } from '../../../../ui/canvas/layer.ts';
import { total } from '../../rules/troops.ts';
import { paintCastles, type Marks } from './castles.ts';
import type { MapFrame } from './frame.ts';
import { paintHoldings } from './holdings.ts';
import { paintRoads } from './roads.ts';
import { paintTerrain } from './terrain.ts';
import { TroopPainter } from './troops.ts';

/** The map's stack of canvases. Each has a key that sums up what it shows, and is painted when that changes. */
export class MapLayers {
  readonly #holdings = new Layer();
  readonly #terrain = new Layer();
  readonly #roads = new Layer();
  readonly #troops = new Layer();
  readonly #castles = new Layer();
  readonly #troopPainter = new TroopPainter();

  /** From the bottom up. */
  readonly canvases = [this.#holdings, this.#terrain, this.#roads, this.#troops, this.#castles].map(
    (layer) => layer.ctx.canvas,
  );

  /**
   * Paints all but the troops. `viewKey` changes with the camera, the size and the theme. While the camera is
   * `moving`, the two costly layers only slide after it.
   */
  paintRealm(frame: MapFrame, viewKey: string, marks: Marks, moving: boolean): void {
    const { camera, painter, snapshot } = frame;
    const { density } = painter;
    const { selected, target, group, pointer, youLabel, threats, paintArrows } = marks;
    const ownersKey = `${viewKey} ${snapshot.castles.map((castle) => castle.owner).join()}`;
    const roadsKey = `${viewKey} ${snapshot.armies.map(({ owner, from, to }) => [owner, from, to]).join()}`;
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

    const slid = moving && this.#terrain.follow(camera) && this.#holdings.follow(camera);
    if (!slid) {
      this.#holdings.paint(camera, density, ownersKey, (ctx) => paintHoldings(ctx, frame));
      this.#terrain.paint(camera, density, viewKey, (ctx) => paintTerrain(ctx, frame));
    }
    this.#roads.paint(camera, density, roadsKey, (ctx) => paintRoads(ctx, frame));
    this.#castles.paint(camera, density, castlesKey, (ctx) => {
      paintArrows?.(ctx, frame, marks);
      paintCastles(ctx, frame, marks);
    });
  }

  /** `time` is in turns. */
  paintTroops(frame: MapFrame, viewKey: string, time: number): void {
    this.#troopPainter.paint(this.#troops, frame, time, viewKey);
  }
}
