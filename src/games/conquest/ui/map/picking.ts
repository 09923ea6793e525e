import { apart, type Point } from '../../../../ui/canvas/camera.ts';
import { castleWidth, type Sheet } from './sheet.ts';

/** A drag from one of the player's castles. `to` is the castle under the pointer, if any. */
export interface Drag {
  phase: 'start' | 'move' | 'end';
  from: number;
  to: number | null;
}

/** Pixels from a castle's middle within which a tap always picks it. */
export const FINGER = 44;

/** The castle within `reach` of a point in view. The reach grows with castles that are wider than a finger. */
export function nearest(sheet: Sheet | undefined, point: Point, reach = FINGER): number | null {
  if (!sheet?.camera.sees(point, 1)) return null;
  const distances = sheet.geography.sites.map((site) => apart(sheet.camera.toScreen(site), point));
  const least = Math.min(...distances);
  return least <= reach * Math.max(1, castleWidth(sheet) / FINGER) ? distances.indexOf(least) : null;
}

/** The castle whose button an event came from. */
export function castleOf({ target }: Event): number | null {
  const id = (target as HTMLElement).dataset.castle;
  return id ? Number(id) : null;
}
