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
  readonly canvases = this.#layers.map((layer) => layer.pen.canvas);

  /**
   * Paints all but the troops. `view` changes with the camera, the size and the theme. While the camera is
   * `moving`, the two costly layers only slide after it.
   */
  paintRealm(sheet: Sheet, view: string, marks: Marks, moving: boolean): void {
    const { camera, studio, snapshot } = sheet;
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
      holdings.paint(camera, studio.density, owners, (pen) => paintHoldings(pen, sheet));
      terrain.paint(camera, studio.density, view, (pen) => paintTerrain(pen, sheet));
    }
    roads.paint(camera, studio.density, view + ways.join(), (pen) => paintRoads(pen, sheet));
    castles.paint(
      camera,
      studio.density,
      [owners, selected, target, group, pointer, you, garrisons].join(),
      (pen) => {
        if (you) paintRallies(pen, sheet);
        paintAims(pen, sheet, marks);
        paintCastles(pen, sheet, marks);
      },
    );
  }

  paintTroops(sheet: Sheet, view: string, time: number): void {
    this.#host.paint(this.#layers[3], sheet, time, view);
  }
}
