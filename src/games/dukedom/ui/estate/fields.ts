import type { SVGTemplateResult } from 'lit';
import { times } from '../../../../ui/times.ts';
import { createJitter, paint, place, type Figure } from './draw.ts';
import * as art from './figures.ts';
import type { Layout } from './layout.ts';
import type { EstateModel } from './model.ts';

const ROWS = 4;
const COLUMNS = 9;
/** The depths of the hedges before, between and behind the rows of plots. */
const HEDGES = [0.45, 0.54, 0.66, 0.81, 1.01];
const COATS = ['slate', 'tile', 'wall', 'colours'];

type Point = [x: number, y: number];
type Crop = EstateModel['crop'] | 'fallow';

interface Plot {
  row: number;
  column: number;
  /** Roughly how far it lies from the middle of the first row. */
  distance: number;
  /** Numbers from -1 to 1 that vary what stands on it. */
  noise: number[];
  /** The scale of what stands on it. */
  scale: number;
  /** A point within it, by shares of its width and its depth. */
  pointAt(across: number, deep: number): Point;
}

const between = ([x1, y1]: Point, [x2, y2]: Point, share: number): Point => [
  x1 * (1 - share) + x2 * share,
  y1 * (1 - share) + y2 * share,
];

/** The plots in perspective, back to front. */
function layPlots(seed: string, { width, yAt, size }: Layout): Plot[] {
  const jitter = createJitter(`${seed} fields`);
  const corners = HEDGES.map((depth, row) =>
    times<Point>(COLUMNS + 1, (column) => [
      width * (0.5 + ((column + jitter() / 6) / COLUMNS - 0.5) * (1.03 + row * 0.06)),
      // Only the inner hedges wind.
      yAt(depth + (row % ROWS ? Math.sin(column * 0.8 + row) / 50 : 0)),
    ]),
  );
  return times(ROWS * COLUMNS, (index) => {
    const row = Math.floor(index / COLUMNS);
    const column = index % COLUMNS;
    const along = (hedge: Point[], across: number) => between(hedge[column], hedge[column + 1], across);
    return {
      row,
      column,
      distance: Math.abs(column - 4) + row * 0.6 + jitter() * 0.7,
      noise: times(9, jitter),
      scale: size * (0.65 + row * 0.17),
      pointAt: (across, deep) => between(along(corners[row], across), along(corners[row + 1], across), deep),
    };
  });
}

function scatter(plot: Plot, figures: Figure[], size: number, motion = ''): SVGTemplateResult[] {
  return figures.map((figure, index) => {
    const across = 0.5 + (((index + plot.row) % 3) - 1) * 0.3 + plot.noise[index] / 9;
    const deep = (index + 1.4) / (figures.length + 1);
    return place(figure, ...plot.pointAt(across, deep), plot.scale * size, motion);
  });
}

function soil({ row, column, noise, pointAt }: Plot, crop: Crop): SVGTemplateResult[] {
  const outline = `M${pointAt(0.02, 0.04)}L${pointAt(0.98, 0.04)} ${pointAt(0.98, 0.96)} ${pointAt(0.02, 0.96)}z`;
  // Neighbouring plots are ploughed in different directions.
  const furrows =
    (row + column) % 2
      ? times(7, (index) => `M${pointAt((index + 1) / 8, 0.1)}L${pointAt((index + 1) / 8, 0.9)}`)
      : times(4, (index) => `M${pointAt(0.07, (index + 1) / 5)}L${pointAt(0.93, (index + 1) / 5)}`);
  return paint({
    [crop]: outline,
    glaze: noise[8] > 0 ? outline : '',
    furrow: crop === 'fallow' ? '' : furrows.join(''),
  });
}

function forest(plot: Plot): SVGTemplateResult[] {
  const trees = times(4, (index) => (plot.noise[index + 4] > 0.3 ? art.FIR : art.OAK));
  return scatter(plot, trees, 1.05);
}

function sheaves(plot: Plot, crop: Crop): SVGTemplateResult[] {
  if (crop === 'golden') return scatter(plot, [art.SHEAF, art.SHEAF, art.SHEAF], 0.85, 'rise');
  return crop === 'thin' ? scatter(plot, [art.SHEAF], 0.85, 'rise') : [];
}

const stalks = (plot: Plot, crop: Crop): SVGTemplateResult[] =>
  crop === 'blighted' ? scatter(plot, [art.STALK, art.STALK, art.STALK], 1, 'rise') : [];

/** In peace, each cottage sends a peasant to every other plot. */
function worker({ noise, scale, pointAt }: Plot, rank: number, model: EstateModel): SVGTemplateResult[] {
  if (model.war || rank % 2 || rank >= model.cottages * 2) return [];
  const peasant = art.peasant(COATS[(rank / 2) % COATS.length]);
  return [place(peasant, ...pointAt(0.45 + noise[7] / 3, 0.7 + noise[6] / 6), scale, 'drift')];
}

/** The plots are cleared from the forest, and sown, from the middle outward. */
export function fields(model: EstateModel, layout: Layout): unknown {
  const plots = layPlots(model.seed, layout);
  const nearestFirst = [...plots].sort((a, b) => a.distance - b.distance);
  const cleared = Math.ceil(model.cleared * plots.length);
  const sown = Math.ceil(cleared * model.sown);
  const drawn = plots.map((plot) => {
    const rank = nearestFirst.indexOf(plot);
    if (rank >= cleared) return { ground: [], figures: forest(plot) };
    const crop = rank < sown ? model.crop : 'fallow';
    const figures = [sheaves(plot, crop), stalks(plot, crop), worker(plot, rank, model)];
    return { ground: soil(plot, crop), figures };
  });
  // All the ground comes first, or a plot would cover the figures beside it.
  return [drawn.map(({ ground }) => ground), drawn.map(({ figures }) => figures)];
}
