import { svg, type TemplateResult } from 'lit';
import { Noise } from '../../../ui/canvas/noise.ts';

/** Per cent along the realm, from home to the enemy's crater, and across it. */
export type Place = [along: number, across: number];
export type Projection = (place: Place) => [x: number, y: number];

/** The nine missions, in order. */
export const SITES: Place[] = [
  [12, 68],
  [19, 31],
  [29, 59],
  [41, 76],
  [48, 47],
  [58, 24],
  [70, 45],
  [80, 74],
  [88, 33],
];

/** Each is a class and a shape that stands on its origin, 20 high. */
const TREE = ['tree', 'M0 0v-5c-11 1-9-9-5-9-1-8 11-8 10 0 4 0 6 10-5 9'];
const PINE = ['pine', 'M0 0v-3h-7l4-7h-2l5-10 5 10H3l4 7H0'];
const DUNE = ['dune', 'M-15 0Q-6-2 0-8 5-2 16 0M0-8Q-3-3 2 0'];
const CACTUS = ['tree', 'M-1 0v-4q-5 0-5-6h2q0 3 3 3v-6q1-2 3 0v5q2 0 2-3h2q0 5-4 6v5z'];
const PEAK = ['peak', 'M-19 0l9-15 3 2 7-15L8-15l3-2L20 0'];
const SHADE = 'M0-28L8-15l3-2L20 0H3l-4-9 3-6z';
const SNOW = 'M0-28l5 8-3-1-2 4-2-4-2 1z';

const steps = <T>(count: number, make: (share: number) => T): T[] =>
  Array.from({ length: count + 1 }, (_, step) => make(step / count));

/** The outlines and scenery of the realm, drawn afresh for a box so that nothing in it is stretched. */
export function survey(width: number, height: number) {
  const noise = new Noise('realm');
  const tall = height > width;
  const at: Projection = ([along, across]) =>
    tall
      ? [(across * width) / 100, height - (along * height) / 100]
      : [(along * width) / 100, (across * height) / 100];
  const line = (places: Place[]) => `M${places.map((place) => at(place).map(Math.round)).join(' ')}`;
  /** How far the coast lies from the middle, in one direction. */
  const reach = (angle: number) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return (40 + 11 * noise.rough(cos * 3 + 9, sin * 3 + 9)) / (cos ** 4 + sin ** 4) ** 0.23;
  };
  const coast = steps(260, (share): Place => {
    const angle = share * 2 * Math.PI;
    return [50 + Math.cos(angle) * reach(angle), 50 + Math.sin(angle) * reach(angle)];
  });
  const legs = SITES.slice(1).map((to, leg) =>
    steps(16, (share): Place => {
      const bend = Math.sin(share * 2 * Math.PI) * 2;
      const [along, across] = SITES[leg].map((from, axis) => from + (to[axis] - from) * share);
      return [along + bend, across - bend];
    }),
  );
  const across = (along: number, salt: number, sway: number) =>
    steps(50, (share): Place => [along + (noise.rough(share * 6, 0, salt) - 0.5) * sway, share * 110 - 5]);
  const river = across(23, 4, 9);

  const size = Math.max(0.75, Math.sqrt(width * height) / 620);
  const cleared = [...legs.flat(), ...river].map(at);
  const scenery: TemplateResult[] = [];
  for (let row = 0; row * 11 * size < height; row++) {
    for (let column = 0; column * 17 * size < width; column++) {
      const luck = (salt: number) => noise.at(column, row, salt);
      const [x, y] = [(column + luck(1)) * 17 * size, (row + luck(2) / 2) * 11 * size];
      const [along, side] = tall ? [1 - y / height, x / width] : [x / width, y / height];
      const [u, v] = [along * 100 - 50, side * 100 - 50];
      const zone = along + (luck(3) - 0.5) / 20;
      const thick = noise.smooth(along * 11, side * 7);
      const [odds, kind] =
        zone < 0.35
          ? [thick * thick * 1.9, luck(4) < 0.4 ? PINE : TREE]
          : zone < 0.64
            ? [0.13, luck(4) < 0.3 ? CACTUS : DUNE]
            : [thick * 0.6, luck(4) < 0.15 ? PINE : PEAK];
      const ashore = Math.hypot(u, v) < reach(Math.atan2(v, u)) - 3.5;
      const free = () => cleared.every((spot) => Math.hypot(spot[0] - x, spot[1] - y + 9 * size) > 19 * size);
      if (!ashore || luck(5) > odds || !free()) continue;
      scenery.push(svg`<g transform="translate(${x} ${y})scale(${size * (0.8 + luck(6) * 0.45)})">
        <path class=${kind[0]} d=${kind[1]}></path>
        ${kind === PEAK ? svg`<path class="shade" d=${SHADE}></path><path class="snow" d=${SNOW}></path>` : ''}
      </g>`);
    }
  }
  /** All that lies before a line across the realm, or beyond it. */
  const beside = (border: Place[], end: number) => `${line([...border, [end, 105], [end, -5]])}z`;
  return {
    at,
    scenery,
    coast: `${line(coast)}z`,
    river: line(river),
    legs: legs.map(line),
    desert: beside(across(35, 1, 9), 110),
    mountains: beside(across(64, 2, 9), 110),
    /** The two sides of a frontier at the realm's near end, to be slid along it. */
    sides: [-150, 150].map((end) => beside(across(0, 3, 5), end)),
  };
}
