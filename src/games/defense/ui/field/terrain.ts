import { clamp, type Point } from '../../../../ui/canvas/camera.ts';
import { Noise } from '../../../../ui/canvas/noise.ts';
import { mix } from '../../../../ui/canvas/painter.ts';
import { GROUND } from '../../rules/kinds.ts';
import { bridge, ORE, RIPPLE, RUTS, SCENERY, SOIL, wash } from './art/landscapes.ts';
import { INK, type Art } from './art/strokes.ts';
import { survey } from './contour.ts';
import { Lie } from './lie.ts';
import { inkIn, type Sheet } from './sheet.ts';

const { road, water, wild, open, soil, ore } = GROUND;
const [WILD, TRODDEN, WET, PATCHY] = [0, 1, 2, 3];
const FAINT_INK = mix(INK, 80);

function paintGround({ ctx, painter, lens, cell, snapshot }: Sheet, lie: Lie): void {
  const { width, height } = lens.camera;
  const [meadow, patch, under, dust, blue] = SCENERY[snapshot.landscape].colors;
  const outline = survey(width, height, Math.max(5, cell / 7), (point) => {
    const [x, y] = lens.onMap(point);
    return [...lie.cover([x, y]), lie.noise.rough(x / 2.6, y / 2.6, 4)];
  });
  const flood = (which: number, level: number, fill: string, line = '') =>
    painter.shape(ctx, outline(which, level), fill, line, 0.6 + cell / 60);
  painter.shape(ctx, `M0 0H${width}V${height}H0z`, wash(meadow));
  for (const level of [0.5, 0.6]) flood(PATCHY, level, mix(wash(patch, 85), 50));
  for (const level of [0.25, 0.5]) flood(WILD, level, mix(wash(under), 50));
  flood(WET, 0.3, wash(mix(patch, 30, '#f0dfae')));
  flood(TRODDEN, 0.42, mix(wash(dust), 40));
  flood(TRODDEN, 0.55, wash(mix(dust, 88, '#530'), 80), mix(INK, 55));
  flood(TRODDEN, 0.66, wash(dust, 80));
  flood(WET, 0.45, wash(mix(blue, 60, '#fff'), 80), FAINT_INK);
  flood(WET, 0.6, wash(blue, 80), '#fff6');
  flood(WET, 0.88, '#0351');
}

/** Sows the view, and paints from the top of the screen down, so that what is nearer stands in front. */
function paintScenery(sheet: Sheet, lie: Lie): void {
  const { ctx, painter, lens, cell, snapshot } = sheet;
  const { wilds, thickness, litter } = SCENERY[snapshot.landscape];
  const { noise } = lie;
  const [left, top] = lens.onMap([-cell, -cell]).map(Math.floor);
  const [right, bottom] = lens.onMap([lens.camera.width + cell, lens.camera.height + cell]);
  const sown: [at: Point, name: string, cells: number, art: Art][] = [];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const letter = lie.letter(x, y);
      const middle = lens.middleOf({ x, y });
      const span = lie.bridge(x, y);
      if (letter === soil) sown.push([middle, soil, 1.05, SOIL]);
      if (letter === ore) sown.push([[middle[0], middle[1] - cell / 8], ore, 1.2, ORE]);
      if (span) sown.push([middle, `bridge${span}`, 1.6, bridge(!lens.orient(...span)[0])]);
      for (let seed = 0; seed < thickness ** 2 && !span; seed++) {
        const dice = (salt: number) => noise.at(x, y, seed * 8 + salt);
        const within = (part: number, salt: number) => (part + 0.25 + dice(salt) * 0.5) / thickness;
        const spot: Point = [x + within(seed % 2, 1), y + within(seed >> 1, 2)];
        const at = lens.onScreen(...spot);
        const cover = lie.cover(spot);
        const lucky = dice(4) * thickness < 0.55;
        const grows = snapshot.map[y]?.[x] || cover[TRODDEN] + cover[WET] < 0.25;
        if (letter === wild && grows) {
          const blend = noise.smooth(x / 3, y / 3, 5) * 0.7 + dice(3) * 0.6 - 0.15;
          const index = Math.floor(clamp(blend, 0, 0.99) * wilds.length);
          const [full, art] = wilds[index];
          // What stands below open ground must not hide it.
          const [across, down] = lens.onMap([at[0], at[1] - cell * 0.75]).map(Math.floor);
          const roomy = lie.letter(across, down) === wild;
          const cells = (roomy ? full : Math.min(full * 0.85, 1.35)) * (dice(5) < 0.5 ? 1 : 0.88);
          if (seed < 3 || lucky)
            sown.push([[at[0], at[1] - cell * 0.1], `wild${index} ${cells}`, cells, art]);
        } else if (lucky) {
          const index = Math.floor(dice(3) * litter.length);
          if (letter === open) sown.push([at, `litter${index}`, 0.75 / thickness, litter[index]]);
          if (letter === road && cover[TRODDEN] > 0.6) sown.push([at, road, 0.5, RUTS]);
          if (letter === water && cover[WET] > 0.8) sown.push([at, water, 0.5, RIPPLE]);
        }
      }
    }
  }
  for (const [at, name, cells, art] of sown.sort((a, b) => a[0][1] - b[0][1]))
    painter.stamp(
      ctx,
      painter.sprite(name, cells * cell, (brush) => inkIn(sheet, brush, cells * 1.3, art, FAINT_INK)),
      at,
    );
}

/** All that never changes: ground, roads, water, plots and the wilds, under the light of the theme. */
export function paintTerrain(sheet: Sheet): void {
  const { ctx, painter, lens, snapshot } = sheet;
  const lie = new Lie(snapshot.map, new Noise(snapshot.seed));
  paintGround(sheet, lie);
  paintScenery(sheet, lie);
  const light = ctx.createRadialGradient(0.5, 0.5, 0.1, 0.5, 0.5, 0.75);
  light.addColorStop(0, painter.color('light-dark(#fff3d200, #ffa53a22)'));
  light.addColorStop(0.6, painter.color('light-dark(#6b3f1000, #1a0c0410)'));
  light.addColorStop(1, painter.color('light-dark(#4a2a0a55, #0d060299)'));
  ctx.scale(lens.camera.width, lens.camera.height);
  ctx.fillStyle = light;
  ctx.fillRect(0, 0, 1, 1);
}
