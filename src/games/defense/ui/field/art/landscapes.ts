import { mix } from '../../../../../ui/canvas/painter.ts';
import { tinted } from '../../../../../ui/tint.ts';
import type { Landscape } from '../../../rules/kinds.ts';
import { GOLD, SHADE } from './colors.ts';
import { disc, joinPaths, type Art } from './strokes.ts';

/** Blends a colour with the theme's ground, and darkens it in a dark theme. */
export const themed = (color: string, percent = 68): string =>
  mix(tinted(`light-dark(${color}, ${mix(color, 74, '#22141c')})`, 45), percent, 'var(--ground)');

const TRUNK = themed('#6b4020', 85);

const oak = (leaf: string): Art => [
  ['#1113', disc(8, 62, 50, 15)],
  [TRUNK, 'M-10 64l3-40H7l3 40z'],
  [
    themed(leaf, 82),
    'M-34 36a28 28 0 0 1-18-48a30 30 0 0 1 26-36a32 32 0 0 1 56 4a30 30 0 0 1 24 36a28 28 0 0 1-22 44q-32 12-66 0z',
  ],
  ['#1303', 'M-40 32q78 4 92-44q24 36-20 48-32 12-72-4'],
  ['#ffa4', 'M-34-16q2-18 20-18M-6-44q14-10 24 4M-6-2q10-12 22-2', 7],
];

const pine = (leaf: string, snow = ''): Art => [
  ['#1113', disc(8, 64, 42, 13)],
  [TRUNK, 'M-7 66V36H7v30z'],
  [themed(leaf, 85), 'M0-86l26 46H14L40 0H24l28 44q-52 14-104 0L-24 0h-16l26-40h-12z'],
  ['#0213', 'M0-86l26 46H14L40 0H24l28 44-44 7z'],
  ['#fffc', snow],
];

const peak = (rock: string): Art => [
  [themed(rock, 80), 'M-90 58l36-70 14 10L-4-80l34 58 14-8 46 88q-90 18-180 0z'],
  ['light-dark(#fff, #d9d2c8)', 'M-4-80l-22 48 14-8 8 14 10-14 18 8z'],
  ['#1134', 'M-4-80l34 58 14-8 46 88-70 9L0 20l12-26-14-28z'],
];

const boulders = (rock: string): Art => [
  [themed(rock, 80), 'M-60 50l10-50 40-22 38 20 12 52zM24 58l8-30 26-6 16 36z'],
  [SHADE, 'M-10-22l38 20 6 26-12 26H0L6 6z'],
];

const MESA: Art = [
  [themed('#c8683a', 80), 'M-84 58l22-34 8-62 14-10h56l10 12 4 34h22l8 30 24 30q-84 16-168 0z'],
  ['#fda6', 'M-52-36l12-10h54l10 10z'],
  ['#4104', 'M8-36h18l4 34h22l8 30 24 30-64 7z'],
  ['#4105', 'M-52-12h44M-56 14h30M-12 22h50', 4],
];

const SPIRES: Art = [
  [
    themed('#b95a38', 80),
    'M-66 60l14-30 4-70 12-12 14 10 4 50 12-4 4-70 14-10 16 12 6 86 14-24 12 6 10 56q-62 14-122 0z',
  ],
  ['#4104', 'M14-76l18 12 6 86 14-24 12 6 10 56-56 7zM-34-50l12 8 4 50-12 40z'],
  ['#fda7', 'M-44-18h10M4-40h8M2-8h12M-44 34h44', 5],
];

const CACTUS: Art = [
  ['#1113', disc(10, 62, 36, 10)],
  [themed('#4f9a4a', 85), 'M0 56V-44M0 22q-32 4-32-36M0 4q30 2 30-34', 17],
  ['#f58f', disc(0, -56, 6)],
];

const PALM: Art = [
  ['#1113', disc(0, 64, 40, 10)],
  [TRUNK, 'M-8 62Q-8 10 6-34', 10],
  [
    themed('#3f9140', 85),
    'M6-36q-44-26-72 18 36-14 72-18-34-44-58-30 26 10 58 30 16-50 50-36-26 10-50 36 50-20 66 26-34-22-66-26 30 14 26 50-12-26-26-50-34 10-36 46 14-28 36-46z',
  ],
];

