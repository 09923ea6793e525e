import { apart, between, clamp, type Point } from '../../../../ui/canvas/camera.ts';
import type { Pen } from '../../../../ui/canvas/layer.ts';
import { mix, trace } from '../../../../ui/canvas/studio.ts';
import { dukeColor, SHIELD_INK } from '../heraldry.ts';
import type { Marks } from './castles.ts';
import { legsInView } from './marches.ts';
import { castleWidth, GILT, siteOf, type Sheet } from './sheet.ts';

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

/** Arrows from the selected castles to their target, or to the pointer that looks for one. */
export function paintAims(pen: Pen, sheet: Sheet, { selected, target, group, pointer }: Marks): void {
  const end = target === null ? pointer : siteOf(sheet, target);
  if (selected === null || !end) return;
  for (const id of group.includes(selected) ? group : [selected]) paintArrow(pen, sheet, id, end, GILT);
}

/** A paler arrow from each of the player's castles to its rally castle. */
export function paintRallies(pen: Pen, sheet: Sheet): void {
  const { snapshot } = sheet;
  pen.globalAlpha = 0.55;
  for (const { id, owner, rally } of snapshot.castles) {
    if (owner === snapshot.seat && rally !== null)
      paintArrow(pen, sheet, id, siteOf(sheet, rally), dukeColor(snapshot, owner));
  }
  pen.globalAlpha = 1;
}

function paintArrow(pen: Pen, sheet: Sheet, from: number, end: Point, color: string): void {
  const start = siteOf(sheet, from);
  if (apart(start, end) < 1) return;
  const gap = Math.min(castleWidth(sheet) * 0.74, apart(start, end) * 0.3);
  const length = apart(start, end) - gap * 2;
  pen.save();
  pen.translate(...between(end, start, gap / apart(start, end)));
  pen.rotate(Math.atan2(end[1] - start[1], end[0] - start[0]));
  const [half, bow] = [-length / 2, -length / 12];
  sheet.studio.shape(
    pen,
    `M${-length} -2Q${half} ${bow - 4}-15-6l1-7L0 0l-17 9 1-7Q${half} ${bow + 2} ${-length} 2z`,
    color,
    SHIELD_INK,
    1.5,
  );
  pen.restore();
}
