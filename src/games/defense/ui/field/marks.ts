import { between, type Point } from '../../../../ui/canvas/camera.ts';
import { trace } from '../../../../ui/canvas/painter.ts';
import type { Cell } from '../../rules/commands.ts';
import { CELL, GROUND, type BuildingKind } from '../../rules/kinds.ts';
import { BLOOD, disc, GILT, INK, PALE } from './art/strokes.ts';
import { paintBuilding, wallsOf } from './buildings.ts';
import { circle, place, type Sheet } from './sheet.ts';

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

const FLIGHT = '#7a2fd0';
const { open, road, soil, ore } = GROUND;
const PLOTS: Partial<Record<BuildingKind, string>> = {
  farm: soil,
  mine: ore,
  wall: open + road,
  gate: open + road,
};

const same = (a: Cell, b: Cell) => a.x === b.x && a.y === b.y;
const builtOn = ({ snapshot }: Sheet) => [...snapshot.towers, ...snapshot.buildings];

function square({ lens, cell }: Sheet, where: Cell, path = new Path2D()): Path2D {
  const [x, y] = lens.middleOf(where);
  path.roundRect(x - cell * 0.47, y - cell * 0.47, cell * 0.94, cell * 0.94, cell / 8);
  return path;
}

/** A line that reads on any ground. */
function outline({ ctx, painter }: Sheet, path: Path2D, color: string, fill = '', width = 2): void {
  painter.shape(ctx, path, fill, '#24160baa', width + 2);
  painter.shape(ctx, path, '', color, width);
}

function ring(sheet: Sheet, where: Cell, radius: number, color: string, fill: string): void {
  outline(sheet, new Path2D(disc(...sheet.lens.middleOf(where), (radius / CELL) * sheet.cell)), color, fill);
}

export const routesOn = ({ snapshot }: Sheet, marks: Marks): Cell[][] =>
  marks.routes ?? (snapshot.phase === 'building' ? snapshot.routes : []);

const heralded = ({ snapshot }: Sheet) => (snapshot.phase === 'building' ? snapshot.nextWave : null);

/** Draws from the castle outwards, so that the dashes of ways that have merged fall together. */
function paintWays({ ctx, painter, lens, cell }: Sheet, routes: Cell[][], color: string, toCell = 16): void {
  const ways = new Path2D();
  for (const route of routes) {
    const points = route.map((step) => lens.middleOf(step)).reverse();
    trace(points.slice(0, 1), ways);
    points.forEach((point, index) =>
      ways.quadraticCurveTo(...point, ...between(point, points[index + 1] ?? point, 0.5)),
    );
  }
  painter.shape(ctx, ways, '', '#fff3d2cc', 2.5 + cell / toCell);
  painter.shape(ctx, ways, '', color, 0.5 + cell / toCell);
}

/** The marks that lie on the ground. `march` moves the routes' dashes on, a dash at a time. */
export function paintGroundMarks(sheet: Sheet, marks: Marks, march: number): void {
  const { ctx, painter, cell, snapshot } = sheet;
  const { plots, range, ghost } = marks;
  const built = builtOn(sheet);
  if (plots) {
    const free = new Path2D();
    snapshot.map.forEach((row, y) =>
      [...row].forEach((letter, x) => {
        if ((PLOTS[plots] ?? open).includes(letter) && !built.some((other) => same(other, { x, y })))
          square(sheet, { x, y }, free);
      }),
    );
    if (plots === 'farm' || plots === 'mine') outline(sheet, free, GILT, '#fff4');
    else painter.shape(ctx, free, '#ffffff1c', 'light-dark(#24160b30, #fff3d230)', 1);
  }
  if (range) ring(sheet, range, range.radius, PALE, '#fff3');
  ctx.setLineDash([cell * 0.16, cell * 0.24]);
  if (range?.next) ring(sheet, range, range.next, GILT, '#fc32');

  ctx.lineDashOffset = march * cell * 0.4;
  const routes = routesOn(sheet, marks);
  const next = heralded(sheet);
  const trodden = routes.filter(([start]) => next?.walkers.some((entry) => same(entry, start)) ?? true);
  ctx.globalAlpha = 0.4;
  paintWays(sheet, routes, BLOOD);
  ctx.globalAlpha = 1;
  paintWays(sheet, trodden, BLOOD);
  // Beads, where a march has dashes, so that colour is not all that tells them apart.
  ctx.setLineDash([0, cell * 0.4]);
  paintWays(sheet, next?.fliers.map((entry) => [entry, snapshot.castle]) ?? [], FLIGHT, 7);
  ctx.setLineDash([]);

  const selected = built.find(({ id }) => id === marks.selected);
  if (selected) outline(sheet, square(sheet, selected), GILT, '#fc46', 3);
  if (ghost) outline(sheet, square(sheet, ghost), ghost.ok ? '#9f8' : '#f54', ghost.ok ? '#5e55' : '#f217');
}

/** The marks that go over everything. */
export function paintTopMarks(sheet: Sheet, marks: Marks): void {
  const { ctx, lens, cell, snapshot } = sheet;
  const { ghost, aim, cursor } = marks;
  if (ghost) {
    ctx.globalAlpha = ghost.ok ? 0.8 : 0.4;
    paintBuilding(sheet, { ...ghost, seat: snapshot.seat, levels: {} }, wallsOf(sheet));
    ctx.globalAlpha = 1;
    if (!ghost.ok)
      place(sheet, 'refused', 0.6, lens.middleOf(ghost), () => [[BLOOD, 'M-60-60L60 60M60-60L-60 60', 26]]);
  }
  const steps = routesOn(sheet, marks).flat();
  for (const building of [...builtOn(sheet), ...(ghost?.ok ? [ghost] : [])]) {
    if (!steps.some((step) => same(step, building))) continue;
    const [x, y] = lens.middleOf(building);
    place(sheet, 'battered', 0.62, [x + cell * 0.25, y - cell * 0.3], () => [
      [
        BLOOD,
        'M0-90l22 40 44-16-14 44L90 0 52 22l14 44-44-14L0 90l-22-38-44 14 14-44L-90 0l38-22-14-44 44 16z',
      ],
      ['#ffff', 'M0-36V8M0 38v1', 20],
    ]);
  }
  for (const entry of heralded(sheet)?.entries ?? []) {
    const at: Point = lens.middleOf(entry);
    circle(sheet, at, cell * 0.48, '#d3281f55');
    place(sheet, 'entry', 0.8, at, () => [
      [BLOOD, disc(0, 0, 84)],
      [PALE, 'M-24 54V32c-50-26-26-86 24-86s74 60 24 86v22z'],
      [INK, disc(-19, -4, 11) + disc(19, -4, 11) + 'M-8 38v16M8 38v16'],
    ]);
  }
  if (aim) ring(sheet, aim, Math.max(aim.radius, CELL / 2), GILT, '#fc44');
  if (cursor) outline(sheet, square(sheet, cursor), '#fff', '', 2.5);
}
