import type { Context2D, Steps } from '../../../../ui/canvas/layer.ts';
import { mix, trace } from '../../../../ui/canvas/painter.ts';
import { dukeColor } from '../heraldry.ts';
import { INK } from './frame.ts';
import type { IslandFrame } from './island.ts';

/** Tints each duke's land, deepest along its frontier and the coast, and inks the borders. The sea is painted over it. */
export function* paintHoldings(ctx: Context2D, frame: IslandFrame, coast: Path2D): Steps {
  const { snapshot, camera, geography, painter } = frame;
  const { castles } = snapshot;
  const lands = new Map<number, { area: Path2D; frontier: Path2D }>();
  const innerBorders = new Path2D();
  const frontiers = new Path2D();

  for (const { id, owner } of castles) {
    // In a crowd, the borders between neutrals would only be noise.
    if (owner === null && castles.length > 100) continue;
    if (id % 32 === 31) yield;
    const borders = geography.province(id);
    const lines = borders.map(({ points }) => points.map((point) => camera.toScreen(point)));
    const outline = lines.flat();
    const outOfView = (size: number, axis: number) =>
      outline.every((point) => point[axis] < -20) || outline.every((point) => point[axis] > size + 20);
    if ([camera.width, camera.height].some(outOfView)) continue;
    if (owner !== null && !lands.has(owner))
      lands.set(owner, { area: new Path2D(), frontier: new Path2D(coast) });
    const land = owner === null ? undefined : lands.get(owner);
    if (land) trace(outline, land.area);
    borders.forEach(({ beyond }, side) => {
      if (castles[beyond]?.owner === owner) {
        if (beyond > id) trace(lines[side], innerBorders);
      } else if (land) {
        trace(lines[side], land.frontier);
        trace(lines[side], frontiers);
      }
    });
  }

  const band = Math.min(22, 6 + camera.scale * 2);
  for (const [owner, { area, frontier }] of lands) {
    yield;
    const color = dukeColor(snapshot, owner);
    ctx.save();
    ctx.clip(area);
    painter.shape(
      ctx,
      area,
      `light-dark(${mix(mix(color, 40, 'var(--site-ground, #fff)'), 56)}, ${mix(color, 17)})`,
    );
    painter.shape(ctx, frontier, '', mix(color, 10), band * 2);
    painter.shape(ctx, frontier, '', mix(color, 16), band);
    painter.shape(ctx, frontier, '', mix(color, 65), band / 3);
    ctx.restore();
  }
  painter.shape(ctx, frontiers, '', mix(INK, 75), 1.1);
  ctx.setLineDash([1, 5]);
  painter.shape(ctx, innerBorders, '', mix('var(--ink)', 45), 1.3);
}
