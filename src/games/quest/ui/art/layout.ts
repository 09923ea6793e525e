/** How far a picture reaches to each side of, above and below the spot between the fighters' feet. */
export interface Layout {
  side: number;
  above: number;
  below: number;
}

/** The least that a box shows, in the units of a fighter, who is 100 tall. */
const MIN_WIDTH = 270;
const MIN_HEIGHT = 180;

export function layoutFor(width: number, height: number): Layout {
  const scale = Math.min(width / MIN_WIDTH, height / MIN_HEIGHT);
  const below = 32 + (height / scale - MIN_HEIGHT) * 0.36;
  return { side: width / scale / 2, above: height / scale - below, below };
}
