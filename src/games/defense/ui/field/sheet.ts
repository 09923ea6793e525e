import type { Point } from '../../../../ui/canvas/camera.ts';
import type { Pen } from '../../../../ui/canvas/layer.ts';
import type { Studio } from '../../../../ui/canvas/studio.ts';
import type { DefenseSnapshot } from '../../rules/view.ts';
import { INK, isGlaze, livery, type Art } from './art/strokes.ts';
import type { Lens } from './lens.ts';

/** All that a painter works from. */
export interface Sheet {
  pen: Pen;
  snapshot: DefenseSnapshot;
  lens: Lens;
  studio: Studio;
  /** Pixels to a cell. */
  cell: number;
  /** How far the picture has glided through the last turn, from 0 to 1. */
  progress: number;
  /** Turns of battle so far, for what sways and flickers. It stays 0 under reduced motion. */
  beat: number;
}

export const liveryOf = ({ snapshot }: Sheet, seat: number): string =>
  livery(seat === snapshot.seat ? 0 : seat + Number(seat < snapshot.seat));

/** Draws in a sprite that is `cells` wide. The ink is as thick on screen whatever the sprite's size. */
export function inkIn({ studio, cell }: Sheet, brush: Pen, cells: number, art: Art, ink = INK): void {
  const line = (110 + cell * 2.6) / cell / cells;
  for (const [color, path, width] of art) {
    const edge = isGlaze(color) ? '' : ink;
    studio.shape(brush, path, width ? '' : color, edge, width ? width + line * 1.6 : line);
    if (width) studio.shape(brush, path, '', color, width);
  }
}

/** Stamps a drawing, which is made only the first time that its name comes up. */
export function place(sheet: Sheet, name: string, cells: number, at: Point, art: () => Art): void {
  const { studio, pen, cell } = sheet;
  studio.stamp(
    pen,
    studio.sprite(name, cells * cell, (brush) => inkIn(sheet, brush, cells, art())),
    at,
  );
}

/** A circle in a literal colour: filled or, given a width, outlined. */
export function circle({ pen }: Sheet, [x, y]: Point, radius: number, color: string, width = 0): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 7);
  pen.fillStyle = pen.strokeStyle = color;
  pen.lineWidth = width;
  if (width) pen.stroke();
  else pen.fill();
}

/** Evenly scattered from -0.5 to 0.5, and always the same for the same number. */
export const scatter = (index: number, salt = 0): number =>
  ((index * (0.618034 + salt * 0.136843)) % 1) - 0.5;
