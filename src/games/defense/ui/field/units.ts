import { apart, between, clamp, type Point } from '../../../../ui/canvas/camera.ts';
import {
  CELL,
  isOneOf,
  SOLDIERS,
  type EnemyKind,
  type HeroKind,
  type SoldierKind,
} from '../../rules/kinds.ts';
import { brightTrimOr } from '../../../../ui/tint.ts';
import type { EnemyView, HeroView, SoldierView } from '../../rules/view.ts';
import { ENEMY_ART } from './art/enemies.ts';
import { ARMY_ART } from './art/army.ts';
import { ARCANE, GOLD, INK, PALE, VENOM } from './art/colors.ts';
import { disc, flame, type Art } from './art/strokes.ts';
import { healthBar } from './buildings.ts';
import { drawArt, colorOfSeat, stampArt, scatter, type Drawable, type Frame } from './frame.ts';

type Unit = EnemyView | SoldierView | HeroView;

/** The side of each one's sprite, in cells. */
const SIZES: Record<EnemyKind | SoldierKind | HeroKind, number> = {
  swordsman: 0.75,
  archer: 0.75,
  mage: 0.8,
  knight: 0.92,
  paladin: 0.98,
  ranger: 0.98,
  sorceress: 0.98,
  phoenix: 1.25,
  goblin: 0.78,
  skeleton: 0.76,
  rival: 0.85,
  necromancer: 0.92,
  troll: 1.1,
  dragon: 1.2,
  ogre: 1.9,
  lich: 1.8,
  wyrm: 2.3,
};
/** Cells above the ground. */
const ALTITUDE = 0.45;
/** Added to a flier's depth. */
const ABOVE_ALL = 1e5;
/** A hexagon, so that its shape as well as its colour tells a ward from the lich's round shield. */
const WARD = 'M0-92 80-46V46L0 92-80 46V-46Z';
/** What a charge kicks up. */
const DUST: Art = [['#fedb', disc(-44, 20, 34) + disc(8, 0, 46) + disc(56, 26, 28)]];

/** On small cells units are enlarged. Soldiers grow less, since they stand close together. */
const sizeOf = ({ cell }: Frame, { kind }: Unit): number =>
  SIZES[kind] + clamp((44 - cell) / 90, 0, isOneOf(SOLDIERS, kind) ? 0.08 : 0.25);

/** Where a unit is drawn, in cells. Units are spread out a little, so that those on one spot can all be seen. */
function positionOf({ snapshot, progress }: Frame, unit: Unit): Point {
  const { id, dx, dy } = unit;
  const [x, y] = [(unit.x - dx * (1 - progress)) / CELL, (unit.y - dy * (1 - progress)) / CELL];
  const scattered = (room: number): Point => [x + scatter(id) * room, y + scatter(id, 1) * room];
  if ('flying' in unit) return scattered(0.3);
  const flag: Point = [snapshot.rally.x + 0.5, snapshot.rally.y + 0.5];
  const fromFlag = apart(flag, [x, y]);
  return between(flag, scattered(clamp(fromFlag * 0.4 - 0.2, 0, 0.5)), Math.max(1, 2.3 - fromFlag * 0.7));
}

function tintOf({ slowed, poisoned }: EnemyView): string {
  if (slowed) return '#6cf4';
  return poisoned ? '#7e13' : '';
}

function spriteOf(frame: Frame, unit: Unit, facing: number, pose: number, aloft: boolean): HTMLCanvasElement {
  const { kind } = unit;
  const cells = sizeOf(frame, unit);
  const friend = 'seat' in unit;
  const tint = friend ? '' : tintOf(unit);
  return frame.painter.sprite(
    `${kind}${friend && unit.seat}${facing}${pose}${tint}`,
    cells * frame.cell,
    (brush) => {
      const color = friend ? colorOfSeat(frame, unit.seat) : '';
      const art = friend ? ARMY_ART[unit.kind](color) : ENEMY_ART[unit.kind];
      brush.save();
      brush.scale(facing * 0.92, aloft ? 0.84 + pose * 0.09 : 0.92);
      if (!aloft) brush.rotate(pose * 0.08);
      // A rim makes the unit stand out on any ground, and tells its side: pale for friends, red for foes.
      for (const [, path, width = 0] of art)
        frame.painter.shape(
          brush,
          path,
          '',
          friend ? PALE : 'light-dark(#8c150d, #b82a18)',
          width + (friend ? 13 : 11) / cells,
        );
      drawArt(frame, brush, cells, art);
      brush.restore();
      brush.globalCompositeOperation = 'source-atop';
      frame.painter.shape(brush, disc(0, 0, 150), tint);
      brush.globalCompositeOperation = 'destination-over';
      if (!aloft)
        frame.painter.shape(
          brush,
          disc(0, 66, 52, 18),
          friend ? color : '#3005',
          friend ? ('level' in unit ? GOLD : PALE) : '',
          7,
        );
    },
  );
}

