import { between, type Point } from '../../../../ui/canvas/camera.ts';
import { mix, trace } from '../../../../ui/canvas/painter.ts';
import type { Cell } from '../../rules/commands.ts';
import { CELL, GROUND, type BuildingKind } from '../../rules/kinds.ts';
import { sameCell } from '../battle-view.ts';
import { BLOOD, GOLD, INK, PALE } from './art/colors.ts';
import { disc } from './art/strokes.ts';
import { paintBuilding, wallsOf } from './buildings.ts';
import { circle, stampArt, type Frame } from './frame.ts';

/** What the controls want pointed out. Radii are in the rules' units. */
export interface Marks {
  cursor?: Cell;
  /** A building's id. */
  selected?: number;
  ghost?: Cell & { kind: BuildingKind; ok: boolean };
  /** `next` is the radius after an upgrade. */
  range?: Cell & { radius: number; next?: number };
  /** In place of the snapshot's. */
  routes?: Cell[][];
  /** Tints the free cells that this kind may stand on. */
  plots?: BuildingKind;
  aim?: Cell & { radius: number };
}

const FLIGHT_COLOR = '#7a2fd0';
const { open, road, soil, ore } = GROUND;
const PLOTS: Partial<Record<BuildingKind, string>> = {
  farm: soil,
  mine: ore,
  wall: open + road,
  gate: open + road,
};

const buildingsOf = ({ snapshot }: Frame) => [...snapshot.towers, ...snapshot.buildings];

function square({ projection, cell }: Frame, where: Cell, path = new Path2D()): Path2D {
  const [x, y] = projection.middleOf(where);
  path.roundRect(x - cell * 0.47, y - cell * 0.47, cell * 0.94, cell * 0.94, cell / 8);
  return path;
}

/** A line with a dark edge, so that it shows on any ground. */
function outline({ ctx, painter }: Frame, path: Path2D, color: string, fill = '', width = 2): void {
  painter.shape(ctx, path, fill, mix(INK, 67), width + 2);
  painter.shape(ctx, path, '', color, width);
}

function ring(frame: Frame, where: Cell, radius: number, color: string, fill: string): void {
  outline(
    frame,
    new Path2D(disc(...frame.projection.middleOf(where), (radius / CELL) * frame.cell)),
    color,
    fill,
  );
}

export const routesOn = ({ snapshot }: Frame, marks: Marks): Cell[][] =>
  marks.routes ?? (snapshot.phase === 'building' ? snapshot.routes : []);

const upcomingWave = ({ snapshot }: Frame) => (snapshot.phase === 'building' ? snapshot.nextWave : null);

/** Draws from the castle outwards, so that the dashes of merged routes coincide. */
function paintRoutes(
  { ctx, painter, projection, cell }: Frame,
  routes: Cell[][],
  color: string,
  widthsPerCell = 16,
): void {
  const path = new Path2D();
  for (const route of routes) {
    const points = route.map((step) => projection.middleOf(step)).reverse();
    trace(points.slice(0, 1), path);
    points.forEach((point, index) =>
      path.quadraticCurveTo(...point, ...between(point, points[index + 1] ?? point, 0.5)),
    );
  }
  painter.shape(ctx, path, '', mix(PALE, 80), 2.5 + cell / widthsPerCell);
  painter.shape(ctx, path, '', color, 0.5 + cell / widthsPerCell);
}

/** The marks that lie on the ground. */
export function paintGroundMarks(frame: Frame, marks: Marks, dashPhase: number): void {
  const { ctx, painter, cell, snapshot } = frame;
  const { plots, range, ghost } = marks;
  const built = buildingsOf(frame);
  if (plots) {
    const free = new Path2D();
    snapshot.map.forEach((row, y) =>
      [...row].forEach((letter, x) => {
        if ((PLOTS[plots] ?? open).includes(letter) && !built.some((other) => sameCell(other, { x, y })))
          square(frame, { x, y }, free);
      }),
    );
    if (plots === 'farm' || plots === 'mine') outline(frame, free, GOLD, '#fff4');
    else painter.shape(ctx, free, '#ffffff1c', mix(`light-dark(${INK}, ${PALE})`, 19), 1);
  }
  if (range) ring(frame, range, range.radius, PALE, '#fff3');
  ctx.setLineDash([cell * 0.16, cell * 0.24]);
  if (range?.next) ring(frame, range, range.next, GOLD, mix(GOLD, 13));

  ctx.lineDashOffset = dashPhase * cell * 0.4;
  const routes = routesOn(frame, marks);
  const next = upcomingWave(frame);
  const inUse = routes.filter(([start]) => next?.walkers.some((entry) => sameCell(entry, start)) ?? true);
  ctx.globalAlpha = 0.4;
  paintRoutes(frame, routes, BLOOD);
  ctx.globalAlpha = 1;
  paintRoutes(frame, inUse, BLOOD);
  // Fliers' routes are dotted and walkers' dashed, so that colour is not all that tells them apart.
  ctx.setLineDash([0, cell * 0.4]);
  paintRoutes(frame, next?.fliers.map((entry) => [entry, snapshot.castle]) ?? [], FLIGHT_COLOR, 7);
  ctx.setLineDash([]);

  const selected = built.find(({ id }) => id === marks.selected);
  if (selected) outline(frame, square(frame, selected), GOLD, mix(GOLD, 40), 3);
  if (ghost) outline(frame, square(frame, ghost), ghost.ok ? '#9f8' : '#f54', ghost.ok ? '#5e55' : '#f217');
}

/** The marks that go over everything. */
export function paintTopMarks(frame: Frame, marks: Marks): void {
  const { ctx, projection, cell, snapshot } = frame;
  const { ghost, aim, cursor } = marks;
  if (ghost) {
    ctx.globalAlpha = ghost.ok ? 0.8 : 0.4;
    paintBuilding(frame, { ...ghost, seat: snapshot.seat, levels: {} }, wallsOf(frame));
    ctx.globalAlpha = 1;
    if (!ghost.ok)
      stampArt(frame, 'refused', 0.6, projection.middleOf(ghost), () => [
        [BLOOD, 'M-60-60L60 60M60-60L-60 60', 26],
      ]);
  }
  const steps = routesOn(frame, marks).flat();
  for (const building of [...buildingsOf(frame), ...(ghost?.ok ? [ghost] : [])]) {
    if (!steps.some((step) => sameCell(step, building))) continue;
    const [x, y] = projection.middleOf(building);
    stampArt(frame, 'battered', 0.62, [x + cell * 0.25, y - cell * 0.3], () => [
      [
        BLOOD,
        'M0-90l22 40 44-16-14 44L90 0 52 22l14 44-44-14L0 90l-22-38-44 14 14-44L-90 0l38-22-14-44 44 16z',
      ],
      ['#ffff', 'M0-36V8M0 38v1', 20],
    ]);
  }
  for (const entry of upcomingWave(frame)?.entries ?? []) {
    const at: Point = projection.middleOf(entry);
    circle(frame, at, cell * 0.48, '#d3281f55');
    stampArt(frame, 'entry', 0.8, at, () => [
      [BLOOD, disc(0, 0, 84)],
      [PALE, 'M-24 54V32c-50-26-26-86 24-86s74 60 24 86v22z'],
      [INK, disc(-19, -4, 11) + disc(19, -4, 11) + 'M-8 38v16M8 38v16'],
    ]);
  }
  if (aim) ring(frame, aim, Math.max(aim.radius, CELL / 2), GOLD, mix(GOLD, 27));
  if (cursor) outline(frame, square(frame, cursor), '#fff', '', 2.5);
}
