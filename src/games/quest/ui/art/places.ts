import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { times } from '../../../../ui/times.ts';
import { trimOr } from '../../../../ui/tint.ts';
import type { Layout } from './layout.ts';
import * as props from './props.ts';
import { HORIZON, sceneryKit, type SceneryKit } from './scenery-kit.ts';
import { fill, outlined, oval, paint, put, star, tintedScenery } from './shapes.ts';

const torch = (x: number, y: number) => [
  [26, 17, 10].map((halo) => fill('#ffb83d22', oval(x, y - 6, halo))),
  put(props.TORCH, x, y),
];

/** Courses of stone between two heights. */
const masonry = ({ across }: SceneryKit, from: number, to: number, course: number) =>
  times(Math.ceil((to - from) / course), (row) =>
    across(course * 2.4, (x) => `M${x} ${from + row * course}v${course}m-14 0h32`).join(''),
  ).join('');

/** The layers of each place, back to front. */
// prettier-ignore
const PLACES = {
  forest: (kit) => [
    kit.sky(kit.pick([['#5d9bd0', '#f6f0c4'], ['#6a86c0', '#ffd9a0'], ['#62a8b0', '#eef5cf']]), '#ffd95e'),
    fill('#93b79a', kit.ridge(-56, 110, 50)),
    fill('#5f9470', kit.ridge(-48, 11, 30, true)),
    kit.row(24, -32, 0.62, [props.PINE, props.PINE, props.OAK]),
    kit.ground('#7fa844', '#dcc88a77'),
    kit.row(105, -25, 0.85, [props.OAK, props.PINE]),
    kit.scatter(16, [props.TUFT, props.TUFT, props.TUFT, props.TUFT, props.TOADSTOOL]),
    kit.atEdges(props.OAK, 1.5),
  ],
  cemetery: (kit) => [
    kit.sky(kit.pick([['#232a5c', '#a9a6d0'], ['#1d3a52', '#a5cfc4'], ['#38265c', '#d6a2b8']]), '#fbf3d0'),
    fill('#575c88', kit.ridge(-44, 130, 44)),
    put(props.CHAPEL, kit.random(-25, 25), -36),
    paint({ none: kit.across(7, (x) => `M${x} -28v-22l-1.5 3h3l-1.5-3m-4 7h8`, 0).join('') }),
    kit.ground('#5c7568', '#b4bba655'),
    kit.row(34, -23, 0.9, props.GRAVES, 9),
    kit.across(80, (x) => fill('#e6ecff30', oval(x, kit.random(-28, -16), 55, 5))),
    kit.scatter(22, [props.TUFT, props.TUFT, props.BONES]),
    kit.atEdges(props.SNAG, 1.45),
  ],
  crypt: (kit) => [
    fill(kit.pick(['#5f5470', '#4e5c6c', '#665460']), kit.downFrom(-kit.above)),
    svg`<g opacity=".4">${paint({ none: masonry(kit, -kit.above, HORIZON, 13) })}</g>`,
    kit.across(84, (x) => [put(props.VAULT, x, HORIZON), put(kit.pick([props.TOMB, ...props.GRAVES]), x, HORIZON)], 0),
    paint({ '#7c7384': kit.downFrom(HORIZON), '#968c9c': `M${-kit.side} -30H${kit.side}v5H${-kit.side}z` }),
    svg`<g opacity=".4">${paint({
      none: kit.across(26, (x) => `M${x} -25L${x * 3} 110`, 0).join('') +
        times(6, (row) => `M${-kit.side} ${row * row * 3 + row * 9 - 16}H${kit.side}`).join(''),
    })}</g>`,
    times(Math.floor(kit.above / 95), (tier) =>
      kit.across(84, (x) => [put(props.WINDOW, x, -150 - tier * 95), put(props.BANNER, x + 42, -140 - tier * 95)], 0),
    ),
    kit.across(84, (x) => torch(x + 42, -92), 0),
    kit.scatter(48, [props.BONES]),
    kit.atEdges(props.TOMB, 1.4),
  ],
  ruins: (kit) => [
    kit.sky(kit.pick([['#b8607a', '#ffdc8a'], ['#5c74b4', '#ffc98a'], ['#d0814e', '#fff0b4']]), '#fff0b0'),
    fill('#b98a88', kit.ridge(-48, 60, 48, true)),
    fill('#a08468', kit.ridge(-36, 120, 28)),
    kit.ground('#c0a862', '#f3e3b477'),
    kit.across(44, (x) => Math.abs(x) > 50 ? put(props.column(kit.random(20, 76)), x, -26, 0.9, kit.random(-3, 3)) : ''),
    put(props.ARCH, kit.random(-16, 16), -24, kit.random(0.9, 1.1)),
    kit.scatter(20, [props.TUFT, props.TUFT, props.RUBBLE]),
    kit.atEdges(props.column(80), 1.4),
  ],
  castle: (kit) => [
    kit.sky(['#2c1230', '#f0702c'], '#ffb070'),
    fill('#66283a', kit.ridge(-46, 46, 70, true)),
    put(props.CASTLE, -8, -29, Math.min(kit.above / 150, 1.7)),
    kit.ground('#57414a', '#c8704a44'),
    kit.across(38, (x) => fill('#ff9a30', `M${x} ${kit.random(10, kit.below)}l9-3 7 2 13-3-12 5-8-2z`)),
    kit.scatter(34, [props.COINS, props.COINS, props.BONES]),
    kit.across(14, (x) => fill(trimOr('#ffb83d'), star(x, kit.random(-kit.above, -30), kit.random(1, 2.5)))),
    kit.atEdges(props.SNAG, 1.1),
  ],
} satisfies Record<string, (kit: SceneryKit) => unknown[]>;

type PlaceName = keyof typeof PLACES;

export const scenery = (place: PlaceName, layout: Layout, seed: string): SVGTemplateResult =>
  tintedScenery(outlined(PLACES[place](sceneryKit(layout, seed))));

/** A small picture for the map. It covers whatever box CSS gives `.thumbnail`. */
export const thumbnail = (place: PlaceName): TemplateResult =>
  html`<svg class="thumbnail" viewBox="-75 -140 150 150" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    ${scenery(place, { side: 90, above: 140, below: 14 }, place)}
  </svg>`;