function paintStatus(frame: Frame, enemy: EnemyView, [x, y]: Point, size: number): void {
  const phase = (frame.time / 14 + scatter(enemy.id) + 0.5) % 1;
  const mark = (name: string, cells: number, across: number, up: number, art: () => Art) =>
    stampArt(frame, name, cells, [x + across * size, y - up * size], art);
  if (enemy.poisoned)
    mark('venom', 0.26, 0.22, 0.1 + phase * 0.4, () => [[VENOM, disc(-20, 30, 44) + disc(46, -50, 26)]]);
  if (enemy.burning) mark('burning', 0.4, -0.14, ((phase * 3) % 1) * 0.1, () => flame(0, 76, 72));
  if (enemy.warded)
    mark(`ward${enemy.kind}`, size / frame.cell, 0, 0, () => [
      ['#c7f2', WARD],
      [ARCANE, WARD, 6],
    ]);
  if (enemy.shielded)
    mark(`shield${enemy.kind}`, size / frame.cell, 0, 0, () => [
      ['#9df4', disc(0, 0, 92)],
      ['#dffd', disc(0, 0, 92), 5],
    ]);
}

function paintLevel(frame: Frame, level: number, at: Point): void {
  const { painter, ctx, cell } = frame;
  const badge = painter.sprite(`level${level}`, Math.max(13, cell * 0.3), (brush) => {
    painter.shape(brush, disc(0, 0, 88), brightTrimOr(GOLD), INK, 16);
    Object.assign(brush, {
      font: `bold 140px ${painter.font}`,
      textAlign: 'center',
      fillStyle: painter.color(INK),
    });
    brush.fillText(`${level}`, 0, 48, 140);
  });
  painter.stamp(ctx, badge, at);
}

/** Soldiers, heroes and enemies, each part of the way through its last step. Fliers come over all else. */
export function unitDrawables(frame: Frame): Drawable[] {
  const { snapshot, projection, cell, time, painter, ctx } = frame;
  const home = projection.middleOf(snapshot.castle)[0];
  const battle = snapshot.phase === 'battle';
  const drawables: Drawable[] = [];
  for (const unit of [...snapshot.soldiers, ...snapshot.heroes, ...snapshot.enemies]) {
    const { id, dx, dy, kind } = unit;
    const size = sizeOf(frame, unit) * cell;
    const foe = 'flying' in unit;
    const [x, y] = projection.onScreen(...positionOf(frame, unit));
    if (unit.hp <= 0 || !projection.camera.sees([x, y], size)) continue;
    const aloft = foe ? unit.flying : kind === 'phoenix';
    const [across, down] = projection.orient(dx, dy);
    // With no sideways step to go by, foes face the castle and friends away from it.
    const facing = (Math.abs(across) * 3 > Math.abs(down) ? across > 0 : x < home === foe) ? 1 : -1;
    const swing = battle && time ? Math.sin(time * (aloft ? 0.4 : 0.55) + id) : 0;
    const lunge = unit.fighting ? Math.max(0, swing) : 0;
    const sway = dx || dy || aloft ? swing : 0;
    const sprite = spriteOf(frame, unit, facing, Math.round(aloft ? sway : lunge ? lunge * 2 : sway), aloft);
    const at: Point = [
      x + facing * lunge * cell * 0.12,
      y - size * 0.2 - (aloft ? ALTITUDE + sway * 0.04 : Math.abs(sway) * 0.04) * cell,
    ];
    if (aloft)
      stampArt(frame, `shadow${kind}`, SIZES[kind] * 0.6, [x, y + cell * 0.1], () => [
        ['#1114', disc(0, 0, 95, 36)],
      ]);
    const draw = () => {
      if (foe && unit.charging)
        stampArt(frame, 'dust', 0.42, [x - facing * size * 0.42, y + size * 0.1], () => DUST);
      painter.stamp(ctx, sprite, at);
      if (foe) paintStatus(frame, unit, at, size);
      if ('level' in unit) paintLevel(frame, unit.level, [at[0] - size * 0.3, at[1] + size * 0.32]);
      healthBar(frame, unit, [at[0], at[1] - size * 0.46], SIZES[kind] * 0.5, foe ? '#ff4a36' : undefined);
    };
    // Units count as a little nearer than they are, so that a gate never hides those who pass through it.
    // Heroes count as nearer still, and so stand out of their army.
    const forward = cell * ('level' in unit ? 2 : 0.7);
    drawables.push({ depth: y + (aloft ? ABOVE_ALL : forward), draw });
  }
  return drawables;
}
