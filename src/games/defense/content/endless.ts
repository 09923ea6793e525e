import { waves } from './mission.ts';
import type { Chapter } from './mission.ts';

/** A wide meadow between two lakes, with room for a maze. */
export const LAST_STAND: Chapter = {
  landscape: 'forest',
  map: [
    '###..#~~~~#...###',
    'E===..#~~....o.f#',
    '#..=...........f#',
    '#o.=====..#.....#',
    '##.....=..#.===..',
    '###.#..======~=C.',
    '##.....=..#......',
    '#f.=====..#....o#',
    '#f.=...........f#',
    'E===..#~~~...o.f#',
    '###..#~~~~~#..###',
  ],
  gold: 600,
  food: 80,
  soldiers: ['swordsman', 'swordsman', 'archer'],
  brings: [],
  quest: null,
  waves: waves(
    '100% | 10 goblin A 0-14 | 10 goblin B 12-26',
    '110% | 8 rival A 0-22 | 2 troll B 8-24',
    '120% | 3 dragon B 0-22 | 16 goblin A 12-28',
    '135% | 4 troll A 0-24 | 3 necromancer B 6-26 | 8 rival B 10-30',
    '150% | 1 ogre A 8 | 8 rival B 0-22 | 18 goblin A 18-32',
    '165% | 22 skeleton B 0-16 | 4 necromancer B 6-28 | 18 goblin A 20-30',
    '180% | 4 troll A 0-24 | 4 troll B 4-28 | 3 dragon A 14-32',
    '200% | 14 rival A 0-26 | 24 goblin B 18-32',
    '220% | 4 dragon A 0-26 | 4 dragon B 6-32 | 8 rival B 10-30',
    '240% | 1 lich B 8 | 22 skeleton A 0-20 | 5 troll A 12-34',
    '265% | 24 goblin A 0-12 | 24 goblin B 10-22 | 10 rival A 16-32',
    '290% | 8 troll B 0-28 | 4 necromancer A 8-30',
    '320% | 7 dragon B 0-30 | 14 rival A 6-30',
    '350% | 6 troll A 0-26 | 12 rival B 4-28 | 22 goblin B 22-34',
    '380% | 1 wyrm A 10 | 4 dragon B 0-28 | 6 troll B 8-34',
  ),
};
