import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { dice, inked, oval, paint, put, star, times, wash, type Drawing } from './ink.ts';
import * as props from './props.ts';

/** How far a picture reaches to each side of, above and below the spot between the fighters' feet. */
export interface Page {
  side: number;
  above: number;
  below: number;
}

const HORIZON = -30;

function brushes({ side, above, below }: Page, seed: string) {
  const roll = dice(seed);
  const pick = <T>(choices: T[]) => choices[Math.floor(roll(0, choices.length))];
  /** Something about every `gap` from one edge to the other. */
  const across = <T>(gap: number, make: (x: number) => T, stray = gap / 3) => {
    const reach = Math.ceil(side / gap);
    return times(2 * reach + 1, (index) => make((index - reach) * gap + roll(-stray, stray)));
  };
  const downFrom = (y: number) => `M${-side} ${y}H${side}V${below}H${-side}z`;
  const ridge = (y: number, gap: number, rise: number, jagged = false) =>
    `M${-side - gap} ${below}V${y}${across(gap, (x) => `${jagged ? 'L' : 'Q'}${x} ${y - roll(rise / 3, rise)} ${x + gap / 2} ${y}`).join('')}H${side + gap}V${below}z`;
  const aloft = () => roll(-above, -75);
  return {
    roll,
    pick,
    across,
    downFrom,
    ridge,
    side,
    above,
    below,
    /** One colour overhead, giving way in bands to another at the horizon. */
    sky: ([high, low]: string[], orb: string) => {
      const [x, y] = [roll(-0.7, 0.7) * side, -above * roll(0.7, 0.8)];
      return [
        wash(high, downFrom(-above)),
        times(12, (band) => wash(`${low}30`, downFrom(-above * (0.9 - band * 0.055)))),
        wash('#ffeeb0aa', across(16, (at) => star(at, aloft() - 20, roll(1, 2.6))).join('')),
        [28, 20].map((halo) => wash(`${orb}30`, oval(x, y, halo))),
        paint({ [orb]: oval(x, y, 13) }),
        across(120, (at) => wash(`${low}99`, `M${at} ${aloft()}q4-8 14-6 8-11 20-2 12-2 18 8z`)),
      ];
    },
    ground: (colour: string, path: string) => [
      paint({ [colour]: ridge(HORIZON, 130, 9) }),
      wash(path, oval(0, 0, 135, 17) + oval(0, 0, 110, 12)),
      wash('#0002', ridge(below * 0.8, 90, 12)),
    ],
    row: (gap: number, y: number, size: number, choices: Drawing[], lean = 0) =>
      across(gap, (x) => put(pick(choices), x, y + roll(-2, 2), size * roll(0.8, 1.2), roll(-lean, lean))),
    litter: (gap: number, choices: Drawing[]) =>
      across(gap, (x) => put(pick(choices), x, pick([roll(-24, -16), roll(12, below)]), roll(0.8, 1.2))),
    /** Large and near, at both edges, as the wings of a theatre. */
    wings: (drawing: Drawing, size: number) =>
      [-1, 1].map((hand) =>
        put(
          drawing,
          hand * (side - roll(0, 14)),
          roll(-12, -2),
          size * roll(0.9, 1.15) * Math.max(1, above / 210),
        ),
      ),
  };
}

const flame = (x: number, y: number) => [
  [26, 17, 10].map((halo) => wash('#ffb83d22', oval(x, y - 6, halo))),
  put(props.TORCH, x, y),
];

/** Courses of stone between two heights. */
const masonry = ({ across }: Brushes, from: number, to: number, course: number) =>
  times(Math.ceil((to - from) / course), (row) =>
    across(course * 2.4, (x) => `M${x} ${from + row * course}v${course}m-14 0h32`).join(''),
  ).join('');

type Brushes = ReturnType<typeof brushes>;

