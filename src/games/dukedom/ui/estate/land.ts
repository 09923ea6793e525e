import { times } from '../../../../ui/times.ts';
import { createJitter, paint, place, tinted, type Figure } from './draw.ts';
import * as art from './figures.ts';
import type { Layout } from './layout.ts';
import { MAX_COTTAGES, type EstateModel } from './model.ts';

/** Where each rival's keep stands, as a share of the width. */
const KEEP_PLACES = [0.06, 0.17, 0.76, 0.87];
/** Every other peak comes first, so that the rest overlap them. */
const PEAK_ORDER = [1, 3, 5, 7, 0, 2, 4, 6, 8];
const COTTAGE_DEPTHS = [0.31, 0.39, 0.23];

/** The sun crosses the sky once in a lifetime. */
export function sky({ seed, life }: EstateModel, { width, horizon, size }: Layout): unknown {
  const jitter = createJitter(`${seed} sky`);
  const skyY = (share: number) => horizon * (0.35 + share * 0.27);
  return [
    times(30, (index) =>
      place(art.STAR, (width * (index + jitter())) / 30, skyY(jitter()), 0.6 + jitter() / 3),
    ),
    place(art.SUN, width * (0.08 + 0.84 * life), horizon * (0.42 - 0.7 * life * (1 - life)), size, 'dawn'),
    times(4, (index) =>
      place(
        art.FAIR_CLOUD,
        width * (0.2 + index / 4 + jitter() / 20),
        skyY(jitter() / 2),
        size * (0.8 + jitter() / 4),
        'drift',
      ),
    ),
  ];
}

/** The mountains, the rivals' towers and the King's palace. */
export function distance(
  { seed, rivals, palaceColour }: EstateModel,
  { width, height, horizon, size, yAt }: Layout,
): unknown {
  const jitter = createJitter(`${seed} hills`);
  const peak = (index: number) => {
    const x = (width * (index + jitter() / 3)) / 8;
    const y = horizon * (0.66 + jitter() / 9);
    const rise = horizon - y;
    const west = `M${x} ${y}l${-rise * 0.7} ${rise * 0.5}l${-rise * 1.3} ${rise * 0.7}`;
    return paint({
      mountain: `${west}h${rise * 4}l${-rise} ${-rise * 0.7}z`,
      shadow: `M${x} ${y}l${rise * 0.1} ${rise * 0.5}l${-rise * 0.3} ${rise * 0.7}h${rise * 2.2}l${-rise} ${-rise * 0.7}z`,
    });
  };
  const hill = (x: number, y: number, reach: number) =>
    `M${x - reach} ${yAt(0.3)}C${x - reach * 0.5} ${y + 9} ${x - reach * 0.4} ${y} ${x} ${y}S${x + reach * 0.5} ${y + 9} ${x + reach} ${yAt(0.3)}z`;
  const palaceY = horizon * 0.84;
  return [
    PEAK_ORDER.map(peak),
    paint({
      upland: `M-9 ${horizon}q${width / 12} -14 ${width / 6} -3${`t${width / 6} 0`.repeat(6)}V${height}H-9z`,
    }),
    paint({ down: hill(width * 0.53, palaceY, width * 0.22) }),
    tinted(palaceColour, place(art.PALACE, width * 0.53, palaceY + 4, size * 0.42)),
    rivals.map(({ colour, might }, index) => {
      const x = width * KEEP_PLACES[index % KEEP_PLACES.length];
      const y = horizon - 2 + jitter() * 4;
      return [
        paint({ [index % 2 ? 'down' : 'upland']: hill(x, y, width * 0.17) }),
        place(art.FIR, x - 16 * size, y + 7, size * 0.5),
        tinted(colour, place(art.KEEP, x, y + 3, size * (0.45 + 0.3 * might))),
      ];
    }),
    paint({
      meadow: `M-9 ${yAt(0.2)}Q${width * 0.25} ${yAt(0)} ${width * 0.5} ${yAt(0.13)}T${width + 9} ${yAt(0.12)}V${height + 9}H-9z`,
    }),
  ];
}

/** The castle, the granary and the village, whose cottages spread outward from the church. */
export function village(model: EstateModel, { width, size, yAt }: Layout): unknown {
  const jitter = createJitter(`${model.seed} village`);
  const put = (figure: Figure, x: number, depth: number, scale: number, motion = '') => ({
    depth,
    drawing: place(figure, width * x, yAt(depth), size * scale, motion),
  });
  const cottages = times(MAX_COTTAGES, (index) => {
    const x = 0.68 + (index % 2 ? 1 : -1) * (0.035 + index * 0.0085) + jitter() / 150;
    const depth = COTTAGE_DEPTHS[Math.floor(index / 2) % COTTAGE_DEPTHS.length] + jitter() / 60;
    if (index < model.cottages)
      return put(art.cottage(index % 3 ? 'thatch' : 'tile'), x, depth, 0.55 + depth);
    if (index < model.cottagesBuilt) return put(art.RUIN, x, depth, 0.55 + depth);
    return put(art.OAK, x, depth, 0.4 + depth);
  });
  const things = [
    ...cottages,
    ...times(30, (index) => put(art.TUFT, (index + jitter()) / 30, 0.31 + jitter() / 11, 1)),
    ...times(3, (index) => put(art.SHEEP, 0.19 + index * 0.028, 0.33 + (index % 2) / 20, 1, 'drift')),
    ...times(14, (index) =>
      put(index % 3 ? art.OAK : art.FIR, index / 13 + jitter() / 40, 0.19 + jitter() / 50, 0.65),
    ),
    put(art.CASTLE, 0.31, 0.26, 0.92),
    put(art.granary(model.granary), 0.1, 0.4, 0.95),
    put(art.CHURCH, 0.68, 0.27, 0.9),
    put(art.MILL, 0.93, 0.32, 1),
    ...times(model.graves, (index) =>
      put(art.GRAVE, 0.39 + index * 0.011, 0.33 + (index % 3) * 0.035, 1, 'rise'),
    ),
  ];
  const gate = width * 0.31;
  return [
    paint({
      road: `M${gate - 5} ${yAt(0.26)}Q${gate - 2} ${yAt(0.4)} ${gate - 40} ${yAt(0.41)}H-9V${yAt(0.5)}H${width + 9}V${yAt(0.41)}H${gate + 45}Q${gate + 8} ${yAt(0.4)} ${gate + 5} ${yAt(0.26)}z`,
    }),
    things.sort((a, b) => a.depth - b.depth).map(({ drawing }) => drawing),
    place(art.SAILS, width * 0.93, yAt(0.32) - 26 * size, size, 'turn'),
  ];
}
