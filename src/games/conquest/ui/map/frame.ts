import type { TagContext } from '../../../../runtime/tag-context.ts';
import { clamp, type Camera, type Point } from '../../../../ui/canvas/camera.ts';
import { mix, type Painter } from '../../../../ui/canvas/painter.ts';
import { CASTLE_SIZE, type Castle, type ConquestSnapshot } from '../../rules/types.ts';

/** All that one painting of the map works from. */
export interface MapFrame {
  snapshot: ConquestSnapshot;
  /** The middle of each castle, in cells. */
  sites: Point[];
  camera: Camera;
  painter: Painter;
  tag: TagContext;
  /** The castles that words on screen speak of. */
  mentioned: number[];
}

/** The least distance between two castles, in cells. */
export const SPACING = 15;

/** The least width of a castle, in pixels, that leaves room for every castle's name. */
export const WIDTH_FOR_NAME = 30;

export const INK = 'var(--outline)';
export const GROUND = 'var(--ground)';
export const GILT = 'var(--site-trim, #f0c24b)';
export const PALE = 'var(--pale)';
/** A colour mixed into the ground, so that it suits any theme. */
export const onGround = (color: string, percent: number): string => mix(color, percent, GROUND);

export const middle = ({ x, y }: Castle): Point => [x + CASTLE_SIZE / 2, y + CASTLE_SIZE / 2];

/** A castle's middle on screen. */
export const siteOf = ({ camera, sites }: MapFrame, id: number): Point => camera.toScreen(sites[id]);

/** Where a castle is named and picked. One that is mentioned stays at the edge when it is out of view. */
export function markerOf(frame: MapFrame, id: number): Point {
  const { camera, mentioned } = frame;
  const [x, y] = siteOf(frame, id);
  if (!mentioned.includes(id) || camera.sees([x, y], 0)) return [x, y];
  // The zoom buttons take the lower end of the right edge.
  const right = camera.width - (y > camera.height - 150 ? 90 : 30);
  return [clamp(x, 30, right), clamp(y, 14, camera.height - 14)];
}

/** A castle's width on screen. It is larger than life from afar, as far as the crowd of castles allows. */
export function castleWidth({ camera, snapshot }: Pick<MapFrame, 'camera' | 'snapshot'>): number {
  const [across, down] = camera.extent;
  const roomPerCastle = Math.sqrt((across * down) / snapshot.castles.length);
  const legible = clamp(camera.scale * 11, 30, 60);
  return Math.max(
    camera.scale * CASTLE_SIZE * 1.15,
    clamp(roomPerCastle * 0.42, snapshot.castles.length > 40 ? 11 : 24, legible),
  );
}
