import type { TagContext } from '../../../../runtime/tag-context.ts';
import { clamp, type Camera, type Point } from '../../../../ui/canvas/camera.ts';
import { mix, type Painter } from '../../../../ui/canvas/painter.ts';
import { CASTLE_SIZE, type Castle, type ConquestSnapshot } from '../../rules/types.ts';
import type { Geography } from './geography.ts';

/** All that one painting of the map works from. */
export interface MapFrame {
  snapshot: ConquestSnapshot;
  geography: Geography;
  camera: Camera;
  painter: Painter;
  tag: TagContext;
}

/** The least distance between two castles, in cells. */
export const SPACING = 15;

export const INK = 'light-dark(#35220f, #120b05)';
export const GROUND = 'var(--ground)';
export const GILT = '#f0c24b';
/** A colour mixed into the ground, so that it suits any theme. */
export const onGround = (color: string, percent: number): string => mix(color, percent, GROUND);

export const middle = ({ x, y }: Castle): Point => [x + CASTLE_SIZE / 2, y + CASTLE_SIZE / 2];

/** A castle's middle on screen. */
export const siteOf = ({ camera, geography }: MapFrame, id: number): Point =>
  camera.toScreen(geography.sites[id]);

/** A castle's width on screen. It is larger than life from afar, as far as the crowd of castles allows. */
export function castleWidth({ camera, snapshot }: MapFrame): number {
  const [across, down] = camera.extent;
  const roomPerCastle = Math.sqrt((across * down) / snapshot.castles.length);
  const legible = clamp(camera.scale * 11, 30, 60);
  return Math.max(
    camera.scale * CASTLE_SIZE * 1.15,
    clamp(roomPerCastle * 0.42, snapshot.castles.length > 40 ? 11 : 24, legible),
  );
}
