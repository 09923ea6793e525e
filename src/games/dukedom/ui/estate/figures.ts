import { times } from '../../../../ui/times.ts';
import type { Figure } from './draw.ts';

const disc = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

/** A castle, from its towers' places and heights. */
function castle(roof: string, towers: number[][]): Figure {
  const each = (draw: (x: number, top: number) => string) => towers.map(([x, top]) => draw(x, -top)).join('');
  return {
    shade: 'M-24 0v-42h48V0z',
    [roof]: 'M-26-42l7-14h38l7 14z' + each((x, top) => `M${x - 9} ${top}q6-8 9-22q3 14 9 22z`),
    stone: each((x, top) => `M${x - 6} 0V${top + 7}l-2-3v-4h16v4l-2 3V0z`),
    shadow: each((x, top) => `M${x + 2} 0V${top}h6v4l-2 3V0z`),
    wall: `M-38 3v-23${'h4v3h4v-3'.repeat(9)}h4V3q-38 6-76 0z`,
    window: each((x, top) => `M${x - 2} ${top + 16}v-5q1.5-3 3 0v5z`) + 'M-13-30v-6h3v6zM10-30v-6h3v6z',
    timber: 'M-6 6V-5q6-11 12 0V6z',
    stroke: each((x, top) => `M${x} ${top - 22}v-9`) + 'M0-10V6M-30-8h7m3 6h7M14-9h7m4 7h7',
    colours: each((x, top) => `M${x} ${top - 31}q6-1 12 3l-12 3z`),
  };
}

// prettier-ignore
export const CASTLE = castle('roof', [[-42, 30], [42, 30], [-23, 47], [23, 47], [0, 62]]);
// prettier-ignore
export const PALACE = castle('gilt', [[-48, 32], [48, 32], [-32, 52], [32, 52], [-15, 70], [15, 70], [0, 92]]);

export const KEEP = {
  stone: 'M-8 0l1-17-2-2v-6h4v3h3v-3h4v3h3v-3h4v6l-2 2 1 17z',
  window: 'M-2 0v-6q2-4 4 0v6z',
  stroke: 'M0-25v-22',
  colours: 'M0-46h19l-5 6 5 6H0z',
};

export const cottage = (roof: string): Figure => ({
  wall: 'M-13 0v-10l6-9 6 9h15V0z',
  shadow: 'M-1 0v-10h15V0z',
  [roof]: 'M-7-20h17l6 11H-1l-6-8-6 8h-2z',
  timber: 'M-9 0v-7h4v7z',
  window: 'M2-3v-4h3v4zM8-3v-4h3v4z',
});
export const RUIN = {
  shade: 'M-13 0v-10l5-7 2 7 4 1 2 5 5-2 4 2 5-7V0z',
  stroke: 'M-6-10l9-9M3-5l8-12M-9 0v-6h3v6',
};

export const CHURCH = {
  stone: 'M-14 0v-30h12v17h22V0z',
  slate: 'M-16-30l8-21 8 21zM-2-22h19l5 10H-2z',
  window: 'M-10-21v-5q2-3 4 0v5zM3-4v-5h3v5zM12-4v-5h3v5zM-11 0v-7q3-5 6 0v7z',
  stroke: 'M-8-51v-7m-3 3h6',
};
export const GRAVE = { stone: 'M-1 0v-6h-3v-2.5h3v-3h2.5v3h3v2.5h-3v6z' };

export const MILL = { wall: 'M-9 0l3-26H6L9 0z', tile: 'M-8-26l8-10 8 10z', window: 'M-2 0v-8h4v8z' };
export const SAILS = { wall: 'M0 0l15-18 5 5L4-2zl18 15-5 5L2 4zl-15 18-5-5L-4 2zl-18-15 5-5L-2-4z' };

/** Open at the front, to show how full it is, from 0 to 1. */
export const granary = (full: number): Figure => ({
  wall: 'M-25 0v-32l25-19 25 19V0z',
  tile: 'M0-56l31 23-3 4L0-49l-28 20-3-4z',
  loft: 'M-20 0v-30h40V0z',
  wheat: full ? `M-20 0V${-24 * full}q9 0 20 ${-3 - 3 * full}q11 ${3 + 3 * full} 20 ${3 + 3 * full}V0z` : '',
  timber: 'M-27 3v-3h54v3zM-25-30v-2h50v2z',
  window: disc(0, -39, 3),
  stroke: 'M-20-22l8-8M20-22l-8-8M-20-8h3m-3-7h5',
});

