import type { HeroKind, SoldierKind } from '../../../rules/kinds.ts';
import { ARCANE, BLOOD, FIRE, FROST, GOLD, INK, IRON, PALE, SKIN, STEEL, WOOD } from './colors.ts';
import { disc, flame, type Art } from './strokes.ts';

export const TUNIC = 'M-30 48l8-54h44l8 54z';
const ROBE = 'M-40 72l18-80h44l18 80z';
export const LEGS = 'M-12 40l-6 28M12 40l8 28';
const CAPE = 'M-14-12q-44 14-56 72l56-6z';
const FACE: Art = [
  [SKIN, disc(2, -28, 25)],
  ['#111f', disc(6, -22, 4) + disc(19, -22, 4)],
];

const soldier = (color: string): Art => [[IRON, LEGS, 11], [color, TUNIC], [WOOD, 'M-24 28h48', 5], ...FACE];

const bowman = (color: string, bow: string): Art => [
  [PALE, 'M-22 0l-20-34', 9],
  ...soldier(color),
  [color, 'M30-36Q10-76-44-62q16 16 16 54l16 2q0-32 42-30z'],
  ['#111f', 'M42-48V60', 4],
  [bow, 'M42-48q50 54 0 108', 8],
  [PALE, 'M14 8h66', 4],
];

/** Each faces right, has its feet at y = 70, and wears its kingdom's colour. */
export const ARMY_ART: Record<SoldierKind | HeroKind, (color: string) => Art> = {
  swordsman: (color) => [
    ...soldier(color),
    [STEEL, 'M-26-34q0-30 28-30t28 30l8 4h-72z'],
    [STEEL, 'M34 14l18-68 14-14 4 20-22 66z'],
    [GOLD, 'M26 12l30 10M40 18l-4 16', 6],
    [PALE, 'M-52-4h48v28q0 20-24 30q-24-10-24-30z'],
    [color, 'M-28 4v38M-44 18h32', 6],
  ],
  archer: (color) => bowman(color, WOOD),
  knight: (color) => [
    [PALE, 'M-42 40l-10 30M-22 40v30M20 40v30M36 36l18 28M-52 8q-20 0-22 26', 8],
    [PALE, 'M18 8l20-40 8 8 32 28-10 14-20-8-6 22z'],
    [color, 'M-54 48V12q0-12 14-12h66l18 16v32l-16-8-16 8-17-8-17 8-16-8z'],
    [color, 'M-12-64q-10-26-36-10 18 0 24 18z'],
    [STEEL, 'M-28 4l2-34H6l2 34-6 24h-14V4zM-26-30v-22q16-22 34 0v22z'],
    ['#111f', 'M-8-46H6', 6],
    [GOLD, 'M-20-8L86-62', 6],
  ],
  mage: (color) => [
    [color, ROBE],
    ...FACE,
    [PALE, 'M-18-14q22 8 44 0L6 32z'],
    [color, 'M-42-32l22-12-8-48 52 46 20 12z'],
    [WOOD, 'M54 70V-30', 7],
    [FROST, disc(54, -42, 16)],
  ],
  paladin: (color) => [
    [color, CAPE],
    ...soldier(GOLD),
    [PALE, 'M-24-44l-24-30 4 36 20 12zM22-48l18-28v36z'],
    [GOLD, 'M-26-12v-24q2-26 28-26t28 26H-6v24z'],
    [WOOD, 'M38 40L62-36', 7],
    [STEEL, 'M44-60l46 14-8 28-46-14z'],
    [color, disc(-18, 22, 27)],
    [PALE, 'M-18 6v32M-34 22h32', 6],
  ],
  ranger: (color) => [[color, CAPE], ...bowman('#2f9a5c', GOLD), [BLOOD, 'M-8-56q-6-22-26-30', 7]],
  sorceress: (color) => [
    ['#e2551c', 'M26-40Q-4-76-28-40q-4 30-28 50 34 8 50-14z'],
    [PALE, ROBE],
    [color, 'M-18-8h38L4 22l18 50h-42L-2 22z'],
    ...FACE,
    [GOLD, 'M-22-42l-4-30 16 12 12-20 12 20 16-12-4 30z'],
    [ARCANE, 'M54 70V-24', 7],
    ...flame(56, -22, 24),
  ],
  phoenix: (color) => [
    [BLOOD, 'M-8 20q-40 0-76 22l32 2-24 26 36-12-6 24Q-6 60 6 30z'],
    [FIRE, 'M0 8Q-70 0-88-66l30 16-6-34 28 26 6-28Q4-50 12-10zM14-4Q10-60 44-88l2 26 24-14Q66-30 30 6z'],
    ['#fd4f', 'M-4 0q-44-10-54-42 36 6 54 42'],
    [GOLD, 'M-16 30Q-8-4 24-8q4-26 26-22l26 18-22 4Q54 48-16 30z'],
    [INK, disc(46, -18, 2)],
    [color, 'M24-2l24 8', 8],
  ],
};
