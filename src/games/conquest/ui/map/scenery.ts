import type { Point } from '../../../../ui/canvas/camera.ts';
import type { Context2D, Steps } from '../../../../ui/canvas/layer.ts';
import { mix } from '../../../../ui/canvas/painter.ts';
import { PALE, castleWidth, INK, onGround } from './frame.ts';
import type { Island, IslandFrame } from './island.ts';

interface Drawing {
  /** In steps of the lattice that scenery grows on. */
  size: number;
  strokes: { path: string; fill?: string; inked?: boolean }[];
}

/** Each is drawn from -100 to 100. */
const FEATURES = {
  oak: {
    size: 1.7,
    strokes: [
      { path: 'M0 30v45', inked: true },
      {
        path: 'M-30 40a30 30 0 0 1-14-52a44 46 0 0 1 88 0a30 30 0 0 1-14 52z',
        fill: onGround('#5d8f33', 68),
        inked: true,
      },
      { path: 'M-20 36q50-4 54-50q34 30-4 50z', fill: '#1c3a1040' },
    ],
  },
  pine: {
    size: 1.8,
    strokes: [
      { path: 'M0 40v35', inked: true },
      { path: 'M0-80l30 62H16l28 66h-88l28-66h-14z', fill: onGround('#2f6b43', 68), inked: true },
      { path: 'M0-80l30 62H16l28 66H6z', fill: '#0c2a1440' },
    ],
  },
  peak: {
    size: 4.4,
    strokes: [
      { path: 'M-88 44l44-66 12 8L0-72l34 56 12-6 42 66', fill: onGround('#b5a283', 55), inked: true },
      { path: 'M0-72l34 56 12-6 42 66H14L-2 14l12-24-14-24z', fill: mix(INK, 30) },
      { path: 'M0-68l-18 32 12-5 6 9 7-10 11 4z', fill: onGround('#fff', 70) },
    ],
  },
  hill: {
    size: 2.8,
    strokes: [
      { path: 'M-80 30q44-76 84-62t76 62', fill: onGround('#b09a4e', 35), inked: true },
      { path: 'M14-26q30 12 62 56H30q8-30-16-56', fill: mix(INK, 14) },
    ],
  },
  field: {
    size: 2.3,
    strokes: [
      { path: 'M-56-36H88L56 36H-88z', fill: onGround('var(--gilt)', 48) },
      { path: 'M-44-26l-22 52M-14-26l-22 52M16-26l-22 52M46-26l-22 52M72-26l-22 52', inked: true },
    ],
  },
  cottage: {
    size: 1.6,
    strokes: [
      { path: 'M-44 0h88v46h-88zM-8 46V20H8v26', fill: onGround(PALE, 55), inked: true },
      { path: 'M-58 2l26-46h64L58 2z', fill: onGround('var(--site-frame, #b0502a)', 70), inked: true },
    ],
  },
  tuft: { size: 0.9, strokes: [{ path: 'M-40 30l-20-40M0 30v-60M40 30l20-40', inked: true }] },
  wave: { size: 2, strokes: [{ path: 'M-75 0q25 25 50-12q25 37 50 0q25 37 50 12', inked: true }] },
} satisfies Record<string, Drawing>;

type Feature = keyof typeof FEATURES;

export const lushness = ({ noise, span }: Island, [x, y]: Point): number =>
  noise.rough(x / span, y / span, 9);

/** What grows at a place, given a random `chance` from 0 to 1. `shore` is the width of the bare beach, in cells. */
function featureAt(geography: Island, place: Point, chance: number, shore: number): Feature | null {
  const sometimes = (feature: Feature, odds: number) => (chance < odds ? feature : null);
  const inland = geography.inland(place);
  if (inland < shore) return inland < -shore * 2 ? sometimes('wave', 0.05) : null;
  const height = geography.noise.rough(place[0] / geography.span, place[1] / geography.span, 10);
  const lush = lushness(geography, place);
  if (height > 0.67 && inland > shore * 2) return sometimes('peak', 0.3);
  if (lush > 0.58) return sometimes(height > 0.5 ? 'pine' : 'oak', (lush - 0.5) * 6);
  if (height > 0.6) return sometimes('hill', 0.2);
  if (lush < 0.36 && height < 0.45) return sometimes('cottage', 0.05) ?? sometimes('field', 0.25);
  return sometimes('oak', 0.02) ?? sometimes('tuft', 0.09);
}

const cellKey = (column: number, row: number): number => row * 100_000 + column;

/** Woods, hills and fields. They grow on a lattice that halves as the camera nears, so their number is bounded. */
export function* paintScenery(ctx: Context2D, frame: IslandFrame, water: Point[]): Steps {
  const { camera, painter, geography } = frame;
  const { left, top, scale, width, height } = camera;
  const least = Math.max(6, Math.sqrt(width * height) / 85);
  const cells = 2 ** Math.max(1, Math.ceil(Math.log2(least / scale) * 2) / 2);
  const step = cells * scale;

  const cleared = new Set<number>();
  const clear = ([x, y]: Point, radius: number) => {
    if (!camera.sees([x, y], radius + step * 3)) return;
    const [column, row, reach] = [(x - left) / step - 0.5, (y - top) / step - 0.5, radius / step];
    for (let i = Math.ceil(column - reach); i <= column + reach; i++) {
      for (let j = Math.ceil(row - reach); j <= row + reach; j++) {
        if (Math.hypot(i - column, j - row) < reach) cleared.add(cellKey(i, j));
      }
    }
  };
  const grounds = castleWidth(frame) * 0.8 + step * 0.6;
  for (const site of geography.sites) clear(camera.toScreen(site), grounds);
  for (const point of water) clear(point, step * 1.3);

  for (let row = Math.floor(-top / step) - 2; (row - 2) * step + top < height; row++) {
    if (row % 8 === 0) yield;
    for (let column = Math.floor(-left / step) - 2; (column - 2) * step + left < width; column++) {
      const random = (salt: number) => geography.noise.at(column, row, salt);
      if (cleared.has(cellKey(column, row))) continue;
      const at: Point = [left + (column + random(1)) * step, top + (row + 0.2 + random(2) * 0.6) * step];
      const kind = featureAt(geography, camera.toGrid(at), random(3), cells * 1.2);
      if (!kind) continue;
      const { size: steps, strokes }: Drawing = FEATURES[kind];
      const big = random(4) > 0.5;
      const size = steps * step * (big ? 1 : 0.8);
      const sprite = painter.sprite(`${kind} ${big}`, size, (spriteCtx) => {
        const ink = mix(INK, strokes.length > 1 && kind !== 'field' ? 72 : 36);
        for (const { path, fill, inked } of strokes)
          painter.shape(spriteCtx, path, fill, inked ? ink : '', (130 + step * 5) / size);
      });
      painter.stamp(ctx, sprite, at);
    }
  }
}
