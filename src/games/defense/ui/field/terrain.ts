import { clamp, type Point } from '../../../../ui/canvas/camera.ts';
import { Noise } from '../../../../ui/canvas/noise.ts';
import { mix } from '../../../../ui/canvas/painter.ts';
import { trimOr } from '../../../../ui/tint.ts';
import { GROUND } from '../../rules/kinds.ts';
import { bridge, ORE, RIPPLE, RUTS, SCENERY, SOIL, themed } from './art/landscapes.ts';
import { GOLD, INK } from './art/colors.ts';
import type { Art } from './art/strokes.ts';
import { sampleContours } from './contour.ts';
import { Landform, ROAD, WATER, WILD } from './landform.ts';
import { drawArt, type Frame } from './frame.ts';

const { road, water, wild, open, soil, ore } = GROUND;
/** The index of a fourth height, after those of `Landform.cover`. */
const PATCHY = 3;
const FAINT_INK = mix(INK, 80);

function paintGround({ ctx, painter, projection, cell, snapshot }: Frame, landform: Landform): void {
  const { width, height } = projection.camera;
  const { colors } = SCENERY[snapshot.landscape];
  const outline = sampleContours(width, height, Math.max(5, cell / 7), (point) => {
    const [x, y] = projection.onMap(point);
    return [...landform.cover([x, y]), landform.noise.rough(x / 2.6, y / 2.6, 4)];
  });
  const fillAbove = (which: number, level: number, fill: string, line = '') =>
    painter.shape(ctx, outline(which, level), fill, line, 0.6 + cell / 60);
  painter.shape(ctx, `M0 0H${width}V${height}H0z`, themed(colors.open));
  for (const level of [0.5, 0.6]) fillAbove(PATCHY, level, mix(themed(colors.patches, 85), 50));
  for (const level of [0.25, 0.5]) fillAbove(WILD, level, mix(themed(colors.wild), 50));
  fillAbove(WATER, 0.3, themed(mix(colors.patches, 30, '#f0dfae')));
  fillAbove(ROAD, 0.42, mix(themed(colors.road), 40));
  fillAbove(ROAD, 0.55, themed(mix(colors.road, 88, '#530'), 80), mix(INK, 55));
  fillAbove(ROAD, 0.66, themed(colors.road, 80));
  fillAbove(WATER, 0.45, themed(mix(colors.water, 60, '#fff'), 80), FAINT_INK);
  fillAbove(WATER, 0.6, themed(colors.water, 80), '#fff6');
  fillAbove(WATER, 0.88, '#0351');
}

/** Scatters scenery over the view, from the top of the screen down, so that what is nearer stands in front. */
function paintScenery(frame: Frame, landform: Landform): void {
  const { ctx, painter, projection, cell, snapshot } = frame;
  const { wilds, density, details } = SCENERY[snapshot.landscape];
  const { noise } = landform;
  const [left, top] = projection.onMap([-cell, -cell]).map(Math.floor);
  const [right, bottom] = projection.onMap([projection.camera.width + cell, projection.camera.height + cell]);
  const items: { at: Point; name: string; cells: number; art: Art }[] = [];
  const add = (at: Point, name: string, cells: number, art: Art) => items.push({ at, name, cells, art });
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const letter = landform.letter(x, y);
      const middle = projection.middleOf({ x, y });
      const span = landform.bridge(x, y);
      if (letter === soil) add(middle, soil, 1.05, SOIL);
      if (letter === ore) add([middle[0], middle[1] - cell / 8], ore, 1.2, ORE);
      if (span) add(middle, `bridge${span}`, 1.6, bridge(!projection.orient(...span)[0]));
      for (let slot = 0; slot < density ** 2 && !span; slot++) {
        const random = (salt: number) => noise.at(x, y, slot * 8 + salt);
        const within = (part: number, salt: number) => (part + 0.25 + random(salt) * 0.5) / density;
        const spot: Point = [x + within(slot % 2, 1), y + within(Math.floor(slot / 2), 2)];
        const at = projection.onScreen(...spot);
        const cover = landform.cover(spot);
        const extra = random(4) * density < 0.55;
        const grows = snapshot.map[y]?.[x] || cover[ROAD] + cover[WATER] < 0.25;
        if (letter === wild && grows) {
          const blend = noise.smooth(x / 3, y / 3, 5) * 0.7 + random(3) * 0.6 - 0.15;
          const index = Math.floor(clamp(blend, 0, 0.99) * wilds.length);
          const { cells: fullSize, art } = wilds[index];
          // What stands below open ground must not hide it.
          const [across, down] = projection.onMap([at[0], at[1] - cell * 0.75]).map(Math.floor);
          const roomy = landform.letter(across, down) === wild;
          const cells = (roomy ? fullSize : Math.min(fullSize * 0.85, 1.35)) * (random(5) < 0.5 ? 1 : 0.88);
          if (slot < 3 || extra) add([at[0], at[1] - cell * 0.1], `wild${index} ${cells}`, cells, art);
        } else if (extra) {
          const index = Math.floor(random(3) * details.length);
          if (letter === open) add(at, `details${index}`, 0.75 / density, details[index]);
          if (letter === road && cover[ROAD] > 0.6) add(at, road, 0.5, RUTS);
          if (letter === water && cover[WATER] > 0.8) add(at, water, 0.5, RIPPLE);
        }
      }
    }
  }
  for (const { at, name, cells, art } of items.sort((a, b) => a.at[1] - b.at[1]))
    painter.stamp(
      ctx,
      painter.sprite(name, cells * cell, (brush) => drawArt(frame, brush, cells * 1.3, art, FAINT_INK)),
      at,
    );
}

/** All that never changes: ground, roads, water, plots and the wilds, tinted for the theme. */
export function paintTerrain(frame: Frame): void {
  const { ctx, painter, projection, snapshot } = frame;
  const landform = new Landform(snapshot.map, new Noise(snapshot.seed));
  paintGround(frame, landform);
  paintScenery(frame, landform);
  const light = ctx.createRadialGradient(0.5, 0.5, 0.1, 0.5, 0.5, 0.75);
  light.addColorStop(0, painter.color(`light-dark(#fff0, ${mix(trimOr('#ffa53a'), 13)})`));
  light.addColorStop(0.6, painter.color(`light-dark(#0000, ${mix(INK, 6)})`));
  light.addColorStop(
    1,
    painter.color(`light-dark(${mix(mix(GOLD, 12, INK), 33)}, ${mix(mix(INK, 40, '#000'), 60)})`),
  );
  ctx.scale(projection.camera.width, projection.camera.height);
  ctx.fillStyle = light;
  ctx.fillRect(0, 0, 1, 1);
}