const TUFT: Art = [['#2404', 'M-26 20l-14-30M0 20v-44M26 20l14-30', 8]];
const flowers = (petal: string): Art => [[petal, disc(-36, 10, 11) + disc(6, -20, 11) + disc(34, 22, 11)]];
const PEBBLES: Art = [['#3214', disc(-24, 10, 20, 12) + disc(22, -8, 13, 9) + disc(30, 28, 9, 6)]];
const DUNE: Art = [['#8415', 'M-90 10q50-44 90-14t90 0M-30 44q36-22 70 0', 6]];

export const RIPPLE: Art = [['#fff7', 'M-70 0q22 22 46-10q24 32 46 0q24 32 48 10', 8]];
export const RUTS: Art = [['#4203', disc(-30, 10, 14, 9) + disc(24, -22, 10, 7) + disc(34, 30, 7, 5)]];

export const ORE: Art = [
  ['#fff4', disc(0, 26, 84, 56)],
  ...boulders('#6f6468'),
  [GOLD, 'M-40 14l14-12 10 14-12 12zM0 22l14-8 8 14-14 10zM-12-12l12-6 6 12-12 6zM42 38l12-4 4 12-12 4z'],
];

export const SOIL: Art = [
  [themed('#8a5a30', 75), 'M-74-70q74-10 148 0 10 70 0 140-74 10-148 0-10-70 0-140z'],
  ['#1115', joinPaths(4, (row) => `M-60 ${row * 34 - 46}q60-8 120 0`), 8],
  [
    '#9d4f',
    joinPaths(9, (shoot) => `M${(shoot % 3) * 42 - 50} ${Math.floor(shoot / 3) * 34 - 42}l8 10 8-12`),
    6,
  ],
];

interface Scenery {
  colors: { open: string; patches: string; wild: string; road: string; water: string };
  /** What stands on wild ground, each with its width in cells. Neighbours in the list tend to stand together. */
  wilds: { cells: number; art: Art }[];
  /** How many of those stand along a cell's side. */
  density: number;
  /** Small things that are scattered on open ground. */
  details: Art[];
}

export const SCENERY: Record<Landscape, Scenery> = {
  forest: {
    colors: { open: '#9cc256', patches: '#b9d266', wild: '#4f8438', road: '#e6c68a', water: '#4fa6c4' },
    wilds: [
      { cells: 1.15, art: pine('#2c6e45') },
      { cells: 1.3, art: pine('#38804a') },
      { cells: 1.05, art: oak('#4c9135') },
      { cells: 1.2, art: oak('#6aa63a') },
      { cells: 1, art: oak('#d59a2b') },
    ],
    density: 2,
    details: [TUFT, TUFT, flowers('#fffc'), TUFT, flowers('#fd3d')],
  },
  desert: {
    colors: { open: '#f3cf7e', patches: '#fbe3a2', wild: '#dd9f58', road: '#c98b56', water: '#2fbcc0' },
    wilds: [
      { cells: 1.7, art: MESA },
      { cells: 1.5, art: SPIRES },
      { cells: 1.35, art: MESA },
      { cells: 1.25, art: SPIRES },
      { cells: 1.1, art: CACTUS },
      { cells: 1.3, art: PALM },
    ],
    density: 1,
    details: [DUNE, DUNE, PEBBLES],
  },
  mountains: {
    colors: { open: '#a9c2cf', patches: '#f6fbff', wild: '#6f84a0', road: '#b09a80', water: '#4f86c6' },
    wilds: [
      { cells: 2, art: peak('#7f89a0') },
      { cells: 1.6, art: peak('#9a9cab') },
      { cells: 1.5, art: peak('#8b90a3') },
      { cells: 1.2, art: pine('#2a5f55', 'M0-82l20 38-20-8-18 8zM-14-30L-32-4l30-12 28 10-14-24z') },
      { cells: 1.1, art: pine('#2f6b5a') },
    ],
    density: 1,
    details: [PEBBLES, TUFT, PEBBLES],
  },
};

/** One cell of a bridge. It is longer than a cell, so that it reaches both banks. */
export function bridge(upright: boolean): Art {
  const line = (x: number, y: number, run: number, rise: number) =>
    upright ? `M${y} ${x}l${rise} ${run}` : `M${x} ${y}l${run} ${rise}`;
  return [
    [themed('#c8965a', 90), joinPaths(11, (plank) => line(plank * 15.6 - 78, -42, 0, 84)), 13],
    [TRUNK, line(-80, -46, 160, 0) + line(-80, 46, 160, 0), 7],
  ];
}
