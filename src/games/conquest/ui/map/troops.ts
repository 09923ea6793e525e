import { clamp } from '../../../../ui/canvas/camera.ts';
import type { Layer, Context2D } from '../../../../ui/canvas/layer.ts';
import type { Troop } from '../../rules/types.ts';
import { dukeColor, SHIELD_INK, SHIELD_METAL } from '../heraldry.ts';
import type { Crowd } from './crowd.ts';
import { eachTroop, filesInView, type File } from './marches.ts';
import { castleWidth, type Sheet } from './sheet.ts';

/** Above this many in view, troops are written straight into a pixel buffer. */
const CROWD = 900;

/** Each faces right: its size, what is only inked, what bears the duke's colour, and what is pale. */
const FIGURES: Record<Troop, [size: number, ink: string, livery: string, pale: string]> = {
  spearman: [
    1,
    'M36 70V-60M-16 40v34M10 40v34',
    'M-32 46l10-62h38l10 62z',
    'M-3-58a19 19 0 1 0 .1 0zM36-92l11 34H25z',
  ],
  knight: [
    1.35,
    'M-44 40l-12 32M-26 40v32M22 40l-2 32M38 36l20 28M-54 4q-22 0-24 28M-14-24L84-70',
    'M-54 42V6q0-10 12-10h62l20-28 36 24-8 14-18-6-6 42zM-26-4l4-36H2l4 36z',
    'M-10-70a15 15 0 1 0 .1 0z',
  ],
  catapult: [
    1.35,
    'M30 24L-50-46',
    'M-66 22H66v22H-66zM0 22l24-62 24 62z',
    'M-42 32a20 20 0 1 0 .1 0zM42 32a20 20 0 1 0 .1 0zM-56-72a18 18 0 1 0 .1 0z',
  ],
};

/** Paints every marching troop in view: as figures, or as a crowd once that part has come. */
export class Host {
  #crowd?: Crowd;
  #asked = false;

  paint(layer: Layer, sheet: Sheet, time: number, view: string): void {
    const { snapshot, camera, painter, tag } = sheet;
    const files = filesInView(snapshot, camera, time);
    const count = files.reduce((sum, { first, last }) => sum + last - first, 0);
    if (count > CROWD / 2 && !this.#asked) {
      this.#asked = true;
      void tag.attempt(async () => {
        this.#crowd = new (await tag.download(() => import('./crowd.ts'))).Crowd();
      });
    }
    const crowd = count > CROWD && this.#crowd;
    layer.paint(camera, crowd ? 1 : painter.density, count ? `${view} ${time} ${count}` : '', (ctx) =>
      crowd ? crowd.paint(ctx, sheet, files, time) : paintFigures(ctx, sheet, files, time),
    );
  }
}

function paintFigures(ctx: Context2D, sheet: Sheet, files: File[], time: number): void {
  const { snapshot, painter } = sheet;
  const height = clamp(castleWidth(sheet) * 0.46, 14, 48);
  const figures: [HTMLCanvasElement, number, number][] = [];
  for (const file of files) {
    const { troop, owner, leg } = file;
    const [size, ink, livery, pale] = FIGURES[troop];
    const facing = leg.to[0] < leg.from[0] ? -1 : 1;
    const sprite = painter.sprite(`${troop} ${owner} ${facing}`, height * size, (brush) => {
      brush.scale(facing, 1);
      // A pale edge lifts the figure off woods and off its own duke's land.
      painter.shape(brush, ink + livery + pale, '', '#fff3d299', 26 / size);
      painter.shape(brush, ink, '', SHIELD_INK, 12 / size);
      painter.shape(brush, livery, dukeColor(snapshot, owner), SHIELD_INK, 8 / size);
      painter.shape(brush, pale, SHIELD_METAL, SHIELD_INK);
    });
    eachTroop(file, time, snapshot.numbers.doorRate, height * 0.36, (x, y) => figures.push([sprite, x, y]));
  }
  for (const [sprite, x, y] of figures.sort((a, b) => a[2] - b[2]))
    painter.stamp(ctx, sprite, [x, y - height / 4]);
}
