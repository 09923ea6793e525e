import { apart, type Point } from '../../../../ui/canvas/camera.ts';
import type { DragHandler } from '../../../../ui/canvas/gestures.ts';
import type { PlayerInput } from '../state/player-input.ts';
import { castleWidth, markerOf, type MapFrame } from './frame.ts';

/** Pixels from a castle's middle within which a tap always picks it. */
const TAP_REACH = 44;

/** The castle within `reach` of a point in view. The reach grows with castles that are wider than a finger. */
function castleNear(frame: MapFrame | undefined, point: Point, reach = TAP_REACH): number | null {
  if (!frame?.camera.sees(point, 1)) return null;
  const distances = frame.snapshot.castles.map(({ id }) => apart(markerOf(frame, id), point));
  const least = Math.min(...distances);
  return least <= reach * Math.max(1, castleWidth(frame) / TAP_REACH) ? distances.indexOf(least) : null;
}

/** The castle whose button an event came from. */
export function castleOf({ target }: Event): number | null {
  const id = (target as HTMLElement).dataset.castle;
  return id ? Number(id) : null;
}

interface GestureOptions {
  input: PlayerInput;
  frame(): MapFrame | undefined;
  /** Told where a drag from a castle has got to, and null at its end. */
  onPointer(point: Point | null): void;
}

/** Turns taps, and drags from the player's castles, into the player's input. */
export function castleGestures({ input, frame, onPointer }: GestureOptions) {
  return {
    onTap(point: Point, event: MouseEvent): void {
      // A label at the edge may lie over another castle's button. A click by key or script has no place.
      const near = event.detail ? castleNear(frame(), point) : null;
      input.pick(near ?? castleOf(event), event.shiftKey);
    },
    onGrab(start: Point, event: MouseEvent): DragHandler | undefined {
      const from = castleOf(event) ?? castleNear(frame(), start, TAP_REACH / 2);
      if (!input.canDragFrom(from)) return undefined;
      let phase: 'start' | 'move' = 'start';
      return (point, done) => {
        onPointer(done ? null : point);
        input.drag({ phase: done ? 'end' : phase, from, to: point && castleNear(frame(), point) });
        phase = 'move';
      };
    },
  };
}
