import { svg } from 'lit';
import * as art from './figures.ts';
import { paint, place, times } from './figures.ts';
import { tinted, wobbler, type Page } from './land.ts';
import type { Sight } from './sight.ts';

const COLUMNS = 9;
/** The depths of the hedges between the rows of plots. */
const HEDGES = [0.45, 0.54, 0.66, 0.81, 1.01];
const COATS = ['slate', 'tile', 'wall', 'colours'];

/** Plots in perspective. They are cleared from the forest, and sown, from the middle outward. */
export function fields(sight: Sight, { width, down, size }: Page): unknown {
  const wobble = wobbler(`${sight.seed} fields`);
  const corners = HEDGES.map((depth, row) =>
    times(COLUMNS + 1, (column) => [
      width * (0.5 + ((column + wobble() / 6) / COLUMNS - 0.5) * (1.03 + row * 0.06)),
      down(depth + (row % 4 ? Math.sin(column * 0.8 + row) / 50 : 0)),
    ]),
  );
  const plots = times(4 * COLUMNS, (at) => {
    const [row, column] = [Math.floor(at / COLUMNS), at % COLUMNS];
    return { row, column, remote: Math.abs(column - 4) + row * 0.6 + wobble() * 0.7, luck: times(9, wobble) };
  });
  const cleared = [...plots].sort((a, b) => a.remote - b.remote);
  const owned = Math.ceil(sight.land * plots.length);
  const layers = plots.map((plot) => {
    const { row, column, luck } = plot;
    const rank = cleared.indexOf(plot);
    const spot = (across: number, deep: number) =>
      [0, 1].map((axis) => {
        const along = (hedge: number[][]) =>
          hedge[column][axis] * (1 - across) + hedge[column + 1][axis] * across;
        return along(corners[row]) * (1 - deep) + along(corners[row + 1]) * deep;
      }) as [number, number];
    const scale = size * (0.65 + row * 0.17);
    const scatter = (count: number, figure: (at: number) => art.Figure, motion = '', large = 1) =>
      times(count, (at) =>
        place(
          figure(at),
          ...spot(0.5 + (((at + row) % 3) - 1) * 0.3 + luck[at] / 9, (at + 1.4) / (count + 1)),
          scale * large,
          motion,
        ),
      );
    if (rank >= owned) return [[], scatter(4, (at) => (luck[at + 4] > 0.3 ? art.FIR : art.OAK), '', 1.05)];
    const crop = rank < Math.ceil(owned * sight.sown) ? sight.crop : 'fallow';
    const furrow = (at: number) =>
      (row + column) % 2
        ? `M${spot((at + 1) / 8, 0.1)}L${spot((at + 1) / 8, 0.9)}`
        : `M${spot(0.07, (at + 1) / 5)}L${spot(0.93, (at + 1) / 5)}`;
    const outline = `M${spot(0.02, 0.04)}L${spot(0.98, 0.04)} ${spot(0.98, 0.96)} ${spot(0.02, 0.96)}z`;
    return [
      paint({
        [crop]: outline,
        glaze: luck[8] > 0 ? outline : '',
        furrow: crop === 'fallow' ? '' : times((row + column) % 2 ? 7 : 4, furrow).join(''),
      }),
      [
        crop === 'golden' || crop === 'thin'
          ? scatter(crop === 'thin' ? 1 : 3, () => art.SHEAF, 'rise', 0.85)
          : '',
        crop === 'blighted' ? scatter(3, () => art.STALK, 'rise') : '',
        !sight.war && rank % 2 === 0 && rank < sight.cottages * 2
          ? place(
              art.peasant(COATS[(rank / 2) % 4]),
              ...spot(0.45 + luck[7] / 3, 0.7 + luck[6] / 6),
              scale,
              'drift',
            )
          : '',
      ],
    ];
  });
  return [0, 1].map((layer) => layers.map((plot) => plot[layer]));
}

/** Two hosts face each other across the fields, each as long as it is strong. */
export function armies({ war }: Sight, { width, down, size }: Page): unknown {
  const host = (men: number) => [
    place(art.STANDARD, -40, down(0.7), size * 1.2),
    times(3, (rank) =>
      times(Math.ceil((men - rank) / 3), (file) =>
        place(
          art.SOLDIER,
          -24 - (file * 15 + rank * 4) * size,
          down(0.72 + rank * 0.1),
          size * 1.25,
          'march',
        ),
      ),
    ),
  ];
  return (
    war &&
    svg`<g transform="translate(${width / 2})">
      ${host(war.ours)}<g transform="scale(-1 1)">${tinted(war.colour, host(war.theirs))}</g>
    </g>`
  );
}

/** Strews the year's catastrophe over the land or the sky. */
export function catastrophe({ seed, scourge }: Sight, { width, down, size, horizon }: Page): unknown {
  const wobble = wobbler(`${seed} scourge`);
  return scourge.map(([figure, count, aloft]) =>
    times(count, (at) => {
      const y = aloft ? horizon * (0.35 + wobble() / 8) : down(0.7 + wobble() / 4);
      return place(
        figure,
        (width * (at + 0.5 + wobble() / 3)) / count,
        y,
        size * 1.3,
        aloft ? 'drift' : 'rise',
      );
    }),
  );
}
