import type { Power } from '../../../rules/kinds.ts';
import { ARCANE, GOLD, PALE, STEEL } from './colors.ts';
import { disc, flame, joinPaths, type Art } from './strokes.ts';

export const POWER_ART: Record<Power, Art> = {
  heal: [
    [GOLD, disc(0, 0, 62)],
    ['#4fc46a', 'M-22-72h44v50h50v44H22v50h-44V22h-50v-44h50z'],
  ],
  teleport: [
    ['#5b2585', disc(0, 0, 72)],
    [ARCANE, 'M0 0a12 12 0 0 1 24 0a24 24 0 0 1-48 0a36 36 0 0 1 72 0a48 48 0 0 1-74 40', 11],
  ],
  firestorm: [...flame(-44, 60, 36), ...flame(46, 60, 36), ...flame(0, 76, 72)],
  arrows: [
    [PALE, joinPaths(3, (arrow) => `M${arrow * 50 - 62} ${(arrow % 2) * 20 - 74}l20 100`), 8],
    [STEEL, joinPaths(3, (arrow) => `M${arrow * 50 - 64} ${(arrow % 2) * 20 + 22}l28 42 12-50z`)],
  ],
};
