import { apart, between, type Point } from '../../../../ui/canvas/camera.ts';
import type { Context2D } from '../../../../ui/canvas/layer.ts';
import { dukeColor, SHIELD_INK } from '../heraldry.ts';
import type { Marks } from '../map/castles.ts';
import { castleWidth, GILT, siteOf, type MapFrame } from '../map/frame.ts';

/** Shows on the map where the player's troops are told to go. */
export function paintArrows(ctx: Context2D, frame: MapFrame, marks: Marks): void {
  if (marks.youLabel) paintRallies(ctx, frame);
  paintAims(ctx, frame, marks);
}

/** Arrows from the selected castles to their target, or to the pointer that looks for one. */
function paintAims(ctx: Context2D, frame: MapFrame, { selected, target, group, pointer }: Marks): void {
  const end = target === null ? pointer : siteOf(frame, target);
  if (selected === null || !end) return;
  for (const id of group.includes(selected) ? group : [selected]) paintArrow(ctx, frame, id, end, GILT);
}

/** A paler arrow from each of the player's castles to its rally castle. */
function paintRallies(ctx: Context2D, frame: MapFrame): void {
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
