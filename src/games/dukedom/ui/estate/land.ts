import { svg } from 'lit';
import { createRandom } from '../../../../engine/random.ts';
import * as art from './figures.ts';
import { paint, place, times } from './figures.ts';
import { COTTAGES, type Sight } from './sight.ts';

/** The picture's own measures: the same things are laid out afresh in a strip or on a full page. */
export interface Page {
  width: number;
  height: number;
  /** Where the land meets the sky. */
  horizon: number;
  /** The y of a depth in the land, from 0 at the horizon to 1 at the foot. */
  down(depth: number): number;
  /** How large the buildings are. */
  size: number;
}

export const tinted = (colour: string, figures: unknown) =>
  svg`<g .style=${`--colours:${colour}`}>${figures}</g>`;

/** Draws from -1 to 1. Each part of the picture has its own, so that none shifts when another grows. */
export function wobbler(seed: string): () => number {
  const random = createRandom(seed);
  return () => random.int(-100, 100) / 100;
}

/** The sun crosses the sky once in a lifetime. */
export function sky({ seed, life }: Sight, { width, horizon, size }: Page): unknown {
  const wobble = wobbler(`${seed} sky`);
  const high = (share: number) => horizon * (0.35 + share * 0.27);
  return [
    times(30, (at) => place(art.STAR, (width * (at + wobble())) / 30, high(wobble()), 0.6 + wobble() / 3)),
    place(art.SUN, width * (0.08 + 0.84 * life), horizon * (0.42 - 0.7 * life * (1 - life)), size, 'dawn'),
    times(4, (at) =>
      place(
        art.FAIR,
        width * (0.2 + at / 4 + wobble() / 20),
        high(wobble() / 2),
        size * (0.8 + wobble() / 4),
        'drift',
      ),
    ),
  ];
}

/** The mountains, the rivals' towers and the King's palace. */
export function distance(
  { seed, rivals, royal }: Sight,
  { width, height, horizon, size, down }: Page,
): unknown {
  const wobble = wobbler(`${seed} hills`);
  const peak = (at: number) => {
    const [x, y] = [(width * (at + wobble() / 3)) / 8, horizon * (0.66 + wobble() / 9)];
    const rise = horizon - y;
    const west = `M${x} ${y}l${-rise * 0.7} ${rise * 0.5}l${-rise * 1.3} ${rise * 0.7}`;
    return paint({
      mountain: `${west}h${rise * 4}l${-rise} ${-rise * 0.7}z`,
      shadow: `M${x} ${y}l${rise * 0.1} ${rise * 0.5}l${-rise * 0.3} ${rise * 0.7}h${rise * 2.2}l${-rise} ${-rise * 0.7}z`,
    });
  };
  const hill = (x: number, y: number, reach: number) =>
    `M${x - reach} ${down(0.3)}C${x - reach * 0.5} ${y + 9} ${x - reach * 0.4} ${y} ${x} ${y}S${x + reach * 0.5} ${y + 9} ${x + reach} ${down(0.3)}z`;
  const throne = horizon * 0.84;
  return [
    [1, 3, 5, 7, 0, 2, 4, 6, 8].map(peak),
    paint({
      upland: `M-9 ${horizon}q${width / 12} -14 ${width / 6} -3${`t${width / 6} 0`.repeat(6)}V${height}H-9z`,
    }),
    paint({ down: hill(width * 0.53, throne, width * 0.22) }),
    tinted(royal, place(art.PALACE, width * 0.53, throne + 4, size * 0.42)),
    rivals.map(({ colour, might }, at) => {
      const x = width * [0.06, 0.17, 0.76, 0.87][at % 4];
      const y = horizon - 2 + wobble() * 4;
      return [
        paint({ [at % 2 ? 'down' : 'upland']: hill(x, y, width * 0.17) }),
        place(art.FIR, x - 16 * size, y + 7, size * 0.5),
        tinted(colour, place(art.KEEP, x, y + 3, size * (0.45 + 0.3 * might))),
      ];
    }),
    paint({
      meadow: `M-9 ${down(0.2)}Q${width * 0.25} ${down(0)} ${width * 0.5} ${down(0.13)}T${width + 9} ${down(0.12)}V${height + 9}H-9z`,
    }),
  ];
}

/** The castle, the granary and the village, whose cottages spread outward from the church. */
export function village(sight: Sight, { width, size, down }: Page): unknown {
  const wobble = wobbler(`${sight.seed} village`);
  const put = (figure: art.Figure, x: number, depth: number, scale: number, motion = '') =>
    [depth, place(figure, width * x, down(depth), size * scale, motion)] as const;
  const cottages = times(COTTAGES, (at) => {
    const x = 0.68 + (at % 2 ? 1 : -1) * (0.035 + at * 0.0085) + wobble() / 150;
    const depth = [0.31, 0.39, 0.23][(at >> 1) % 3] + wobble() / 60;
    const figure =
      at < sight.cottages ? art.cottage(at % 3 ? 'thatch' : 'tile') : at < sight.built ? art.RUIN : 0;
    return figure ? put(figure, x, depth, 0.55 + depth) : put(art.OAK, x, depth, 0.4 + depth);
  });
  const things = [
    ...cottages,
    ...times(30, (at) => put(art.TUFT, (at + wobble()) / 30, 0.31 + wobble() / 11, 1)),
    ...times(3, (at) => put(art.SHEEP, 0.19 + at * 0.028, 0.33 + (at % 2) / 20, 1, 'drift')),
    ...times(14, (at) =>
      put(at % 3 ? art.OAK : art.FIR, at / 13 + wobble() / 40, 0.19 + wobble() / 50, 0.65),
    ),
    put(art.CASTLE, 0.31, 0.26, 0.92),
    put(art.granary(sight.stores), 0.1, 0.4, 0.95),
    put(art.CHURCH, 0.68, 0.27, 0.9),
    put(art.MILL, 0.93, 0.32, 1),
    ...times(sight.graves, (at) => put(art.GRAVE, 0.39 + at * 0.011, 0.33 + (at % 3) * 0.035, 1, 'rise')),
  ];
  const gate = width * 0.31;
  return [
    paint({
      road: `M${gate - 5} ${down(0.26)}Q${gate - 2} ${down(0.4)} ${gate - 40} ${down(0.41)}H-9V${down(0.5)}H${width + 9}V${down(0.41)}H${gate + 45}Q${gate + 8} ${down(0.4)} ${gate + 5} ${down(0.26)}z`,
    }),
    things.sort(([a], [b]) => a - b).map(([, thing]) => thing),
    place(art.SAILS, width * 0.93, down(0.32) - 26 * size, size, 'turn'),
  ];
}
