import { Layer } from '../../../../ui/canvas/layer.ts';
import { paintCastles, strength, type Marks } from './castles.ts';
import { paintHoldings } from './holdings.ts';
import { paintAims, paintRallies, paintRoads } from './roads.ts';
import type { Sheet } from './sheet.ts';
import { paintTerrain } from './terrain.ts';
import { Host } from './troops.ts';

/** The map's stack of canvases, from the bottom: holdings, terrain, roads, troops and castles. */
export class Picture {
  readonly #layers = Array.from({ length: 5 }, () => new Layer());
  readonly #host = new Host();
  readonly canvases = this.#layers.map((layer) => layer.ctx.canvas);

  /**
   * Paints all but the troops. `view` changes with the camera, the size and the theme. While the camera is
   * `moving`, the two costly layers only slide after it.
   */
  paintRealm(sheet: Sheet, view: string, marks: Marks, moving: boolean): void {
    const { camera, painter, snapshot } = sheet;
    const { selected, target, group, pointer, you, dangers } = marks;
    const [holdings, terrain, roads, , castles] = this.#layers;
    const owners = view + snapshot.castles.map((castle) => castle.owner).join();
    const ways = snapshot.armies.map(({ owner, from, to }) => [owner, from, to]);
    const garrisons = snapshot.castles.map((castle) => [
      castle.level,
      strength(castle),
      castle.train,
      castle.rally,
      dangers.get(castle.id)?.troops,
    ]);
    if (!(moving && terrain.follow(camera) && holdings.follow(camera))) {
      holdings.paint(camera, painter.density, owners, (ctx) => paintHoldings(ctx, sheet));
      terrain.paint(camera, painter.density, view, (ctx) => paintTerrain(ctx, sheet));
    }
    roads.paint(camera, painter.density, view + ways.join(), (ctx) => paintRoads(ctx, sheet));
    castles.paint(
      camera,
      painter.density,
      [owners, selected, target, group, pointer, you, garrisons].join(),
      (ctx) => {
        if (you) paintRallies(ctx, sheet);
        paintAims(ctx, sheet, marks);
        paintCastles(ctx, sheet, marks);
      },
    );
  }

  paintTroops(sheet: Sheet, view: string, time: number): void {
    this.#host.paint(this.#layers[3], sheet, time, view);
  }
}
