import { GOLD, PALE, SHADE, STONE, WINDOW, WOOD } from './colors.ts';
import { disc, flame, joinPaths, type Art } from './strokes.ts';

/** A block of stone about `x`, with battlements along its top. */
export function turret(
  x: number,
  foot: number,
  width: number,
  height: number,
  stone = STONE,
  merlons = 3,
): Art {
  const left = x - width / 2;
  const top = foot - height;
  const notch = width / (merlons * 2 - 1);
  const battlements = `h${notch}v7h${notch}v-7`.repeat(merlons - 1);
  const joint = (row: number): string =>
    `M${left + 4 + ((row * 11) % (width - 15))} ${foot - 6 - row * 11}h7`;
  return [
    [stone, `M${left} ${foot}V${top - 7}${battlements}h${notch}V${foot}z`],
    [SHADE, `M${x + width / 4} ${top}h${width / 4}V${foot}h${-width / 4}z`],
    ['#1114', joinPaths(Math.floor(height / 12), joint), 2],
  ];
}

export const roof = (x: number, eaves: number, half: number, rise: number, color: string): Art => [
  [color, `M${x - half} ${eaves}l${half} ${-rise}l${half} ${rise}q${-half} 6 ${-2 * half} 0z`],
  [SHADE, `M${x + half / 4} ${eaves + 2}L${x} ${eaves - rise}l${half} ${rise}z`],
];

export const pennant = (x: number, y: number, color: string): Art => [
  ['#111f', `M${x} ${y}v-24`, 3],
  [color, `M${x} ${y - 24}q10 0 20 7l-20 6z`],
];

export const arch = (x: number, foot: number, half: number, height: number): string =>
  `M${x - half} ${foot}v${half - height}a${half} ${half} 0 0 1 ${2 * half} 0V${foot}z`;

const CRACKS_BY_DAMAGE = [
  '',
  'M-12-8l7 10-6 8 8 10M-5 2l9 2',
  'M-14-12l8 12-7 9 9 12-3 10M-6 0l10 2M18-8l-6 12 8 8-7 14M12 4l-8 10',
];

export const cracks = (damage: number): Art => [['#111d', CRACKS_BY_DAMAGE[damage], 3]];

/** A side of a cell, as it is on screen. */
export type Side = 'up' | 'left' | 'right' | 'down';

/** Draws `middle` with the lengths of wall that join it to its neighbours. */
export function wall(joins: Side[], stone: string, height: number, middle: Art): Art {
  const upright = (top: number): Art => [
    [stone, `M-12 ${top - height}h24v54h-24z`],
    ['#1114', `M0 ${top - height + 6}v42`, 9],
  ];
  return [
    ...(joins.includes('up') ? upright(-44) : []),
    ...(joins.includes('left') ? turret(-32, 26, 38, height, stone) : []),
    ...(joins.includes('right') ? turret(32, 26, 38, height, stone) : []),
    ...middle,
    ...(joins.includes('down') ? upright(32) : []),
  ];
}

export const RUBBLE: Art = [
  ['#1115', disc(0, 18, 40, 20)],
  [WOOD, 'M-28 4l30 16M14 24l18-24', 5],
  [STONE, 'M-32 28l4-14 16 2 4 12zM-4 14l2-16 16-2 4 16zM10 34l4-10h14l2 10z'],
];

/** As `damage` goes from 0 to 3, the castle cracks, loses its roofs and burns. */
export function castle(color: string, damage: number): Art {
  const tower = (x: number, foot: number, width: number, height: number, burnsAt: number): Art => [
    ...turret(x, foot, width, height),
    [WINDOW, arch(x, foot - height + 19, 2.5, 10)],
    ...(damage < burnsAt
      ? roof(x, foot - height, width / 2 + 5, width + 4, color)
      : flame(x, foot - height - 2, 13)),
  ];
  return [
    ['#1114', disc(4, 40, 68, 17)],
    ...tower(-30, 20, 19, 52, 2),
    ...tower(30, 20, 19, 58, 3),
    ...(damage < 3 ? pennant(0, -72, GOLD) : []),
    ...tower(0, 20, 30, 62, 4),
    ...turret(0, 44, 76, 38, STONE, 6),
    ...tower(-45, 48, 22, 46, 3),
    ...tower(45, 48, 22, 46, 2),
    [WOOD, arch(0, 44, 12, 28)],
    ['#111a', 'M-5 20v24M5 20v24M-11 29h22M-11 37h22', 1.5],
    [color, 'M-28 13h10v17l-5-4-5 4zM18 13h10v17l-5-4-5 4z'],
    [PALE, disc(0, -10, 4)],
    ['#111d', damage ? 'M-48 26l6 7-4 6 5 7M8-16l-4 8 7 6M42 24l5 8-5 8M28 32l-6 5 3 6' : '', 2],
  ];
}
