import { clamp } from '../../../../ui/canvas/camera.ts';
import type { Context2D } from '../../../../ui/canvas/layer.ts';
import { mix, trace } from '../../../../ui/canvas/painter.ts';
import { dukeColor } from '../heraldry.ts';
import { legsInView } from './marches.ts';
import { PALE, type MapFrame } from './frame.ts';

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
    painter.shape(ctx, road, '', `light-dark(${mix(PALE, 60)}, ${mix(PALE, 35)})`, width);
    ctx.setLineDash([width * 0.7, width * 1.1]);
    painter.shape(ctx, road, '', color, width / 3.5);
    ctx.setLineDash([]);
  }
}
