import { apart, type Point } from '../../../../ui/canvas/camera.ts';
import { castleWidth, type MapFrame } from './frame.ts';

/** Pixels from a castle's middle within which a tap always picks it. */
export const TAP_REACH = 44;

/** The castle within `reach` of a point in view. The reach grows with castles that are wider than a finger. */
export function castleNear(frame: MapFrame | undefined, point: Point, reach = TAP_REACH): number | null {
  if (!frame?.camera.sees(point, 1)) return null;
  const distances = frame.geography.sites.map((site) => apart(frame.camera.toScreen(site), point));
  const least = Math.min(...distances);
  return least <= reach * Math.max(1, castleWidth(frame) / TAP_REACH) ? distances.indexOf(least) : null;
}

/** The castle whose button an event came from. */
export function castleOf({ target }: Event): number | null {
  const id = (target as HTMLElement).dataset.castle;
  return id ? Number(id) : null;
}
