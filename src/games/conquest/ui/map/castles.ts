import { clamp, type Point } from '../../../../ui/canvas/camera.ts';
import type { Context2D } from '../../../../ui/canvas/layer.ts';
import { mix } from '../../../../ui/canvas/painter.ts';
import { total } from '../../rules/troops.ts';
import type { Castle } from '../../rules/types.ts';
import { dukeColor, SHIELD_INK, SHIELD_METAL } from '../heraldry.ts';
import { ICONS } from '../icons.ts';
import { castlesOf, type Threat } from '../queries.ts';
import { castleSprite } from './castle-art.ts';
import { castleWidth, GILT, GROUND, markerOf, siteOf, WIDTH_FOR_NAME, type MapFrame } from './frame.ts';

/** What the map marks on its castles, beyond the game's own state. */
export interface Marks {
  selected: number | null;
  target: number | null;
  group: readonly number[];
  /** Where a drag has got to. */
  pointer: Point | null;
  /** The word that marks the player's only castle. Empty when nobody plays. */
  youLabel: string;
  threats: Map<number, Threat>;
  /** Undefined until the lazy part in `../plans` has been downloaded. */
  paintArrows?: (ctx: Context2D, frame: MapFrame, marks: Marks) => void;
}

/** Matches a name of over 25 characters, which would cover the map, and captures its first 24. */
const LONG_NAME = /^(.{24})..+/u;

interface PlacedCastle {
  castle: Castle;
  at: Point;
}

interface Badge {
  at: Point;
  color: string;
  text?: string;
  icon?: string;
}

const ALARM = '#b3261e';
/** The least width of a castle, in pixels, that leaves room for its garrison. */
const WIDTH_FOR_GARRISON = 22;

const fontSize = (frame: MapFrame): number => Math.round(clamp(castleWidth(frame) * 0.25, 10, 20));

const abbreviate = ({ tag }: MapFrame, count: number): string =>
  count < 10_000 ? `${count}` : tag.t('map.thousands', { thousands: Math.floor(count / 1000) });

/** The castles in view, with their garrisons and names where there is room. */
export function paintCastles(ctx: Context2D, frame: MapFrame, marks: Marks): void {
  const { snapshot, camera, painter } = frame;
  const width = castleWidth(frame);
  const inView = snapshot.castles
    .map((castle) => ({ castle, at: siteOf(frame, castle.id) }))
    .filter(({ at }) => camera.sees(at, width * 1.5))
    .sort((a, b) => a.at[1] - b.at[1]);

  paintRings(ctx, frame, marks);
  // In a crowd, dukes' castles stay large enough to find.
  for (const { castle, at } of inView) {
    painter.stamp(ctx, castleSprite(frame, castle, castle.owner === null ? width : Math.max(width, 22)), at);
  }
  ctx.font = `bold ${fontSize(frame)}px ${painter.font}`;
  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
  // Badges and then figures come last, so that no name covers one.
  paintNames(ctx, frame, inView, marks);
  if (marks.youLabel) paintOwnBadges(ctx, frame, marks);
  if (width >= WIDTH_FOR_GARRISON) paintGarrisons(ctx, frame, inView);
  if (marks.youLabel) paintThreats(ctx, frame, marks);
}

function paintRings(
  ctx: Context2D,
  frame: MapFrame,
  { selected, target, group, youLabel, threats }: Marks,
): void {
  const radius = castleWidth(frame) * 0.74 + 2;
  const ring = (id: number | null, color: string) => {
    if (id === null) return;
    const path = new Path2D();
    path.arc(...siteOf(frame, id), radius, 0, 2 * Math.PI);
    frame.painter.shape(ctx, path, mix(SHIELD_METAL, 33), SHIELD_INK, 5);
    frame.painter.shape(ctx, path, '', color, 3);
  };
  if (youLabel) for (const id of threats.keys()) ring(id, ALARM);
  for (const id of new Set([...group, selected])) ring(id, GILT);
  ring(target, '#f0432e');
}

/** Where a badge stands over a castle. */
function above(frame: MapFrame, id: number): Point {
  const [x, y] = siteOf(frame, id);
  const size = fontSize(frame);
  return [x, Math.max(size, y - castleWidth(frame) * 0.74 - size)];
}

/** What each of the player's castles keeps training, and which is their only one. */
function paintOwnBadges(ctx: Context2D, frame: MapFrame, { youLabel, threats }: Marks): void {
  const width = castleWidth(frame);
  const own = castlesOf(frame.snapshot);
  for (const { id, owner, train } of own) {
    const [x, y] = siteOf(frame, id);
    const color = dukeColor(frame.snapshot, owner);
    if (train) paintBadge(ctx, frame, { at: [x - width * 0.55, y + width * 0.4], color, icon: ICONS[train] });
    if (own.length < 2 && !threats.size)
      paintBadge(ctx, frame, { at: above(frame, id), color, text: youLabel });
  }
}

function paintThreats(ctx: Context2D, frame: MapFrame, { threats }: Marks): void {
  for (const [id, { troops }] of threats)
    paintBadge(ctx, frame, {
      at: above(frame, id),
      color: ALARM,
      text: abbreviate(frame, troops),
      icon: ICONS.send,
    });
}

