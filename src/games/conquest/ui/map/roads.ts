import { apart, between, clamp, type Point } from '../../../../ui/canvas/camera.ts';
import type { Context2D } from '../../../../ui/canvas/layer.ts';
import { mix, trace } from '../../../../ui/canvas/painter.ts';
import { dukeColor, SHIELD_INK } from '../heraldry.ts';
import type { Marks } from './castles.ts';
import { legsInView } from './marches.ts';
import { castleWidth, GILT, siteOf, type MapFrame } from './frame.ts';

/** A road under each army, dashed in its duke's colour. */
export function paintRoads(ctx: Context2D, { snapshot, camera, painter }: MapFrame): void {
  const width = clamp(camera.scale, 3, 9);
  const busy = snapshot.armies.length > 40;
  for (const army of snapshot.armies) {
    const road = new Path2D();
    for (const { from, to } of legsInView(army, camera)) trace([from, to], road);
    const color = dukeColor(snapshot, army.owner);
    if (busy) {
      painter.shape(ctx, road, '', mix(color, 40), 1);
      continue;
    }
    painter.shape(ctx, road, '', 'light-dark(#fff6dc99, #f5d99a66)', width);
    ctx.setLineDash([width * 0.7, width * 1.1]);
    painter.shape(ctx, road, '', color, width / 3.5);
    ctx.setLineDash([]);
  }
}

/** Arrows from the selected castles to their target, or to the pointer that looks for one. */
export function paintAims(
  ctx: Context2D,
  frame: MapFrame,
  { selected, target, group, pointer }: Marks,
): void {
  const end = target === null ? pointer : siteOf(frame, target);
  if (selected === null || !end) return;
  for (const id of group.includes(selected) ? group : [selected]) paintArrow(ctx, frame, id, end, GILT);
}

/** A paler arrow from each of the player's castles to its rally castle. */
export function paintRallies(ctx: Context2D, frame: MapFrame): void {
  const { snapshot } = frame;
  ctx.globalAlpha = 0.55;
  for (const { id, owner, rally } of snapshot.castles) {
    if (owner === snapshot.seat && rally !== null)
      paintArrow(ctx, frame, id, siteOf(frame, rally), dukeColor(snapshot, owner));
  }
  ctx.globalAlpha = 1;
}

function paintArrow(ctx: Context2D, frame: MapFrame, from: number, end: Point, color: string): void {
  const start = siteOf(frame, from);
  if (apart(start, end) < 1) return;
  const gap = Math.min(castleWidth(frame) * 0.74, apart(start, end) * 0.3);
  const length = apart(start, end) - gap * 2;
  ctx.save();
  ctx.translate(...between(end, start, gap / apart(start, end)));
  ctx.rotate(Math.atan2(end[1] - start[1], end[0] - start[0]));
  const [half, bow] = [-length / 2, -length / 12];
  frame.painter.shape(
    ctx,
    `M${-length} -2Q${half} ${bow - 4}-15-6l1-7L0 0l-17 9 1-7Q${half} ${bow + 2} ${-length} 2z`,
    color,
    SHIELD_INK,
    1.5,
  );
  ctx.restore();
}
