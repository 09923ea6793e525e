import { clamp } from '../../../../ui/canvas/camera.ts';
import type { Context2D } from '../../../../ui/canvas/layer.ts';
import { mix } from '../../../../ui/canvas/painter.ts';
import { DOORS, type Castle } from '../../rules/types.ts';
import { charge, dukeColor, SHIELD, SHIELD_INK, SHIELD_METAL } from '../heraldry.ts';
import { GILT, onGround, type MapFrame } from './frame.ts';

/** From back to front. The castle is about 100 wide. */
const TOWERS = [
  { fromLevel: 9, x: -39, foot: 14, width: 11, height: 48, roofed: true },
  { fromLevel: 7, x: 39, foot: 14, width: 11, height: 48, roofed: true },
  { fromLevel: 5, x: -21, foot: 10, width: 14, height: 42, roofed: true },
  { fromLevel: 3, x: 21, foot: 10, width: 14, height: 38, roofed: true },
  { fromLevel: 1, x: 0, foot: 14, width: 28, height: 40, roofed: true },
  { fromLevel: 1, x: 0, foot: 34, width: 62, height: 28, roofed: false },
  { fromLevel: 1, x: -33, foot: 37, width: 18, height: 38, roofed: false },
  { fromLevel: 1, x: 33, foot: 37, width: 18, height: 38, roofed: false },
];

/** How far down the door's arrow is drawn, for each of `DOORS`. */
const DOOR_ARROW_OFFSETS = [-14, 4, -2, 4];

/** A castle's picture: its towers tell the level, its roofs and banner the duke, the gilt arrow the door. */
export function castleSprite(
  { painter, snapshot, camera }: MapFrame,
  castle: Castle,
  width: number,
): HTMLCanvasElement {
  const { owner } = castle;
  const level = Math.min(castle.level, 10);
  const door = (DOORS.indexOf(castle.door) + Number(camera.turned)) % 4;
  return painter.sprite(`castle ${owner} ${level} ${door}`, width * 2, (ctx: Context2D) => {
    const color = dukeColor(snapshot, owner);
    const stone = mix(
      color,
      owner === null ? 34 : 36,
      `light-dark(${mix('#fff', 50, SHIELD_METAL)}, ${mix(GILT, 25, SHIELD_METAL)})`,
    );
    const line = clamp(90 / width, 1.8, 3.4);
    const draw = (path: string, fill: string, inked = true) =>
      painter.shape(ctx, path, fill, inked ? SHIELD_INK : '', line);

    painter.shape(ctx, 'M-56 22a56 28 0 1 0 0-.1z', onGround('#6f9440', 60), mix(SHIELD_INK, 55), line * 0.7);
    draw('M-42 36q50 16 92 0l-8-22z', '#0003', false);
    ctx.save();
    ctx.translate(0, DOOR_ARROW_OFFSETS[door]);
    ctx.rotate((door * Math.PI) / 2);
    draw('M-5-20v-35h-7l12-15 12 15h-7v35z', GILT);
    ctx.restore();

    const growth = 0.86 + level * 0.022;
    ctx.translate(0, 30);
    ctx.scale(growth, growth);
    ctx.translate(0, -30);
    for (const { fromLevel, x, foot, width: wide, height, roofed } of TOWERS) {
      if (fromLevel > level) continue;
      const [left, top] = [x - wide / 2, foot - height];
      const merlons = wide > 30 ? 9 : 3;
      const notch = wide / (merlons * 2 - 1);
      const spire = roofed || (level > 1 && wide < 30);
      const crown = spire ? `h${wide}` : `v-5${`h${notch}v5h${notch}v-5`.repeat(merlons - 1)}h${notch}`;
      draw(`M${left} ${foot}V${top}${crown}V${foot}z`, stone);
      if (wide < 30) {
        draw(`M${x + wide / 6} ${top}h${wide / 3}V${foot}h${-wide / 3}z`, mix(SHIELD_INK, 20), false);
        draw(`M${x - 2} ${top + 7}h4v9h-4z`, `light-dark(${SHIELD_INK}, var(--site-trim, #d9730d))`, false);
      }
      if (spire) {
        const [eave, rise] = [wide / 2 + 4, 10 + wide / 2];
        draw(`M${x - eave} ${top}l${eave} ${-rise}l${eave} ${rise}z`, color);
        draw(`M${x + 2} ${top}l-2 ${-rise}l${eave} ${rise}z`, '#0003', false);
      }
    }
    if (DOORS[door] === 'south') draw('M-8 34V23a8 8 0 0 1 16 0v11z', mix(GILT, 15, SHIELD_INK));
    else draw('M-7 11h14v14l-7 5-7-5z', color);
    if (owner === null) return;

    draw('M-42 6v-60', '');
    ctx.translate(-58, -68);
    ctx.scale(1.6, 1.6);
    painter.shape(ctx, SHIELD, color);
    painter.shape(ctx, charge(snapshot, owner), SHIELD_METAL);
    painter.shape(ctx, SHIELD, '', SHIELD_INK, line / 1.5);
  });
}
