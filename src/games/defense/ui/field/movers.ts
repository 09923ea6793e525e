import { apart, between, clamp, type Point } from '../../../../ui/canvas/camera.ts';
import {
  CELL,
  isOneOf,
  SOLDIERS,
  type EnemyKind,
  type HeroKind,
  type SoldierKind,
} from '../../rules/kinds.ts';
import type { EnemyView, HeroView, SoldierView } from '../../rules/view.ts';
import { FOES } from './art/foes.ts';
import { FRIENDS } from './art/friends.ts';
import { disc, flame, GILT, INK, VENOM, type Art } from './art/strokes.ts';
import { healthBar, type Standing } from './buildings.ts';
import { inkIn, liveryOf, place, scatter, type Sheet } from './sheet.ts';

type Figure = EnemyView | SoldierView | HeroView;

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

/** On small cells figures are larger than life, but for soldiers, who stand too close for that. */
const sizeOf = ({ cell }: Sheet, { kind }: Figure): number =>
  SIZES[kind] + clamp((44 - cell) / 90, 0, isOneOf(SOLDIERS, kind) ? 0.08 : 0.25);

/** Where a figure is drawn, in cells. Those that share a spot step apart, and the army opens its ranks. */
function stance({ snapshot, progress }: Sheet, figure: Figure): Point {
  const { id, dx, dy } = figure;
  const [x, y] = [(figure.x - dx * (1 - progress)) / CELL, (figure.y - dy * (1 - progress)) / CELL];
  const astray = (room: number): Point => [x + scatter(id) * room, y + scatter(id, 1) * room];
  if ('flying' in figure) return astray(0.3);
  const flag: Point = [snapshot.rally.x + 0.5, snapshot.rally.y + 0.5];
  const far = apart(flag, [x, y]);
  return between(flag, astray(clamp(far * 0.4 - 0.2, 0, 0.5)), Math.max(1, 2.3 - far * 0.7));
}

function spriteOf(
  sheet: Sheet,
  figure: Figure,
  facing: number,
  pose: number,
  aloft: boolean,
): HTMLCanvasElement {
  const { kind } = figure;
  const cells = sizeOf(sheet, figure);
  const friend = 'seat' in figure;
  const tint = friend ? '' : figure.slowed ? '#6cf4' : figure.poisoned ? '#7e13' : '';
  return sheet.painter.sprite(
    `${kind}${friend && figure.seat}${facing}${pose}${tint}`,
    cells * sheet.cell,
    (brush) => {
      const color = friend ? liveryOf(sheet, figure.seat) : '';
      const art = friend ? FRIENDS[figure.kind](color) : FOES[figure.kind];
      brush.save();
      brush.scale(facing * 0.92, aloft ? 0.84 + pose * 0.09 : 0.92);
      if (!aloft) brush.rotate(pose * 0.08);
      // A rim lifts the figure off any ground, and tells its side: pale for friends, red for foes.
      for (const [, path, width = 0] of art)
        sheet.painter.shape(
          brush,
          path,
          '',
          friend ? '#fff8e0' : 'light-dark(#8c150d, #b82a18)',
          width + (friend ? 13 : 11) / cells,
        );
      inkIn(sheet, brush, cells, art);
      brush.restore();
      brush.globalCompositeOperation = 'source-atop';
      sheet.painter.shape(brush, disc(0, 0, 150), tint);
      brush.globalCompositeOperation = 'destination-over';
      if (!aloft)
        sheet.painter.shape(
          brush,
          disc(0, 66, 52, 18),
          friend ? color : '#3005',
          friend ? ('level' in figure ? GILT : '#fff8e0') : '',
          7,
        );
    },
  );
}

