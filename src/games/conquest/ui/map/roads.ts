import { apart, between, clamp } from '../../../../ui/canvas/camera.ts';
import type { Pen } from '../../../../ui/canvas/layer.ts';
import { mix, trace } from '../../../../ui/canvas/studio.ts';
import { dukeColor, SHIELD_INK } from '../heraldry.ts';
import { legsInView } from './marches.ts';
import { castleWidth, GILT, type Sheet } from './sheet.ts';

/** A beaten track under each army, dashed in its duke's colour. */
export function paintRoads(pen: Pen, { snapshot, camera, studio }: Sheet): void {
  const width = clamp(camera.scale, 3, 9);
  const busy = snapshot.armies.length > 40;
  for (const army of snapshot.armies) {
    const road = new Path2D();
    for (const { from, to } of legsInView(army, camera)) trace([from, to], road);
    const color = dukeColor(snapshot, army.owner);
    if (busy) {
      studio.shape(pen, road, '', mix(color, 40), 1);
      continue;
    }
    studio.shape(pen, road, '', 'light-dark(#fff6dc99, #f5d99a66)', width);
    pen.setLineDash([width * 0.7, width * 1.1]);
    studio.shape(pen, road, '', color, width / 3.5);
    pen.setLineDash([]);
  }
}

/** A bowed arrow from one castle to the one that it aims at. */
export function paintAim(pen: Pen, sheet: Sheet, from: number, to: number): void {
  const { camera, geography, studio } = sheet;
  const [start, end] = [from, to].map((id) => camera.toScreen(geography.sites[id]));
  const gap = Math.min(castleWidth(sheet) * 0.74, apart(start, end) * 0.3);
  const length = apart(start, end) - gap * 2;
  pen.save();
  pen.translate(...between(end, start, gap / apart(start, end)));
  pen.rotate(Math.atan2(end[1] - start[1], end[0] - start[0]));
  const [half, bow] = [-length / 2, -length / 12];
  studio.shape(
    pen,
    `M${-length} -2Q${half} ${bow - 4}-15-6l1-7L0 0l-17 9 1-7Q${half} ${bow + 2} ${-length} 2z`,
    GILT,
    SHIELD_INK,
    1.5,
  );
  pen.restore();
}
