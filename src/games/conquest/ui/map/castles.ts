import { clamp, type Point } from '../../../../ui/canvas/camera.ts';
import type { Context2D } from '../../../../ui/canvas/layer.ts';
import { mix } from '../../../../ui/canvas/painter.ts';
import type { Castle } from '../../rules/types.ts';
import { dukeColor, SHIELD_INK, SHIELD_METAL } from '../heraldry.ts';
import { ICONS } from '../icons.ts';
import type { Threat } from '../orders.ts';
import { castleSprite } from './castle-art.ts';
import { castleWidth, GILT, GROUND, siteOf, type Sheet } from './sheet.ts';

export const strength = ({ troops }: Castle): number => troops.spearman + troops.knight + troops.catapult;

export interface Marks {
  selected: number | null;
  target: number | null;
  group: number[];
  /** Where a drag has got to. */
  pointer: Point | null;
  /** The word that marks the player's only castle. Empty when nobody plays. */
  you: string;
  dangers: Map<number, Threat>;
  /** Writes a garrison's size in a few letters. */
  brief(count: number): string;
}

const ALARM = '#b3261e';

/** The castles in view, with their shields, and their names where there is room. */
export function paintCastles(ctx: Context2D, sheet: Sheet, marks: Marks): void {
  const { selected, target, group, you, dangers, brief } = marks;
  const { snapshot, camera, painter, geography } = sheet;
  const width = castleWidth(sheet);
  const seen = snapshot.castles
    .map((castle) => ({ castle, at: camera.toScreen(geography.sites[castle.id]) }))
    .filter(({ at }) => camera.sees(at, width * 1.5))
    .sort((a, b) => a.at[1] - b.at[1]);

  const ring = (id: number | null, color: string) => {
    if (id === null) return;
    const path = new Path2D();
    path.arc(...camera.toScreen(geography.sites[id]), width * 0.74 + 2, 0, 7);
    painter.shape(ctx, path, '#fff3c455', SHIELD_INK, 5);
    painter.shape(ctx, path, '', color, 3);
  };
  if (you) for (const id of dangers.keys()) ring(id, ALARM);
  for (const id of new Set([...group, selected])) ring(id, GILT);
  ring(target, '#f0432e');
  // In a crowd, dukes' castles stay large enough to find.
  for (const { castle, at } of seen) {
    painter.stamp(ctx, castleSprite(sheet, castle, castle.owner === null ? width : Math.max(width, 22)), at);
  }

  const size = Math.round(clamp(width * 0.25, 10, 20));
  ctx.font = `bold ${size}px ${painter.font}`;
  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
  const own = snapshot.castles.filter(({ owner }) => you && owner === snapshot.seat);
  for (const { id, owner, train } of own) {
    const [x, y] = siteOf(sheet, id);
    const color = dukeColor(snapshot, owner);
    const danger = dangers.get(id);
    const above: Point = [x, Math.max(size, y - width * 0.74 - size)];
    if (train) paintBadge(ctx, sheet, [x - width * 0.55, y + width * 0.4], size, color, '', ICONS[train]);
    if (danger) paintBadge(ctx, sheet, above, size, ALARM, brief(danger.troops), ICONS.send);
    else if (own.length < 2) paintBadge(ctx, sheet, above, size, color, you);
  }
  if (width < 22) return;

  const taken = seen.map(({ at }): [Point, number, number] => [at, width * 0.55, width * 0.55]);
  for (const { castle, at } of seen) {
    const text = brief(strength(castle));
    const half = Math.max(size * 0.62, ctx.measureText(text).width / 2 + 3);
    const [x, y] = [at[0] + width * 0.26 + half, at[1] + width * 0.2 + size * 0.9];
    const shield = `M${x - half} ${y - size * 0.7}h${half * 2}v${size}q0 ${size * 0.45} ${-half} ${size * 0.7}q${-half} ${-size * 0.25} ${-half} ${-size * 0.7}z`;
    painter.shape(ctx, shield, '', SHIELD_INK, 4);
    painter.shape(ctx, shield, SHIELD_METAL, dukeColor(snapshot, castle.owner), 2);
    ctx.fillStyle = SHIELD_INK;
    ctx.fillText(text, x, y + 1);
  }
  if (width < 34) return;

  ctx.font = `italic bold ${size}px ${painter.font}`;
  ctx.lineWidth = 4;
  ctx.strokeStyle = painter.color(mix(GROUND, 85));
  ctx.fillStyle = painter.color('var(--ink)');
  for (const { castle, at } of seen) {
    const half = ctx.measureText(castle.name).width / 2 + 2;
    const x = camera.sees(at, 0) ? clamp(at[0], half, camera.width - half) : at[0];
    // Under a castle that may have the focus, the name keeps clear of the ring.
    const ringed = castle.id === selected || castle.id === target;
    const y =
      at[1] + Math.max(width * 0.45 + size * 1.5, width * 0.7 + size / 2 + (ringed ? width * 0.05 + 9 : 0));
    const covers = ([[atX, atY], across, down]: (typeof taken)[0]) =>
      Math.abs(atX - x) < across + half && Math.abs(atY - y) < down + size / 2;
    if (taken.some(covers)) continue;
    taken.push([[x, y], half, size / 2]);
    ctx.strokeText(castle.name, x, y);
    ctx.fillText(castle.name, x, y);
  }
}

/** A pill with an icon, a word or both, in the pen's font. */
function paintBadge(
  ctx: Context2D,
  { painter }: Sheet,
  [x, y]: Point,
  size: number,
  color: string,
  text: string,
  icon = '',
): void {
  const side = icon ? size * 1.2 : 0;
  const half = (ctx.measureText(text).width + side) / 2;
  const pill = new Path2D();
  pill.roundRect(x - half - 4, y - size * 0.8, half * 2 + 8, size * 1.6, size);
  painter.shape(ctx, pill, color, SHIELD_METAL, 1.5);
  ctx.fillStyle = '#fff';
  ctx.fillText(text, x + side / 2, y + 1);
  ctx.save();
  ctx.translate(x - half, y - side / 2);
  ctx.scale(side / 512, side / 512);
  painter.shape(ctx, icon, '#fff');
  ctx.restore();
}