function paintStatus(sheet: Sheet, enemy: EnemyView, [x, y]: Point, size: number): void {
  const phase = (sheet.beat / 14 + scatter(enemy.id) + 0.5) % 1;
  const mark = (name: string, cells: number, across: number, up: number, art: () => Art) =>
    place(sheet, name, cells, [x + across * size, y - up * size], art);
  if (enemy.poisoned)
    mark('venom', 0.26, 0.22, 0.1 + phase * 0.4, () => [[VENOM, disc(-20, 30, 44) + disc(46, -50, 26)]]);
  if (enemy.burning) mark('burning', 0.4, -0.14, ((phase * 3) % 1) * 0.1, () => flame(0, 76, 72));
  if (enemy.shielded)
    mark(`shield${enemy.kind}`, size / sheet.cell, 0, 0, () => [
      ['#9df4', disc(0, 0, 92)],
      ['#dffd', disc(0, 0, 92), 5],
    ]);
}

function paintLevel(sheet: Sheet, level: number, at: Point): void {
  const { painter, ctx, cell } = sheet;
  const badge = painter.sprite(`level${level}`, Math.max(13, cell * 0.3), (brush) => {
    painter.shape(brush, disc(0, 0, 88), GILT, INK, 16);
    Object.assign(brush, { font: `bold 140px ${painter.font}`, textAlign: 'center', fillStyle: INK });
    brush.fillText(`${level}`, 0, 48, 140);
  });
  painter.stamp(ctx, badge, at);
}

/** Soldiers, heroes and enemies, each part of the way through its last step. Fliers come over all else. */
export function standMovers(sheet: Sheet): Standing[] {
  const { snapshot, lens, cell, beat, painter, ctx } = sheet;
  const home = lens.middleOf(snapshot.castle)[0];
  const battle = snapshot.phase === 'battle';
  const standing: Standing[] = [];
  for (const figure of [...snapshot.soldiers, ...snapshot.heroes, ...snapshot.enemies]) {
    const { id, dx, dy, kind } = figure;
    const size = sizeOf(sheet, figure) * cell;
    const foe = 'flying' in figure;
    const [x, y] = lens.onScreen(...stance(sheet, figure));
    if (figure.hp <= 0 || !lens.camera.sees([x, y], size)) continue;
    const aloft = foe ? figure.flying : kind === 'phoenix';
    const [across, down] = lens.orient(dx, dy);
    // With no sideways step to go by, foes face the castle and friends away from it.
    const facing = (Math.abs(across) * 3 > Math.abs(down) ? across > 0 : x < home === foe) ? 1 : -1;
    const swing = battle && beat && Math.sin(beat * (aloft ? 0.4 : 0.55) + id);
    const lunge = figure.fighting ? Math.max(0, +swing) : 0;
    const sway = dx || dy || aloft ? +swing : 0;
    const sprite = spriteOf(
      sheet,
      figure,
      facing,
      Math.round(aloft ? sway : lunge ? lunge * 2 : sway),
      aloft,
    );
    const at: Point = [
      x + facing * lunge * cell * 0.12,
      y - size * 0.2 - (aloft ? ALTITUDE + sway * 0.04 : Math.abs(sway) * 0.04) * cell,
    ];
    if (aloft)
      place(sheet, `shadow${kind}`, SIZES[kind] * 0.6, [x, y + cell * 0.1], () => [
        ['#2104', disc(0, 0, 95, 36)],
      ]);
    const draw = () => {
      painter.stamp(ctx, sprite, at);
      if (foe) paintStatus(sheet, figure, at, size);
      if ('level' in figure) paintLevel(sheet, figure.level, [at[0] - size * 0.3, at[1] + size * 0.32]);
      healthBar(sheet, figure, [at[0], at[1] - size * 0.46], SIZES[kind] * 0.5, foe ? '#ff4a36' : undefined);
    };
    // Figures count as a little nearer than they are, so that a gate never hides those who pass through it.
    // Heroes count as nearer still, and so stand out of their army.
    standing.push([y + (aloft ? 1e5 : cell * ('level' in figure ? 2 : 0.7)), draw]);
  }
  return standing;
}
