import { standBuildings } from './buildings.ts';
import type { Effects } from './effects.ts';
import { paintGroundMarks, paintTopMarks, type Marks } from './marks.ts';
import { standMovers } from './movers.ts';
import type { Sheet } from './sheet.ts';
import { paintShot, paintSpell } from './shots.ts';

/** All that changes, from the ground up. */
export function paintAction(
  sheet: Sheet,
  marks: Marks,
  effects: Effects,
  march: number,
  calm: boolean,
): void {
  // Sprites are stamped pixel for pixel, and this spares them the filter.
  sheet.ctx.imageSmoothingEnabled = false;
  effects.paintRuins(sheet);
  paintGroundMarks(sheet, marks, march);
  for (const [, draw] of [...standBuildings(sheet), ...standMovers(sheet)].sort((a, b) => a[0] - b[0]))
    draw();
  for (const spell of sheet.snapshot.spells) paintSpell(sheet, spell);
  for (const shot of sheet.snapshot.shots) paintShot(sheet, shot);
  paintTopMarks(sheet, marks);
  effects.paint(sheet, calm);
}
