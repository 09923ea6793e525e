import { clamp, type Point } from '../../../../ui/canvas/camera.ts';
import type { Noise } from '../../../../ui/canvas/noise.ts';
import { mix } from '../../../../ui/canvas/studio.ts';
import { GROUND } from '../../rules/kinds.ts';
import { ORE, SCENERY, SOIL, wash } from './art/landscapes.ts';
import { INK, type Art } from './art/strokes.ts';
import { survey } from './contour.ts';
import { inkIn, type Sheet } from './sheet.ts';

const { road, entry, castle, water, wild, open, soil, ore } = GROUND;
const WAYS = road + entry + castle;
const FAINT_INK = mix(INK, 78);

/** Reads the map as if it had no edge: roads and rivers run on, and all else out there is wild. */
function letterAt(map: readonly string[], x: number, y: number): string {
  const edge = map[clamp(y, 0, map.length - 1)][clamp(x, 0, map[0].length - 1)];
  return map[y]?.[x] ?? (edge === water || edge === entry ? edge : wild);
}

/** How much of the ground about a point on screen bears one of some letters, from 0 to about 1. */
function cover({ snapshot, lens }: Sheet, noise: Noise, letters: string, point: Point): number {
  let [x, y] = lens.onMap(point);
  // Beyond the edge, nothing holds a road to the grid.
  const sway = 0.24 + Math.min(2, Math.max(0, -x, -y, x - lens.columns, y - lens.rows) * 0.5);
  const pitch = 0.7;
  x += (noise.smooth(x * pitch, y * pitch, 1) - 0.5) * sway;
  y += (noise.smooth(x * pitch, y * pitch, 2) - 0.5) * sway;
  let [found, all] = [0, 0];
  for (let near = 0; near < 9; near++) {
    const [column, row] = [Math.floor(x) + (near % 3) - 1, Math.floor(y) + Math.floor(near / 3) - 1];
    const weight = Math.exp(-2.6 * ((column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2));
    all += weight;
    if (letters.includes(letterAt(snapshot.map, column, row))) found += weight;
  }
  return found && found / all + (noise.smooth(x * 3, y * 3, 3) - 0.5) * 0.12;
}

function paintGround(sheet: Sheet, noise: Noise): void {
  const { pen, studio, lens, cell, snapshot } = sheet;
  const { width, height } = lens.camera;
  const [meadow, patch, under, dust, blue] = SCENERY[snapshot.landscape].colors;
  const relief = (heightAt: (point: Point) => number) =>
    survey(width, height, Math.max(5, cell / 8), heightAt);
  const [wilds, ways, waters] = [wild, WAYS, water].map((letters) =>
    relief((point) => cover(sheet, noise, letters, point)),
  );
  const patches = relief((point) => {
    const [x, y] = lens.onMap(point);
    return noise.rough(x / 2.6, y / 2.6, 4);
  });
  const line = 0.6 + cell / 60;
  studio.shape(pen, `M0 0H${width}V${height}H0z`, wash(meadow));
  for (const level of [0.52, 0.6]) studio.shape(pen, patches(level), mix(wash(patch, 85), 50));
  for (const level of [0.2, 0.5]) studio.shape(pen, wilds(level), mix(wash(under), 50));
  studio.shape(pen, waters(0.3), wash('#f0dfae'));
  studio.shape(pen, waters(0.45), wash(mix(blue, 60, '#fff'), 80), FAINT_INK, line);
  studio.shape(pen, waters(0.6), wash(blue, 80), '#fff6', line);
  studio.shape(pen, waters(0.88), '#0351');
  studio.shape(pen, ways(0.38), mix(wash(dust), 40));
  studio.shape(pen, ways(0.5), wash(mix(dust, 88, '#530'), 80), mix(INK, 50), line);
  studio.shape(pen, ways(0.62), wash(dust, 80));
}

/** Sows the view, from the top of the screen down, so that what is nearer stands in front. */
function paintScenery(sheet: Sheet, noise: Noise): void {
  const { pen, studio, lens, cell, snapshot } = sheet;
  const { wilds, thickness, litter } = SCENERY[snapshot.landscape];
  const [left, top] = lens.onMap([-cell, -cell]).map(Math.floor);
  const [right, bottom] = lens.onMap([lens.camera.width + cell, lens.camera.height + cell]);
  const sown: [at: Point, name: string, cells: number, art: Art][] = [];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const letter = letterAt(snapshot.map, x, y);
      const inside = snapshot.map[y]?.[x];
      if (inside === soil || inside === ore)
        sown.push([
          lens.middleOf({ x, y }),
          letter,
          letter === ore ? 1.15 : 1.1,
          letter === ore ? ORE : SOIL,
        ]);
      for (let seed = 0; seed < thickness ** 2; seed++) {
        const dice = (salt: number) => noise.at(x, y, seed * 8 + salt);
        const within = (part: number, salt: number) => (part + 0.25 + dice(salt) * 0.5) / thickness;
        const at = lens.onScreen(x + within(seed % 2, 1), y + within(seed >> 1, 2));
        if (inside === open || inside === road) {
          const index = Math.floor(dice(3) * litter.length);
          const art = inside === road ? undefined : litter[index];
          if (art && dice(4) * thickness < 0.5) sown.push([at, `litter${index}`, 0.75 / thickness, art]);
        } else if (inside ? inside === wild : cover(sheet, noise, WAYS + water, at) < 0.15) {
          const blend = noise.smooth(x / 3, y / 3, 5) * 0.7 + dice(3) * 0.5 - 0.1;
          const index = Math.floor(clamp(blend, 0, 0.99) * wilds.length);
          const [full, art] = wilds[index];
          // What stands below open ground must not hide it.
          const [across, down] = lens.onMap([at[0], at[1] - cell * 0.75]).map(Math.floor);
          const cells = letterAt(snapshot.map, across, down) === wild ? full : Math.min(full * 0.85, 1.25);
          if (seed < 3 || dice(4) < 0.5)
            sown.push([[at[0], at[1] - cell * 0.1], `wild${index} ${cells}`, cells, art]);
        }
      }
    }
  }
  for (const [at, name, cells, art] of sown.sort((a, b) => a[0][1] - b[0][1]))
    studio.stamp(
      pen,
      studio.sprite(name, cells * cell, (brush) => inkIn(sheet, brush, cells * 1.3, art, FAINT_INK)),
      at,
    );
}

/** All that never changes: ground, roads, water, plots and the wilds, under the light of the theme. */
export function paintTerrain(sheet: Sheet, noise: Noise): void {
  const { pen, studio, lens } = sheet;
  const { width, height } = lens.camera;
  paintGround(sheet, noise);
  paintScenery(sheet, noise);
  const light = pen.createRadialGradient(0.5, 0.5, 0.1, 0.5, 0.5, 0.75);
  light.addColorStop(0, studio.color('light-dark(#fff3d200, #ffa53a1c)'));
  light.addColorStop(0.6, studio.color('light-dark(#6b3f1000, #1a0c0418)'));
  light.addColorStop(1, studio.color('light-dark(#4a2a0a55, #0d0602aa)'));
  pen.scale(width, height);
  pen.fillStyle = light;
  pen.fillRect(0, 0, 1, 1);
}