/** Each garrison's size, on a shield. */
function paintGarrisons(ctx: Context2D, frame: MapFrame, castles: PlacedCastle[]): void {
  const { snapshot, painter } = frame;
  const width = castleWidth(frame);
  const size = fontSize(frame);
  for (const { castle, at } of castles) {
    const text = abbreviate(frame, total(castle.troops));
    const half = Math.max(size * 0.62, ctx.measureText(text).width / 2 + 3);
    const [x, y] = [at[0] + width * 0.26 + half, at[1] + width * 0.2 + size * 0.9];
    const shield = `M${x - half} ${y - size * 0.7}h${half * 2}v${size}q0 ${size * 0.45} ${-half} ${size * 0.7}q${-half} ${-size * 0.25} ${-half} ${-size * 0.7}z`;
    painter.shape(ctx, shield, '', SHIELD_INK, 4);
    painter.shape(ctx, shield, SHIELD_METAL, dukeColor(snapshot, castle.owner), 2);
    ctx.fillStyle = painter.color(SHIELD_INK);
    ctx.fillText(text, x, y + 1);
  }
}

/** A mentioned castle is always named. Another name is left out if it would cover a castle or a name. */
function paintNames(
  ctx: Context2D,
  frame: MapFrame,
  castles: PlacedCastle[],
  { selected, target, threats }: Marks,
): void {
  const { camera, painter, snapshot, mentioned } = frame;
  const width = castleWidth(frame);
  const size = fontSize(frame);
  const taken = castles.map(({ castle, at: [x, y] }) => {
    const halfBadge = threats.has(castle.id) ? size * 1.3 : 0;
    return { x, y: y - halfBadge, halfWidth: width * 0.55, halfHeight: width * 0.55 + halfBadge };
  });
  ctx.save();
  ctx.font = `italic bold ${size}px ${painter.font}`;
  const others = width < WIDTH_FOR_NAME ? [] : castles.map(({ castle }) => castle.id);
  for (const id of new Set([...mentioned, ...others])) {
    const { name: whole, owner } = snapshot.castles[id];
    const name = whole.replace(LONG_NAME, '$1…');
    const isMentioned = mentioned.includes(id);
    const at = markerOf(frame, id);
    const half = ctx.measureText(name).width / 2 + (isMentioned ? 6 : 2);
    const x = camera.sees(at, 0) ? clamp(at[0], half, camera.width - half) : at[0];
    // Under a castle that may have the focus, the name keeps clear of the ring.
    const ringed = id === selected || id === target;
    const drop = Math.max(
      width * 0.45 + size * 1.5,
      width * 0.7 + size / 2 + (ringed ? width * 0.05 + 9 : 0),
    );
    const isFree = (y: number) =>
      taken.every(
        (box) =>
          Math.abs(box.x - x) >= box.halfWidth + half || Math.abs(box.y - y) >= box.halfHeight + size / 2,
      );
    const below = isMentioned ? Math.min(at[1] + drop + 3, camera.height - size) : at[1] + drop;
    // A name may go above instead, but for the player's castles, whose badges stand there.
    const places = owner === snapshot.seat || !camera.sees(at, 0) ? [below] : [below, above(frame, id)[1]];
    const y = isMentioned && !camera.sees(siteOf(frame, id), 0) ? at[1] : (places.find(isFree) ?? below);
    if (!isMentioned && !isFree(y)) continue;
    taken.push({ x, y, halfWidth: half, halfHeight: size / 2 });
    if (isMentioned) {
      paintBadge(ctx, frame, { at: [x, y], color: SHIELD_INK, text: name });
      continue;
    }
    ctx.lineWidth = 4;
    ctx.strokeStyle = painter.color(mix(GROUND, 85));
    ctx.fillStyle = painter.color('var(--ink)');
    ctx.strokeText(name, x, y);
    ctx.fillText(name, x, y);
  }
  ctx.restore();
}

/** A pill with an icon, a word or both, in the context's font. */
function paintBadge(
  ctx: Context2D,
  frame: MapFrame,
  { at: [x, y], color, text = '', icon = '' }: Badge,
): void {
  const { painter } = frame;
  const size = fontSize(frame);
  const side = icon ? size * 1.2 : 0;
  const half = (ctx.measureText(text).width + side) / 2;
  const pill = new Path2D();
  pill.roundRect(x - half - 4, y - size * 0.8, half * 2 + 8, size * 1.6, size);
  painter.shape(ctx, pill, color, SHIELD_METAL, 1.5);
  // Black or white, whichever reads on the colour that a site gives the player.
  const contrasting = `oklch(from ${painter.color(color)} clamp(0, (0.62 - l) * 1000, 1) 0 0)`;
  const ink = CSS.supports('color', contrasting) ? contrasting : '#fff';
  ctx.fillStyle = painter.color(ink);
  ctx.fillText(text, x + side / 2, y + 1);
  ctx.save();
  ctx.translate(x - half, y - side / 2);
  ctx.scale(side / 512, side / 512);
  painter.shape(ctx, icon, ink);
  ctx.restore();
}
