import type { Point } from '../../../../ui/canvas/camera.ts';
import type { Context2D } from '../../../../ui/canvas/layer.ts';
import { mix, trace } from '../../../../ui/canvas/painter.ts';
import { CASTLE_SIZE } from '../../rules/types.ts';
import { SHIELD_INK, SHIELD_METAL } from '../../ui/heraldry.ts';
import { paintCastles } from '../../ui/map/castles.ts';
import { castleWidth, GILT, siteOf, type MapFrame } from '../../ui/map/frame.ts';
import { FLAG } from '../glyphs.ts';
import type { Mirroring } from '../model/mirror.ts';

/** What the editor marks on the game's map. */
export interface DraftMarks {
  selected: number | null;
  faulty: Set<number>;
  /** The castles that the goal names. */
  prizes: number[];
  /** Given while the mirror's controls are on show. */
  mirroring?: Mirroring;
}

const ALARM = '#d1281c';
const EXCLAMATION = 'M208 48h96l-16 288h-64zm4 336h88v88h-88z';

function outline({ camera }: MapFrame, [x, y]: Point, [width, height]: Point): Path2D {
  const corners: Point[] = [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
  const path = trace(corners.map((corner) => camera.toScreen(corner)));
  path.closePath();
  return path;
}

/** The edge of the grid and, for the mirror, the half that it would keep. */
function paintGuides(ctx: Context2D, frame: MapFrame, mirroring?: Mirroring): void {
  const { painter, snapshot } = frame;
  const { gridWidth: width, gridHeight: height } = snapshot;
  ctx.save();
  ctx.setLineDash([2, 6]);
  painter.shape(ctx, outline(frame, [0, 0], [width, height]), '', mix('var(--ink)', 50), 1);
  if (mirroring && snapshot.castles.length) {
    const { keep } = mirroring;
    const corner: Point = [keep === 'east' ? width / 2 : 0, keep === 'south' ? height / 2 : 0];
    const size: Point = keep === 'west' || keep === 'east' ? [width / 2, height] : [width, height / 2];
    ctx.setLineDash([9, 7]);
    painter.shape(ctx, outline(frame, corner, size), '', mix('var(--accent)', 75), 1.5);
  }
  ctx.restore();
}

/** A round seal at a castle's shoulder: `side` is -1 for its left and 1 for its right. */
function paintSeal(
  ctx: Context2D,
  frame: MapFrame,
  id: number,
  side: number,
  [sign, fill, ink]: string[],
): void {
  const width = castleWidth(frame);
  const [x, y] = siteOf(frame, id);
  const scale = Math.max(18, width * 0.4) / 720;
  ctx.save();
  ctx.translate(x + side * width * 0.55, y - width * 0.45);
  ctx.scale(scale, scale);
  frame.painter.shape(ctx, 'M0-360a360 360 0 1 0 1 0z', fill, SHIELD_INK, 50);
  ctx.translate(-256, -256);
  frame.painter.shape(ctx, sign, ink);
  ctx.restore();
}

export function paintDraft(ctx: Context2D, frame: MapFrame, marks: DraftMarks): void {
  const { painter, snapshot } = frame;
  const { selected, faulty, prizes } = marks;
  paintGuides(ctx, frame, marks.mirroring);
  // The cells that a castle takes, with its half of the free cell that must lie between two.
  const reach = CASTLE_SIZE + 1;
  for (const id of faulty) {
    const { x, y } = snapshot.castles[id];
    painter.shape(ctx, outline(frame, [x - 0.5, y - 0.5], [reach, reach]), mix(ALARM, 45), ALARM, 3);
  }
  paintCastles(ctx, frame, {
    selected,
    target: null,
    group: [],
    pointer: null,
    youLabel: '',
    threats: new Map(),
  });
  for (const id of prizes) if (snapshot.castles[id]) paintSeal(ctx, frame, id, 1, [FLAG, GILT, SHIELD_INK]);
  for (const id of faulty) paintSeal(ctx, frame, id, -1, [EXCLAMATION, ALARM, SHIELD_METAL]);
}
