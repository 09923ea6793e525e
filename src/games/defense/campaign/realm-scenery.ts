import { svg, type TemplateResult } from 'lit';
import type { Point } from '../../../ui/canvas/camera.ts';
import { DESERT_START, MOUNTAINS_START, type Geography, type Place } from './realm-geography.ts';

// Each stands on its origin, and is about 20 high.
const TREE = svg`<path class="tree" d="M0 0v-5c-11 1-9-9-5-9-1-8 11-8 10 0 4 0 6 10-5 9"></path>`;
const PINE = svg`<path class="pine" d="M0 0v-3h-7l4-7h-2l5-10 5 10H3l4 7H0"></path>`;
const DUNE = svg`<path class="dune" d="M-15 0Q-6-2 0-8 5-2 16 0M0-8Q-3-3 2 0"></path>`;
const CACTUS = svg`<path class="tree" d="M-1 0v-4q-5 0-5-6h2q0 3 3 3v-6q1-2 3 0v5q2 0 2-3h2q0 5-4 6v5z"></path>`;
const PEAK = svg`<path class="peak" d="M-19 0l9-15 3 2 7-15L8-15l3-2L20 0"></path>
  <path class="shade" d="M0-28L8-15l3-2L20 0H3l-4-9 3-6z"></path>
  <path class="snow" d="M0-28l5 8-3-1-2 4-2-4-2 1z"></path>`;

/** Scenery is scattered over a grid of this many pixels, at scale 1. */
const COLUMN_WIDTH = 17;
const ROW_HEIGHT = 11;
/** Pixels kept free around the roads and the river, at scale 1. */
const CLEARANCE = 19;
/** Per cent kept free inside the coast. */
const BEACH = 3.5;
/** Tell apart the random numbers of one grid cell. */
const SALTS = { x: 1, y: 2, border: 3, kind: 4, presence: 5, size: 6 };

type Random = (purpose: keyof typeof SALTS) => number;

/** What would stand at a place, and how likely it is to be there. */
function sceneryAt(
  { noise }: Geography,
  place: Place,
  random: Random,
): { shape: TemplateResult; chance: number } {
  const density = noise.smooth((place.along / 100) * 11, (place.across / 100) * 7);
  // The landscapes mingle a little at their borders.
  const along = place.along + (random('border') - 0.5) * 5;
  if (along < DESERT_START)
    return { shape: random('kind') < 0.4 ? PINE : TREE, chance: density * density * 1.9 };
  if (along < MOUNTAINS_START) return { shape: random('kind') < 0.3 ? CACTUS : DUNE, chance: 0.13 };
  return { shape: random('kind') < 0.15 ? PINE : PEAK, chance: density * 0.6 };
}

/** Trees, dunes and peaks, from the top of the box down, so that nearer ones stand in front. */
export function scatterScenery(geography: Geography): TemplateResult[] {
  const { width, height, noise, roads, river } = geography;
  const scale = Math.max(0.75, Math.sqrt(width * height) / 620);
  const keptFree = [...roads.flat(), ...river].map((place) => geography.pointOf(place));
  const isFree = ([x, foot]: Point): boolean => {
    const middle = foot - 9 * scale;
    return keptFree.every(([freeX, freeY]) => Math.hypot(freeX - x, freeY - middle) > CLEARANCE * scale);
  };
  const scenery: TemplateResult[] = [];
  for (let row = 0; row * ROW_HEIGHT * scale < height; row++) {
    for (let column = 0; column * COLUMN_WIDTH * scale < width; column++) {
      const random: Random = (purpose) => noise.at(column, row, SALTS[purpose]);
      const x = (column + random('x')) * COLUMN_WIDTH * scale;
      const y = (row + random('y') / 2) * ROW_HEIGHT * scale;
      const place = geography.placeAt([x, y]);
      const { shape, chance } = sceneryAt(geography, place, random);
      if (random('presence') > chance || !geography.isInland(place, BEACH) || !isFree([x, y])) continue;
      const size = scale * (0.8 + random('size') * 0.45);
      scenery.push(svg`<g transform="translate(${x} ${y})scale(${size})">${shape}</g>`);
    }
  }
  return scenery;
}
