/** The picture's measures, in its own units: the same things are laid out afresh in a strip or on a full page. */
export interface Layout {
  width: number;
  height: number;
  /** The y at which the land meets the sky. */
  horizon: number;
  /** The y of a depth in the land, from 0 at the horizon to 1 at the bottom edge. */
  yAt(depth: number): number;
  /** The scale of the buildings. */
  size: number;
}

/** The least that any box shows. */
const MIN_WIDTH = 480;
const MIN_HEIGHT = 170;

export function layoutFor(boxWidth: number, boxHeight: number): Layout {
  const scaleByArea = Math.max(0.65, Math.sqrt(boxWidth * boxHeight) / 520);
  const scale = Math.min(boxWidth / MIN_WIDTH, boxHeight / MIN_HEIGHT, scaleByArea);
  const width = boxWidth / scale;
  const height = boxHeight / scale;
  const horizon = height * 0.35;
  const size = Math.min(0.45 + height / 560, width / 500, 1.25);
  return { width, height, horizon, size, yAt: (depth) => horizon + (height - horizon) * depth };
}
