import { Layer } from '../../../../ui/canvas/layer.ts';
import { paintCastles, strength, type Marks } from './castles.ts';
import { paintHoldings } from './holdings.ts';
import { paintAim, paintRoads } from './roads.ts';
import type { Sheet } from './sheet.ts';
import { paintTerrain } from './terrain.ts';
import { Host } from './troops.ts';

/** The map's stack of canvases, from what changes least at the bottom. */
export class Picture {
  readonly #layers = Array.from({ length: 4 }, () => new Layer());
  readonly #host = new Host();
  readonly canvases = this.#layers.map((layer) => layer.pen.canvas);

  /** Paints all but the troops. `view` changes with the camera, the size and the theme. */
  paintRealm(sheet: Sheet, view: string, marks: Marks): void {
    const { camera, studio, snapshot } = sheet;
    const { selected, target } = marks;
    const [terrain, holdings, , castles] = this.#layers;
    const owners = view + snapshot.castles.map((castle) => castle.owner).join();
    const roads = snapshot.armies.map(({ owner, from, to }) => [owner, from, to]);
    const garrisons = snapshot.castles.map((castle) => [castle.level, strength(castle)]);
    terrain.paint(camera, studio.density, view, (pen) => paintTerrain(pen, sheet));
    holdings.paint(camera, studio.density, owners + roads.join(), (pen) => {
      paintHoldings(pen, sheet);
      paintRoads(pen, sheet);
    });
    castles.paint(camera, studio.density, [owners, selected, target, garrisons].join(), (pen) => {
      paintCastles(pen, sheet, marks);
      if (selected !== null && target !== null && selected !== target) paintAim(pen, sheet, selected, target);
    });
  }

  paintTroops(sheet: Sheet, view: string, time: number): void {
    this.#host.paint(this.#layers[2], sheet, time, view);
  }
}