export const OAK = {
  timber: 'M-2 0l1-9h2l1 9z',
  leaf: 'M-6-7a5 5 0 0 1-3-9a6 6 0 0 1 7-7a6 6 0 0 1 10 5a6 6 0 0 1-2 11z',
  shadow: 'M-6-7H6a6 6 0 0 0 2-11q-2 9-14 11z',
};
export const FIR = { timber: 'M-1 0v-5h2v5z', pine: 'M-8-4l5-8h-3l4-7h-2l4-8 4 8H2l4 7H3l5 8z' };
export const TUFT = { tuft: 'M-2 0l-1-3M0 0v-4M2 0l1-3' };
export const SHEEP = { cloud: 'M-4-2q-4-6 3-6q8-1 5 6z', loft: disc(5, -6, 1.5), stroke: 'M-3 0v-2M3 0v-2' };
export const SHEAF = { wheat: 'M-4 0l2.5-6-4-5q5.5-4 11 0l-4 5L4 0z', stroke: 'M-2-6h4M0-7v-4' };
export const STALK = { stroke: 'M0 0q0-11 5-6M0 0q-1-8-5-4' };

const person = (coat: string): Figure => ({
  timber: 'M-3 0l1-6h4l1 6H1.5L0-4l-1.5 4z',
  [coat]: 'M-4-5l2-9h4l5 4-1 1.5L2.5-11 4-5z',
  skin: disc(0, -16, 2.4),
});
export const peasant = (coat: string): Figure => ({
  ...person(coat),
  thatch: 'M-4.5-17L0-20.5l4.5 3.5z',
  stroke: 'M5 0l3-19q4-1 7 3',
});
export const SOLDIER = {
  ...person('colours'),
  shade: 'M-3.5-16.5q3.5-7 7 0zM5-27l1-5 1 5z',
  wall: 'M-5-12h6v4l-3 3-3-3z',
  stroke: 'M6 0v-27',
};
export const STANDARD = { stroke: 'M0 0v-46', colours: 'M0-45q-10-3-24 1l6 5-6 6q14-4 24-1z' };

const CLOUD = 'M-24 0a6 6 0 0 1 5-9a9 9 0 0 1 16-5a8 8 0 0 1 14 4a7 7 0 0 1 13 10z';
export const FAIR_CLOUD = { cloud: CLOUD };
export const STORM = { storm: CLOUD, rain: 'M-16 4l-5 14M-6 4l-8 24M4 4l-5 14M14 4L6 28' };
export const FLAME = {
  flame: 'M0 0q-12-4-5-16l2 4q-1-8 5-14q-1 8 5 13q4 10-7 13z',
  wheat: 'M0-1q-6-4 1-12q5 9-1 12z',
};
export const LOCUST = {
  loft: 'M-5 0q5-4 11-1q-5 3-11 1z',
  cloud: 'M2-2l-8-6q-1 4 8 6z',
  stroke: 'M-1 0l-2 3M2 0l1 3',
};
export const CROW = { loft: 'M0 0q-3-6-9-3q5-7 9-1q4-6 9 1q-6-3-9 3z' };
export const HAIL = { cloud: disc(0, 0, 1.5) + disc(9, -14, 1.2) + disc(-5, -30, 1.4) };
export const POOL = { water: 'M-26 0q4-6 20-5q22-4 32 3q-6 7-26 5q-18 2-26-3z', rain: 'M-12-1h8m6-1h10' };
export const CRACK = { stroke: 'M-14 0l7-2 5 3 6-3 9 1M-2 1l-3 4M4-2l-2-3' };

/** The corners of a sun with long and short rays. */
const SUN_CORNERS = times(32, (corner) => {
  const angle = (corner * Math.PI) / 16;
  const rayLength = corner % 4 ? 16 : 21;
  const radius = corner % 2 ? 11 : rayLength;
  return [Math.cos(angle) * radius, Math.sin(angle) * radius];
});

/** The styles show the sun in the light theme, and the moon in the dark. */
export const SUN = {
  sun: `M${SUN_CORNERS.join('L')}z`,
  noon: disc(0, 0, 10),
  moon: 'M3-13a13 13 0 1 0 10 18A11 11 0 0 1 3-13z',
};
export const STAR = { star: 'M0-4l1 3 3 1-3 1-1 3-1-3-3-1 3-1z' };
