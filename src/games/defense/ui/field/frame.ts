import type { Point } from '../../../../ui/canvas/camera.ts';
import type { Context2D } from '../../../../ui/canvas/layer.ts';
import type { Painter } from '../../../../ui/canvas/painter.ts';
import type { DefenseSnapshot } from '../../rules/view.ts';
import { INK, seatColor } from './art/colors.ts';
import { isTranslucent, type Art } from './art/strokes.ts';
import type { Projection } from './projection.ts';

/** What one frame is painted from. */
export interface Frame {
  ctx: Context2D;
  snapshot: DefenseSnapshot;
  projection: Projection;
  painter: Painter;
  /** Pixels to a cell. */
  cell: number;
  /** How far the picture has glided through the last turn, from 0 to 1. */
  progress: number;
  /** Turns of battle so far, for what sways and flickers. It stays 0 under reduced motion. */
  time: number;
}

/** Something that stands on the field. Those with a greater `depth`, nearer the foot of the screen, are in front. */
export interface Drawable {
  depth: number;
  draw: () => void;
}

export const colorOfSeat = ({ snapshot }: Frame, seat: number): string => seatColor(seat, snapshot.seat);

/** Draws on a sprite that is `cells` wide. The outline is as thick on screen whatever the sprite's size. */
export function drawArt(
  { painter, cell }: Frame,
  brush: Context2D,
  cells: number,
  art: Art,
  ink = INK,
): void {
  const line = (110 + cell * 2.6) / cell / cells;
  for (const [color, path, width] of art) {
    const edge = isTranslucent(color) ? '' : ink;
    painter.shape(brush, path, width ? '' : color, edge, width ? width + line * 1.6 : line);
    if (width) painter.shape(brush, path, '', color, width);
  }
}

/** Stamps a drawing, which is made once for each name. */
export function stampArt(frame: Frame, name: string, cells: number, at: Point, art: () => Art): void {
  const { painter, ctx, cell } = frame;
  painter.stamp(
    ctx,
    painter.sprite(name, cells * cell, (brush) => drawArt(frame, brush, cells, art())),
    at,
  );
}

/** A circle: filled or, given a width, outlined. */
export function circle(
  { ctx, painter }: Frame,
  [x, y]: Point,
  radius: number,
  color: string,
  width = 0,
): void {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fillStyle = ctx.strokeStyle = painter.color(color);
  ctx.lineWidth = width;
  if (width) ctx.stroke();
  else ctx.fill();
}

/** Evenly scattered from -0.5 to 0.5, and always the same for the same number. */
export const scatter = (index: number, salt = 0): number =>
  ((index * (0.618034 + salt * 0.136843)) % 1) - 0.5;
