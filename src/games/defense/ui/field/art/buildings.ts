import type { BuildingKind } from '../../../rules/kinds.ts';
import { arch, pennant, roof, turret, wall, type Side } from './masonry.ts';
import { ripe } from '../../../../../ui/tint.ts';
import { ARCANE, FROST, GOLD, IRON, PALE, SHADE, STEEL, STONE, VENOM, WINDOW, WOOD } from './colors.ts';
import { disc, flame, joinPaths, type Art } from './strokes.ts';

const WALL_STONES = [STONE, 'light-dark(#c3c4c0, #a8a496)', 'light-dark(#9aa3b2, #868a94)'];
const wallStone = (level: number): string => WALL_STONES[Math.min(level, WALL_STONES.length - 1)];

const windmill = (sails: string): Art => [
  [PALE, 'M14 4l5-42h14l5 42z'],
  [sails, 'M8-58l36 36M44-58L8-22', 7],
];

/** A cell is 100 wide, about the origin. `level` runs from 0 to 3, and `joins` are where a wall has neighbours. */
export const BUILDING_ART: Record<BuildingKind, (color: string, level: number, joins: Side[]) => Art> = {
  archery: (color, level) => [
    ...turret(0, 36, 46, 44),
    [WOOD, arch(0, 36, 8, 22)],
    [WINDOW, 'M-22-34h44v24h-44z'],
    [WOOD, 'M-31-18h62l-5 17h-52zM-25-36h5v18h-5zM20-36h5v18h-5z'],
    ...roof(0, -36, 36, 28 + level * 3, color),
    [PALE, 'M-2-12h42M34-17l7 5-7 5', 2.5],
    [GOLD, 'M18-32q24 20 0 40', 4],
  ],
  magic: (color, level) => [
    ['#8a55c8', 'M-28 36Q-10 10-13-28h26Q10 10 28 36z'],
    [SHADE, 'M12 36Q2 10 5-28h8Q10 10 28 36z'],
    [color, arch(0, 36, 8, 22)],
    ['#d9f6', disc(0, -54, 26 + level * 2)],
    [GOLD, 'M-26-48q6 12 26 12t26-12q0 26-26 26t-26-26z'],
    [ARCANE, `M0 ${-80 - level * 3}l15 ${26 + level * 3}-15 18-15-18z`],
    ['#fffa', 'M0-76v36l-10-14z'],
    [WINDOW, disc(0, -4, 4)],
  ],
  catapult: (color, level) => [
    ...turret(0, 36, 76, 20, STONE, 5),
    [WOOD, 'M-28 6h58M-4 6l16-34L28 6', 7],
    ['#d9a05b', 'M24 0L-28-38', 7],
    [color, 'M2-34h20v16H2z'],
    ['#8f8c88', disc(-28, -48, 11 + level)],
    [WOOD, 'M-44-44h30q-2 14-15 14t-15-14z' + disc(-22, 8, 9) + disc(24, 8, 9)],
  ],
  cannon: (color, level) => [
    ...turret(0, 36, 62, 32, '#c9502e', 4),
    [color, 'M-8 12H8v18l-8-5-8 5z'],
    [IRON, 'M-20-30L24-50l10 22L-8 0c-24 10-34-20-12-30z'],
    ['#fff5', 'M-18-23l34-16', 4],
    [GOLD, 'M24-50l10 22M2-39l11 23', 5],
    [WOOD, disc(-4, -4, 10)],
    ...flame(38, -40, 13 + level * 2),
  ],
  poison: (color, level) => [
    [WOOD, 'M-26 34l10-38M26 34L16-4M-22 26L18 4M22 26L-18 4', 6],
    [color, 'M-30-6h60v10h-60z'],
    ['#2f7d3a', 'M-20-44c-26 18-12 40 20 40s46-22 20-40z'],
    [VENOM, disc(0, -44, 25, 8) + disc(-8, -62, 5 + level) + disc(11, -71, 4 + level)],
    [PALE, 'M-5-12v-4c-12-8-4-17 5-17s17 9 5 17v4z'],
    ['#111f', disc(-4, -24, 3) + disc(4, -24, 3)],
    [VENOM, 'M24-28l18-10M-24-28l-18-10', 3],
  ],
  lightning: (color, level) => [
    ['#39506b', 'M-28 36l8-18h8l7-58H5l7 58h8l8 18z'],
    [color, 'M-20 18h40l4 9h-48z'],
    ['#e39a4a', 'M-20 4h40M-16-10h32M-12-24h24', 5],
    ['#8ef6', disc(0, -52, 27 + level * 2)],
    [FROST, disc(0, -52, 16)],
    ['#ffe93b', 'M10-84l-24 36h13l-7 28 24-38H3z'],
  ],
  wall: (color, level, joins) =>
    wall(joins, wallStone(level), 26 + level * 4, [
      ...turret(0, 32, joins.length ? 40 : 66, 40 + level * 5, wallStone(level), joins.length ? 3 : 4),
      [level > 2 ? GOLD : color, 'M-6 0H6v10l-6 5-6-5z'],
    ]),
  gate: (color, level, joins) => {
    // A wall towards the viewer would hide the arch.
    const sides = joins.filter((side) => side !== 'down');
    return wall(sides, wallStone(level), 26 + level * 4, [
      ...turret(0, 36, 56, 50 + level * 4, wallStone(level), 4),
      [level ? IRON : WOOD, arch(0, 36, 17, 42)],
      ['#fd89', 'M-8-2v36M0-4v38M8-2v36M-14 12h28M-14 24h28', 2],
      ...[-30, 30].flatMap((x) => [
        ...turret(x, 38, 20, 56, wallStone(level), 2),
        ...roof(x, -20, 14, 22, color),
      ]),
    ]);
  },
  watchtower: (color, level) => [
    ...turret(0, 36, 26, 74 + level * 5),
    ...turret(0, -32 - level * 5, 42, 12),
    [color, 'M-7-22H7v30l-7-6-7 6z'],
    ...flame(0, -48 - level * 5, 15),
  ],
  farm: (color, level) => [
    [ripe('#eec23f'), 'M-42-40q42-6 84 0 6 40 0 80-42 6-84 0-6-40 0-80z'],
    ['#3336', joinPaths(3, (row) => `M${row * 12 + 12}-30v32m-4-26l4 5 4-5`), 2],
    ['#3336', joinPaths(7, (row) => `M${row * 12 - 36} 12v20m-4-16l4 5 4-5`), 2],
    [PALE, 'M-36-24H4V6h-40z'],
    ['#b0502a', 'M-43-22l11-26H0l11 26z'],
    [color, arch(-16, 6, 6, 17)],
    ...(level ? windmill(level > 1 ? GOLD : PALE) : []),
    [GOLD, joinPaths(Math.max(level - 1, 0), (stack) => arch(28 - stack * 24, 36, 10, 22))],
  ],
  mine: (color, level) => [
    ...pennant(8, -36, color),
    ['#9b8a78', 'M-46 32l10-42 18-10 12-20 24 4 10 22 12 10 6 36z'],
    [SHADE, 'M18-36l10 22 12 10 6 36H22z'],
    ['#111f', 'M-22 32V-2h30v34z'],
    [WOOD, 'M-22 32V-2M8 32V-2M-27-4h40', 6],
    [
      GOLD,
      joinPaths(level + 2, (lump) => disc(18 + ((lump * 11) % 24), 16 - lump * 3, 7)) + disc(-4, -22, 4),
    ],
    [level > 1 ? STEEL : IRON, 'M10 18h36l-5 16H15z' + disc(19, 36, 4) + disc(37, 36, 4)],
  ],
};
