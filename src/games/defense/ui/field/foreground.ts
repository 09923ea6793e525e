import { buildingDrawables } from './buildings.ts';
import type { Effects } from './effects.ts';
import type { Frame } from './frame.ts';
import { paintGroundMarks, paintTopMarks, type Marks } from './marks.ts';
import { paintShot, paintSpell } from './shots.ts';
import { unitDrawables } from './units.ts';

interface Foreground {
  marks: Marks;
  effects: Effects;
  /** How far the routes' dashes have moved towards the next, from 0 to 1. */
  dashPhase: number;
  reducedMotion: boolean;
}

/** Paints all that changes, from the ground up. */
export function paintForeground(
  frame: Frame,
  { marks, effects, dashPhase, reducedMotion }: Foreground,
): void {
  // Sprites are stamped pixel for pixel, so smoothing would only cost time.
  frame.ctx.imageSmoothingEnabled = false;
  effects.paintRuins(frame);
  paintGroundMarks(frame, marks, dashPhase);
  const drawables = [...buildingDrawables(frame), ...unitDrawables(frame)];
  for (const { draw } of drawables.sort((a, b) => a.depth - b.depth)) draw();
  for (const spell of frame.snapshot.spells) paintSpell(frame, spell);
  for (const shot of frame.snapshot.shots) paintShot(frame, shot);
  paintTopMarks(frame, marks);
  effects.paint(frame, reducedMotion);
}
