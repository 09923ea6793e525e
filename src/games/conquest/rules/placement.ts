import { DukesError } from '../../../engine/error.ts';
import type { Random } from '../../../engine/random.ts';
import { CASTLE_SIZE, type Point } from './types.ts';

/** Between two castles' top left cells, on at least one axis. */
const SPACING = 15;
const MARGIN = 7;
const NUDGES = 3;

/** The cells of an axis that castles share, if each claims `SPACING` of them. */
const span = (cells: number) => cells - 2 * MARGIN - CASTLE_SIZE + SPACING;
const fitAlong = (cells: number) => Math.max(0, Math.floor(span(cells) / SPACING));

/** The most castles that a grid can hold. */
export const capacity = (width: number, height: number): number => fitAlong(width) * fitAlong(height);

/** One castle somewhere in each of `count` plots of a lattice, which cannot fail however tight the fit. */
function placeOnLattice(random: Random, width: number, height: number, count: number) {
  let columns = 1;
  let rows = 1;
  while (columns * rows < count) {
    const wider = span(width) * rows > span(height) * columns;
    if (rows === fitAlong(height) || (wider && columns < fitAlong(width))) columns++;
    else rows++;
  }
  const within = (plot: number, plots: number, cells: number) => {
    const edge = (index: number) => MARGIN + Math.floor((index * span(cells)) / plots);
    return random.int(edge(plot), edge(plot + 1) - SPACING);
  };
  const sites = random
    .shuffle([...Array(columns * rows).keys()])
    .slice(0, count)
    .map((plot): Point => [
      within(plot % columns, columns, width),
      within(Math.floor(plot / columns), rows, height),
    ]);
  return { sites, reach: Math.ceil(Math.min(span(width) / columns, span(height) / rows) / 2) };
}

/** Top left cells for `count` castles, in time that depends on the count alone. */
export function scatter(random: Random, width: number, height: number, count: number): Point[] {
  const fit = capacity(width, height);
  if (count > fit) {
    const message = `Only ${fit} castles fit this grid, but "dukes" and "neutrals" ask for ${count}.`;
    throw new DukesError('too-many-castles', message, { fit, asked: count });
  }
  const { sites, reach } = placeOnLattice(random, width, height, count);

  // Nudges hide the lattice. A square of side SPACING holds one castle at most, so nine lookups vet a move.
  const square = (x: number, y: number) => Math.floor(x / SPACING) * 1024 + Math.floor(y / SPACING);
  const squares = new Map(sites.map((site) => [square(...site), site]));
  const steps = [-SPACING, 0, SPACING];
  const nudge = (at: number, cells: number) =>
    random.int(Math.max(MARGIN, at - reach), Math.min(cells - MARGIN - CASTLE_SIZE, at + reach));
  for (let move = 0; move < NUDGES * count; move++) {
    const site = sites[move % count];
    const x = nudge(site[0], width);
    const y = nudge(site[1], height);
    const crowds = (other?: Point) =>
      other && other !== site && Math.abs(other[0] - x) < SPACING && Math.abs(other[1] - y) < SPACING;
    if (steps.some((dx) => steps.some((dy) => crowds(squares.get(square(x + dx, y + dy)))))) continue;
    squares.delete(square(...site));
    site[0] = x;
    site[1] = y;
    squares.set(square(x, y), site);
  }
  return sites;
}