// prettier-ignore
const PLACES = {
  forest: (b) => [
    b.sky(b.pick([['#5d9bd0', '#f6f0c4'], ['#6a86c0', '#ffd9a0'], ['#62a8b0', '#eef5cf']]), '#ffd95e'),
    wash('#93b79a', b.ridge(-56, 110, 50)),
    wash('#5f9470', b.ridge(-48, 11, 30, true)),
    b.row(24, -32, 0.62, [props.PINE, props.PINE, props.OAK]),
    b.ground('#7fa844', '#dcc88a77'),
    b.row(105, -25, 0.85, [props.OAK, props.PINE]),
    b.litter(16, [props.TUFT, props.TUFT, props.TUFT, props.TUFT, props.TOADSTOOL]),
    b.wings(props.OAK, 1.5),
  ],
  cemetery: (b) => [
    b.sky(b.pick([['#232a5c', '#a9a6d0'], ['#1d3a52', '#a5cfc4'], ['#38265c', '#d6a2b8']]), '#fbf3d0'),
    wash('#575c88', b.ridge(-44, 130, 44)),
    put(props.CHAPEL, b.roll(-25, 25), -36),
    paint({ none: b.across(7, (x) => `M${x} -28v-22l-1.5 3h3l-1.5-3m-4 7h8`, 0).join('') }),
    b.ground('#5c7568', '#b4bba655'),
    b.row(34, -23, 0.9, props.GRAVES, 9),
    b.across(80, (x) => wash('#e6ecff30', oval(x, b.roll(-28, -16), 55, 5))),
    b.litter(22, [props.TUFT, props.TUFT, props.BONES]),
    b.wings(props.SNAG, 1.45),
  ],
  crypt: (b) => [
    wash(b.pick(['#5f5470', '#4e5c6c', '#665460']), b.downFrom(-b.above)),
    svg`<g opacity=".4">${paint({ none: masonry(b, -b.above, HORIZON, 13) })}</g>`,
    b.across(84, (x) => [put(props.VAULT, x, HORIZON), put(b.pick([props.TOMB, ...props.GRAVES]), x, HORIZON)], 0),
    paint({ '#7c7384': b.downFrom(HORIZON), '#968c9c': `M${-b.side} -30H${b.side}v5H${-b.side}z` }),
    svg`<g opacity=".4">${paint({
      none: b.across(26, (x) => `M${x} -25L${x * 3} 110`, 0).join('') +
        times(6, (row) => `M${-b.side} ${row * row * 3 + row * 9 - 16}H${b.side}`).join(''),
    })}</g>`,
    times(Math.floor(b.above / 95), (tier) =>
      b.across(84, (x) => [put(props.WINDOW, x, -150 - tier * 95), put(props.BANNER, x + 42, -140 - tier * 95)], 0),
    ),
    b.across(84, (x) => flame(x + 42, -92), 0),
    b.litter(48, [props.BONES]),
    b.wings(props.TOMB, 1.4),
  ],
  ruins: (b) => [
    b.sky(b.pick([['#b8607a', '#ffdc8a'], ['#5c74b4', '#ffc98a'], ['#d0814e', '#fff0b4']]), '#fff0b0'),
    wash('#b98a88', b.ridge(-48, 60, 48, true)),
    wash('#a08468', b.ridge(-36, 120, 28)),
    b.ground('#c0a862', '#f3e3b477'),
    b.across(44, (x) => Math.abs(x) > 50 ? put(props.column(b.roll(20, 76)), x, -26, 0.9, b.roll(-3, 3)) : ''),
    put(props.ARCH, b.roll(-16, 16), -24, b.roll(0.9, 1.1)),
    b.litter(20, [props.TUFT, props.TUFT, props.RUBBLE]),
    b.wings(props.column(80), 1.4),
  ],
  castle: (b) => [
    b.sky(['#2c1230', '#f0702c'], '#ffb070'),
    wash('#66283a', b.ridge(-46, 46, 70, true)),
    put(props.CASTLE, -8, -29, Math.min(b.above / 150, 1.7)),
    b.ground('#57414a', '#c8704a44'),
    b.across(38, (x) => wash('#ff9a30', `M${x} ${b.roll(10, b.below)}l9-3 7 2 13-3-12 5-8-2z`)),
    b.litter(34, [props.COINS, props.COINS, props.BONES]),
    b.across(14, (x) => wash('#ffb83d', star(x, b.roll(-b.above, -30), b.roll(1, 2.5)))),
    b.wings(props.SNAG, 1.1),
  ],
} satisfies Record<string, (brushes: Brushes) => unknown[]>;

export type Backdrop = keyof typeof PLACES;

export const scenery = (place: Backdrop, page: Page, seed: string): SVGTemplateResult =>
  inked(PLACES[place](brushes(page, seed)));

/** A small picture for the map. It covers whatever box CSS gives `.vignette`. */
export const vignette = (place: Backdrop): TemplateResult =>
  html`<svg class="vignette" viewBox="-75 -140 150 150" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    ${scenery(place, { side: 90, above: 140, below: 14 }, place)}
  </svg>`;
