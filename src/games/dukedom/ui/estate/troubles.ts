import { nothing, svg } from 'lit';
import { times } from '../../../../ui/times.ts';
import type { Catastrophe } from '../../rules/types.ts';
import { createJitter, place, tinted, type Figure } from './draw.ts';
import * as art from './figures.ts';
import type { Layout } from './layout.ts';
import type { EstateModel } from './model.ts';

const RANKS = 3;

/** What each catastrophe scatters over the land and the sky. */
const CATASTROPHE_FIGURES: Record<Catastrophe, { figure: Figure; count: number; inSky?: boolean }[]> = {
  drought: [
    { figure: art.CRACK, count: 16 },
    { figure: art.FLAME, count: 5 },
  ],
  hail: [
    { figure: art.POOL, count: 4 },
    { figure: art.STORM, count: 9, inSky: true },
    { figure: art.HAIL, count: 30 },
  ],
  locusts: [
    { figure: art.LOCUST, count: 36 },
    { figure: art.LOCUST, count: 18, inSky: true },
  ],
  blight: [
    { figure: art.CROW, count: 11 },
    { figure: art.CROW, count: 6, inSky: true },
  ],
};

export function catastrophe(model: EstateModel, { width, yAt, size, horizon }: Layout): unknown {
  if (!model.catastrophe) return nothing;
  const jitter = createJitter(`${model.seed} scourge`);
  return CATASTROPHE_FIGURES[model.catastrophe].map(({ figure, count, inSky }) =>
    times(count, (index) => {
      const y = inSky ? horizon * (0.35 + jitter() / 8) : yAt(0.7 + jitter() / 4);
      const x = (width * (index + 0.5 + jitter() / 3)) / count;
      return place(figure, x, y, size * 1.3, inSky ? 'drift' : 'rise');
    }),
  );
}

/** Two armies face each other across the fields, each as long as it is strong. */
export function armies({ war }: EstateModel, { width, yAt, size }: Layout): unknown {
  if (!war) return nothing;
  const soldier = (rank: number, file: number) =>
    place(art.SOLDIER, -24 - (file * 15 + rank * 4) * size, yAt(0.72 + rank * 0.1), size * 1.25, 'march');
  const army = (men: number) => [
    place(art.STANDARD, -40, yAt(0.7), size * 1.2),
    times(RANKS, (rank) => times(Math.ceil((men - rank) / RANKS), (file) => soldier(rank, file))),
  ];
  return svg`<g transform="translate(${width / 2})">
    ${army(war.ours)}<g transform="scale(-1 1)">${tinted(war.colour, army(war.theirs))}</g>
  </g>`;
}
