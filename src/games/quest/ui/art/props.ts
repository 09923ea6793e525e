import { times } from '../../../../ui/times.ts';
import { trimOr } from '../../../../ui/tint.ts';
import { oval, type Drawing } from './shapes.ts';

export const OAK = {
  '#6b4a2b': 'M-11 0q7-6 6-34l-12-18 4-2 11 12 3-16h4l1 18 10-12 3 3L6-32Q5-6 12 0z',
  '#3f7a38':
    'M-24-46c-18 0-20-22-6-26-4-18 14-26 22-20 8-12 28-6 28 6 18 0 22 18 12 24 8 16-12 22-20 16-8 8-28 8-36 0z',
  '#6ba547': 'M-24-70c-4-14 10-20 17-14 7-11 22-6 21 4 8 8-4 16-10 11-6 8-14 6-17 1-4 3-10 2-11-2z',
  none: 'M-1-8q2-10 0-20M10-58q5 4 9-1M-20-57q4 4 9 0',
};
export const PINE = {
  '#5a3d22': 'M-2 0v-12h4V0z',
  '#2c6045': 'M-20-9l12-19h-7l10-18h-5L0-70l10 24H5l10 18H8L20-9Q0-4-20-9z',
};
export const TOADSTOOL = {
  '#f7edd3': 'M-1.5 0v-5h3v5z',
  '#c8372d': 'M-6-4q6-11 12 0z',
  '#fff': oval(-1, -7, 1),
};
export const TUFT = { none: 'M-2 0l-2-4M0 0v-6M2 0l3-4' };
export const SNAG = {
  '#453a44':
    'M-9 0q8-20 2-42l-16-12-12 2 11-5-4-14 8 13 13 7 3-20-7-16 10 12 8-16-5 20 1 25 14-12 2-16 2 14 13-2-13 6L6-38Q4-14 11 0z',
};
export const GRAVES: Drawing[] = [
  {
    '#7f8494': 'M-5 0v-17c0-11 15-11 15 0V0z',
    '#b9bcc4': 'M-8 0v-17c0-11 15-11 15 0V0z',
    none: 'M-4-15h7m-7 4h7m-7 4h4',
  },
  { '#8d91a0': oval(0, -21, 6), '#c9c9cc': 'M-6 0v-4h4v-15h-7v-4h7v-7h4v7h7v4H2v15h4v4z' },
];
export const CHAPEL = {
  '#666a88': 'M-26 0v-24H8v-22h16V0z',
  '#3c3a5a': 'M-29-24l7-14H8v14zM5-46l11-28 11 28z',
  [trimOr('#ffd873')]: 'M13-30v-7q3-5 6 0v7zM-18-8v-8q2-4 4 0v8zM-6-8v-8q2-4 4 0v8z',
  none: 'M16-74v-8m-3 3h6',
};
export const VAULT = {
  '#8c8296': 'M-31 0v-62q0-28 31-42 31 14 31 42V0z',
  '#251d33': 'M-24 0v-62q0-22 24-34 24 12 24 34V0z',
  '#372c49': 'M-14 0v-48q0-14 14-22 14 8 14 22V0z',
  none: 'M-31-20h7m-7-20h7m-7-20h7m-2-21l6 4M31-20h-7m7-20h-7m7-20h-7m2-21l-6 4M0-104v8',
};
export const WINDOW = {
  '#8c8296': 'M-16 0v-38q0-15 16-24 16 9 16 24V0z',
  '#4a6cc0': 'M-12-4v-34q0-12 12-19 12 7 12 19v34z',
  '#c8485a': 'M0-32l12 13L0-5l-12-14z',
  [trimOr('#f0c75e')]: oval(0, -42, 7),
  none: 'M0-4v-53M-12-19h24m-24-13h24',
};
export const BANNER = {
  '#7d2430': 'M-9-52H9V0L0-9-9 0z',
  'var(--gilt)': 'M-12-54h24v3h-24zM0-40l5 9-5 9-5-9z',
};
export const TOMB = {
  '#8c8296': 'M-19 0v-15h38V0z',
  '#b3aabb': 'M-22-15l3-5h38l3 5zM-16-20q0-7 7-4 14-4 21 1l4-3v6z',
  none: 'M0-12v9m-3-6h6',
};
export const BONES = {
  '#e6dbba': 'M-2 0v-2c-6-9 10-9 4 0v2zM5 1l11-4 1 2-11 4z',
  none: 'M-1.2-4v-1m2.4 1v-1',
};
export const TORCH = {
  '#4a3420': 'M-1 14l-3-14h8L1 14z',
  [trimOr('#f08a24')]: 'M-3 0q-6-7 4-18-1 6 3 10 2 5-1 8z',
  [trimOr('#ffe27a')]: 'M-1 0q-3-4 1-8 4 5 1 8z',
};
export const column = (tall: number): Drawing => ({
  '#efdfb8': `M-7-5V${-tall}l5 4 3-6 6 7V-5z`,
  '#cdb587': 'M-10 0v-5h20v5z',
  none: `M-3-8V${9 - tall}M3-8V${7 - tall}`,
});
export const ARCH = {
  '#dfc898': 'M-36 0v-78h10v-8h22v6h14v8h12v12h8v14h6V0H20v-38c0-32-40-32-40 0V0z',
  '#5f9440': 'M-37-79q12-5 16 3 2 8-6 10 3 10-4 13 1 11-6 12zM20 0q-3-12 6-13 1-10 9-5 7 7 4 18z',
  none: 'M-36-14h16m-16-14h16M20-28h16M-14-55l-7-8M0-62v-12M14-55l7-7M-28-14V0',
};
export const RUBBLE = { '#cdb587': 'M-9 0l1-7 10-1 2 8zM5 1l2-5 6 1v4z' };
export const COINS = {
  [trimOr('#efbf45')]: 'M-16 0q8-3 11-8 5-5 10 0 4 6 12 8z' + oval(21, 1, 3, 1.3),
  none: 'M-5-3h3m2-4h3m2 5h3',
};

const towers = (draw: (x: number, top: number) => string) =>
  times(5, (index) => draw(index * 27 - 54, -[52, 72, 92, 72, 52][index])).join('');

export const CASTLE = {
  '#3c3048': 'M-54 0v-44h27v-14h54v14h27V0z',
  '#5b4a63': towers((x, top) => `M${x - 8} 0V${top + 8}l-3-3v-5h22v5l-3 3V0z`),
  '#8f1f1c': towers((x, top) => `M${x - 13} ${top}q9-9 13-27 4 18 13 27z`),
  '#6e5b72': `M-68 0v-30${'h8v5h8v-5'.repeat(8)}h8V0z`,
  [trimOr('#ffb83d')]: towers((x, top) => `M${x - 2} ${top + 18}v-7q2-4 4 0v7z`) + 'M-10 0v-13q10-16 20 0V0z',
  none: 'M-5 0v-19M0 0v-21M5 0v-19M-10-6h20m-20-6h20M-56-16h10m8 8h10m54-9h10m8 9h10',
};
