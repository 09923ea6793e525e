import type { EnemyKind } from '../../../rules/kinds.ts';
import { LEGS, TUNIC } from './army.ts';
import { BLOOD, FIRE, FROST, GOLD, IRON, PALE, SHADE, STEEL, VENOM, WOOD } from './colors.ts';
import { disc, type Art } from './strokes.ts';

const NIGHT = '#2c2233';

const skull = (eyes: string): Art => [
  [PALE, 'M-12-4v-10c-30-16-14-52 16-52s44 36 16 52v10z'],
  ['#111f', disc(-6, -36, 9) + disc(17, -36, 9) + 'M0-14h3v10H0zM9-14h3v10H9z'],
  [eyes, disc(-5, -36, 4) + disc(18, -36, 4)],
];

const brute = (hide: string, cloth: string): Art => [
  [WOOD, 'M50 34l4-90q16-30 36 2L64 36z'],
  [hide, 'M-26 40l-4 24M16 40l6 24', 22],
  [hide, 'M-46 40Q-72-48-8-50q62 0 48 90z'],
  [SHADE, 'M-46 40q-16-54 8-78-6 50 14 78'],
  [cloth, 'M-48 28h90l-6 26-16-8-16 14-16-14-20 8z'],
  [hide, 'M-42-14q-22 18-18 44M34 0l22 22', 19],
  [hide, disc(16, -34, 28, 25)],
  ['#f20f', disc(10, -41, 5) + disc(30, -41, 5)],
  ['#111f', 'M4-22h32', 5],
  [PALE, 'M0-18l2-16 8 16zM30-18l8-16 2 16z'],
];

const drake = (hide: string, wing: string, horn: string): Art => [
  [hide, 'M8 0Q6-50 34-78q-2 34 14 46z'],
  [hide, 'M-14 36l-8 22M18 34l4 22', 10],
  [horn, 'M48-36L30-62l32 20zM-96 16l20 6-14 16z'],
  [
    hide,
    'M-86 26q30 14 54-10 24-18 54-12 10-8 14-30 14-22 34-10l26 16-4 10-22-2 14 14-26-6Q52 46 0 46q-58 14-86-20z',
  ],
  ['#fd8c', 'M-14 40q56 2 66-42-22 34-66 42'],
  [wing, 'M8 14L-6-84q-46 8-80 46 24-4 28 16 20-6 24 18 16-4 18 20z'],
  ['#1118', 'M-6-80l-50 56M-6-80l-26 74', 4],
  ['#ff4f', disc(62, -28, 5)],
];

/** The Dark Army, facing right. Any two differ in colour or in shape. */
export const ENEMY_ART: Record<EnemyKind, Art> = {
  goblin: [
    ['#6fbf2e', LEGS, 10],
    ['#8c2018', 'M-26 52l6-44h40l6 44-14-8-12 10-12-10z'],
    [STEEL, 'M32 34Q60 26 74-8q8 40-36 52z'],
    ['#6fbf2e', 'M-22-30l-50-18q6 40 48 42Q4 34 32-6q34-6 40-44L30-30Q4-58-22-30z'],
    ['#ff3f', 'M-16-24l18 8-14 8zM30-24l-18 8 14 8z'],
    ['#111f', 'M-8 2q14 8 28-2', 5],
  ],
  troll: brute('#7d9a9a', '#5a2a1c'),
  dragon: drake(BLOOD, FIRE, PALE),
  necromancer: [
    ['#5b2585', 'M-46 72l24-82q-16-40-6-74Q40-62 28-8l16 80-22-10-20 10-22-10z'],
    ['#101f', disc(6, -30, 17, 20) + 'M2 0l12 62H-12z'],
    ['#af3f', disc(0, -32, 5) + disc(15, -32, 5)],
    [NIGHT, 'M54 70V-64', 6],
    [VENOM, 'M60-78Q14-96-14-78q40-4 70 18z'],
    [VENOM, disc(46, 10, 9)],
  ],
  rival: [
    [NIGHT, LEGS, 11],
    [IRON, TUNIC],
    [BLOOD, 'M4-54Q0-94-44-72q22 4 26 26z'],
    [IRON, 'M-24-6v-34q26-32 52 0v34z'],
    ['#f42f', 'M-4-30h28', 7],
    [WOOD, 'M52 70V-80', 6],
    [STEEL, 'M52-62l28-14q12 24 0 46L52-44z'],
    [BLOOD, 'M-54-2h50v26l-25 34-25-34z'],
    ['#111f', 'M-44 28l15-16 15 16', 8],
  ],
  skeleton: [
    [PALE, 'M-20 68l6-28h32l6 28M2-4v44M-18 8h40l18 14M-14 23h32M-18 8l-16 22', 7],
    ['#b0714a', 'M42 26l22-62', 8],
    ...skull('#f20f'),
  ],
  ogre: [
    [STEEL, 'M56-48l-14-14 18-2 10-24 10 20 18-2-10 20 10 14-18 4z'],
    ...brute('#d98a45', '#8c2018'),
    [PALE, 'M-6-52q-26-6-22-36 10 18 30 22zM36-52q20-10 14-36-6 18-22 22z'],
    [IRON, 'M-12-46q4-26 28-26t28 26zM-66-12q0-34 38-26 4 26-38 26z'],
    [GOLD, disc(-2, 32, 10)],
  ],
  lich: [
    [BLOOD, 'M-10 0l-42-52 56 22 50-22L20 0z'],
    [NIGHT, 'M-18-12Q-56 10-66 72l24-14 12 18 18-14 18 14 14-16 24 12Q44 10 24-12z'],
    ['#1f8f8a', 'M-16 62l8-70h24l6 70z'],
    ...skull('#6fff'),
    [GOLD, 'M-22-54l-6-32 18 14 14-22 14 22 18-14-6 32z'],
    [PALE, 'M26 14l36-4M64 70V-44', 6],
    [FROST, 'M64-86l16 26-16 24-16-24z'],
  ],
  wyrm: [
    [GOLD, 'M-70 34l2-24 14 16 4-24 14 14zM24 2l-2-24 14 4-4-18 14 2z'],
    ...drake(NIGHT, '#8d2bb0', GOLD),
    [GOLD, 'M56-40l-2-30 10 12 8-14 4 16 12-8-8 30z'],
  ],
};
