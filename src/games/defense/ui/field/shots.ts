import { apart, between, clamp, type Point } from '../../../../ui/canvas/camera.ts';
import { mix, trace } from '../../../../ui/canvas/painter.ts';
import { CELL } from '../../rules/kinds.ts';
import type { ShotView, SpellView } from '../../rules/view.ts';
import { POWER_ART } from './art/powers.ts';
import { PALE, VENOM } from './art/colors.ts';
import { disc, flame } from './art/strokes.ts';
import { circle, drawArt, stampArt, scatter, type Frame } from './frame.ts';

interface Flight {
  /** How high it flies for its length. */
  arc: number;
  /** An arrow has none. The radius is in cells. */
  ball?: { radius: number; glow: string; core: string };
}

const FLIGHTS: Record<string, Flight> = {
  archery: { arc: 0.16 },
  poison: { arc: 0.08 },
  magic: { arc: 0, ball: { radius: 0.11, glow: '#b45cff88', core: '#f3dcff' } },
  catapult: { arc: 0.5, ball: { radius: 0.12, glow: '#1112', core: '#8f8c88' } },
  cannon: { arc: 0.12, ball: { radius: 0.14, glow: '#ff5a14aa', core: '#ffd84a' } },
};

export const SPELL_COLORS = { heal: '#7dff9a', teleport: '#c77dff', firestorm: '#ff7a1e', arrows: PALE };

function paintArrow(frame: Frame, at: Point, behind: Point, color: string): void {
  const heading = Math.round(Math.atan2(at[1] - behind[1], at[0] - behind[0]) * 6);
  const arrow = frame.painter.sprite(color + heading, frame.cell * 0.5 + 4, (brush) => {
    brush.rotate(heading / 6);
    drawArt(frame, brush, 0.8, [
      [color, 'M-60 0H50', 8],
      [color, 'M44-20L90 0 44 20zM-86-18h24L-44 0l-18 18h-24l12-18z'],
    ]);
  });
  frame.painter.stamp(frame.ctx, arrow, at);
}

function paintLightning({ ctx, painter, cell, time }: Frame, points: Point[]): void {
  const bolt = new Path2D();
  // The bolt takes a new shape at each turn.
  let kink = Math.floor(time) * 7;
  const jolt = ([x, y]: Point, reach: number): Point => {
    kink++;
    return [x + scatter(kink ** 2) * reach * cell, y + scatter(kink ** 2, 1) * reach * cell];
  };
  points.slice(1).forEach((to, leap) => {
    const from = points[leap];
    const bends = [0.2, 0.4, 0.6, 0.8].map((share) => jolt(between(from, to, share), 0.36));
    trace([from, ...bends, to], bolt);
    trace([bends[1], jolt(bends[2], 0.7), jolt(bends[3], 1)], bolt);
  });
  painter.shape(ctx, bolt, '', '#2a6cff66', cell / 6);
  painter.shape(ctx, bolt, '', '#7fdcff', cell / 14);
  painter.shape(ctx, bolt, '', '#fff', cell / 32);
}

export function paintShot(frame: Frame, { kind, path, fired, lands }: ShotView): void {
  const { projection, cell, snapshot, progress } = frame;
  // A shot starts at the top of its tower, and ends at the height of a unit's chest.
  const points = path.map((point, index): Point => {
    const [x, y] = projection.pointOf(point);
    return [x, y - cell * (index ? 0.2 : 0.45)];
  });
  if (kind === 'lightning') return paintLightning(frame, points);
  const [from, to] = points;
  const flown = clamp((snapshot.turn + progress - fired) / (lands - fired || 1), 0, 1);
  if (kind === 'breath') {
    for (let puff = 1; puff < 9; puff++)
      circle(
        frame,
        between(from, to, (flown * puff) / 8),
        cell * (0.04 + puff * 0.025),
        puff % 2 ? '#ff5a14aa' : '#ffc83aaa',
      );
    return;
  }
  const { arc, ball } = FLIGHTS[kind];
  const along = (share: number): Point => {
    const [x, y] = between(from, to, share);
    return [x, y - Math.min(apart(from, to), cell * 3) * arc * 4 * share * (1 - share)];
  };
  if (!ball) return paintArrow(frame, along(flown), along(flown - 0.05), kind === 'poison' ? VENOM : PALE);
  const { radius, glow, core } = ball;
  for (let trail = 0; trail < 4; trail++)
    circle(frame, along(Math.max(0, flown - trail * 0.06)), radius * cell * (1.4 - trail * 0.3), glow);
  stampArt(frame, `shot${kind}`, radius * 2.4, along(flown), () => [[core, disc(0, 0, 66)]]);
}

/** An active power: its circle, with arrows, flames or its icon falling all over it. */
export function paintSpell(frame: Frame, spell: SpellView): void {
  const { projection, cell, time } = frame;
  const { power } = spell;
  const [x, y] = projection.pointOf(spell);
  const radius = (spell.radius / CELL) * cell;
  circle(frame, [x, y], radius, mix(SPELL_COLORS[power], 22));
  circle(frame, [x, y], radius, SPELL_COLORS[power], 2);
  for (let drop = 0; drop < 18; drop++) {
    const age = time / 12 + scatter(drop) + 0.5;
    const angle = drop * 2.4 + Math.floor(age);
    const far = Math.sqrt(drop / 18) * radius;
    const above = Math.max(0, 0.6 - (age % 1)) * cell * 3;
    const at: Point = [x + Math.cos(angle) * far - above / 3, y + Math.sin(angle) * far - above];
    if (power === 'arrows') paintArrow(frame, at, [at[0] - 1, at[1] - 3], PALE);
    else
      stampArt(frame, power, 0.55, at, () => (power === 'firestorm' ? flame(0, 76, 72) : POWER_ART[power]));
  }
}
