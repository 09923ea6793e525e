import type { TemplateResult } from 'lit';
import type { Point } from '../../../ui/canvas/camera.ts';
import { DESERT_START, Geography, MOUNTAINS_START, type Place } from './realm-geography.ts';
import { scatterScenery } from './realm-scenery.ts';

/** The campaign's map for one box. The strings are SVG paths. */
export interface RealmLayout {
  pointOf(place: Place): Point;
  scenery: TemplateResult[];
  coast: string;
  river: string;
  roads: string[];
  desert: string;
  mountains: string;
  /** The two sides of a frontier that lies at the realm's near end. CSS moves it to its place. */
  territories: { ours: string; theirs: string };
}

/** It is worked out again for each size, so that nothing in it is stretched. */
export function layOutRealm(width: number, height: number): RealmLayout {
  const geography = new Geography(width, height);
  const pointOf = (place: Place): Point => geography.pointOf(place);
  const line = (places: Place[]): string =>
    `M${places.map((place) => pointOf(place).map(Math.round)).join(' ')}`;
  const areaBetween = (border: Place[], along: number): string =>
    `${line([...border, { along, across: 105 }, { along, across: -5 }])}z`;
  const frontier = geography.wavyLine({ along: 0, salt: 3, sway: 5 });
  return {
    pointOf,
    scenery: scatterScenery(geography),
    coast: `${line(geography.coast)}z`,
    river: line(geography.river),
    roads: geography.roads.map(line),
    desert: areaBetween(geography.wavyLine({ along: DESERT_START, salt: 1, sway: 9 }), 110),
    mountains: areaBetween(geography.wavyLine({ along: MOUNTAINS_START, salt: 2, sway: 9 }), 110),
    territories: { ours: areaBetween(frontier, -150), theirs: areaBetween(frontier, 150) },
  };
}
