import type { Point } from '../../../../ui/canvas/camera.ts';
import type { Cell } from '../../rules/commands.ts';
import { TOWER_LINES, type BuildingKind } from '../../rules/kinds.ts';
import type { BuildingView, Health } from '../../rules/view.ts';
import { BUILDING_ART } from './art/buildings.ts';
import { castle, cracks, type Side } from './art/masonry.ts';
import { FIRE, FROST, GOLD, STONE, VENOM } from './art/colors.ts';
import { disc, joinPaths, type Art } from './art/strokes.ts';
import { drawArt, colorOfSeat, stampArt, type Drawable, type Frame } from './frame.ts';

const SIDES: { side: Side; step: Point }[] = [
  { side: 'up', step: [0, -1] },
  { side: 'left', step: [-1, 0] },
  { side: 'right', step: [1, 0] },
  { side: 'down', step: [0, 1] },
];
/** The studs that count a tower's upgrades, in the order of `TOWER_LINES`. */
const STUDS = [FROST, FIRE, VENOM];

const damageOf = ({ hp, maxHp }: Health, steps: number) =>
  Math.min(steps, Math.floor((1 - hp / maxHp) * (steps + 1) + 0.4));
const isWall = (kind: BuildingKind) => kind === 'wall' || kind === 'gate';

/** Nothing is drawn at full health. */
export function healthBar(
  { ctx, cell }: Frame,
  { hp, maxHp }: Health,
  [x, y]: Point,
  cells: number,
  color = '#62d648',
): void {
  if (hp >= maxHp) return;
  const [width, height] = [Math.round(cell * cells), cell > 44 ? 3 : 2];
  const [left, top] = [Math.round(x - width / 2), Math.round(y)];
  ctx.fillStyle = '#111';
  ctx.fillRect(left - 1, top - 1, width + 2, height + 2);
  ctx.fillStyle = color;
  ctx.fillRect(left, top, Math.ceil((width * hp) / maxHp), height);
}

/** The cells that walls and gates stand on. */
export const wallsOf = ({ snapshot }: Frame): Set<string> =>
  new Set(snapshot.buildings.flatMap(({ kind, x, y }) => (isWall(kind) ? `${x} ${y}` : [])));

function joinedSides({ projection }: Frame, { x, y }: Cell, walls: Set<string>): Side[] {
  return SIDES.filter(({ step }) => {
    const [dx, dy] = projection.orient(...step);
    return walls.has(`${x + dx} ${y + dy}`);
  }).map(({ side }) => side);
}

export function paintBuilding(
  frame: Frame,
  building: Cell & Pick<BuildingView, 'kind' | 'seat' | 'levels'>,
  walls: Set<string>,
  damage = 0,
): void {
  const { painter, ctx, projection, cell } = frame;
  const { kind, seat, levels } = building;
  const lines = TOWER_LINES.map((line) => levels[line] ?? 0);
  const upgrades = lines[0] + lines[1] + lines[2];
  const level = Math.min(3, levels.level || Math.ceil(upgrades / 3));
  const joins = isWall(kind) ? joinedSides(frame, building, walls) : [];
  const sprite = painter.sprite([kind, seat, lines, level, joins, damage].join(), cell * 2, (brush) => {
    const draw = (art: Art) => drawArt(frame, brush, 2, art);
    draw([['#1114', joins.length ? '' : disc(4, 34, 42, 13)]]);
    if (upgrades) draw([[level > 2 ? GOLD : STONE, 'M-38 32h76l4 14h-84z']]);
    brush.save();
    brush.scale(1, 1 + Math.min(upgrades, 9) * 0.012);
    draw([...BUILDING_ART[kind](colorOfSeat(frame, seat), level, joins), ...cracks(damage)]);
    brush.restore();
    draw(
      lines.map((count, line) => [
        STUDS[line],
        joinPaths(count, (stud) => `M${line * 26 - 35} ${46 - stud * 8}v-8l9-5 9 5v8l-9-5z`),
      ]),
    );
  });
  painter.stamp(ctx, sprite, projection.middleOf(building));
}

export function buildingDrawables(frame: Frame): Drawable[] {
  const { snapshot, projection, cell, time } = frame;
  const walls = wallsOf(frame);
  const drawables = [...snapshot.towers, ...snapshot.buildings].map((building): Drawable => {
    const [x, y] = projection.middleOf(building);
    const draw = () => {
      paintBuilding(frame, building, walls, damageOf(building, 2));
      healthBar(frame, building, [x, y + cell * 0.44], 0.7);
      if (!building.stunned) return;
      for (let star = 0; star < 3; star++) {
        const angle = time / 4 + star * 2.1;
        stampArt(
          frame,
          'star',
          0.4,
          [x + Math.cos(angle) * cell * 0.35, y + (Math.sin(angle) * 0.12 - 0.6) * cell],
          () => [[GOLD, 'M0-80l22 54 58 4-44 38 14 58L0 42l-50 32 14-58-44-38 58-4z']],
        );
      }
    };
    return { depth: y + cell * 0.2, draw };
  });

  const [x, y] = projection.middleOf(snapshot.castle);
  const damage = damageOf(snapshot.castle, 3);
  const drawCastle = () => {
    stampArt(frame, `castle${damage}`, 2.7, [x, y - cell * 0.15], () =>
      castle(colorOfSeat(frame, snapshot.seat), damage),
    );
    healthBar(frame, snapshot.castle, [x, y + cell * 0.58], 1.3);
  };
  const [flagX, flagY] = projection.middleOf(snapshot.rally);
  const drawFlag = () =>
    stampArt(frame, 'rally', 1.8, [flagX, flagY - cell * 0.6], () => [
      ['#fff9', disc(0, 66, 30, 11), 4],
      [GOLD, 'M0 66V-84', 3],
      [colorOfSeat(frame, snapshot.seat), 'M3-80q14-8 26 0t26 0L44-65l11 15q-14 8-26 0t-26 0z'],
    ]);
  return [
    ...drawables,
    { depth: y + cell * 0.3, draw: drawCastle },
    { depth: flagY - cell * 0.1, draw: drawFlag },
  ];
}
