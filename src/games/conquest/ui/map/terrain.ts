import { between, type Point } from '../../../../ui/canvas/camera.ts';
import { createContext2D, type Context2D, type Steps } from '../../../../ui/canvas/layer.ts';
import { mix, trace } from '../../../../ui/canvas/painter.ts';
import { lushness, paintScenery } from './scenery.ts';
import { PALE, GILT, INK, onGround } from './frame.ts';
import type { IslandFrame } from './island.ts';

const SEA = onGround('light-dark(#4f9aa6, #06365c)', 62);
const SHALLOWS = mix('light-dark(#e6f3e2, #4f8d94)', 22);
const SHORE = mix(INK, 80);

export const coastline = ({ geography, camera }: IslandFrame): Path2D => {
  const path = trace(geography.coast.map((point) => camera.toScreen(point)));
  path.closePath();
  return path;
};

/** The island in its sea: all that play never changes. Bare land is left clear for the holdings beneath. */
export function* paintTerrain(ctx: Context2D, frame: IslandFrame): Steps {
  const { painter, camera } = frame;
  const { width, height } = camera;
  const coast = coastline(frame);
  const wholeView = `M0 0H${width + 1}V${height + 1}H0z`;
  paintGroundTints(ctx, frame);
  yield;
  const water = paintRivers(ctx, frame);
  yield;
  const sea = new Path2D(wholeView);
  sea.addPath(coast);
  ctx.save();
  ctx.clip(sea, 'evenodd');
  painter.shape(ctx, wholeView, SEA);
  for (const ripple of [30, 17, 7]) {
    yield;
    painter.shape(ctx, coast, '', SHALLOWS, ripple);
  }
  painter.shape(ctx, coast, '', SHORE, 3);
  ctx.restore();
  yield* paintScenery(ctx, frame, water);
  paintCompass(ctx, frame);
  yield;

  // A vignette: browned edges in the light theme, and a warm middle in the dark one.
  ctx.scale(width, height);
  const light = ctx.createRadialGradient(0.5, 0.46, 0.1, 0.5, 0.5, 0.75);
  light.addColorStop(0, painter.color(`light-dark(${mix(PALE, 8)}, ${mix(GILT, 22)})`));
  light.addColorStop(0.6, painter.color(mix(GILT, 5)));
  light.addColorStop(1, painter.color(`light-dark(${mix(mix(GILT, 20, INK), 33)}, #0009)`));
  ctx.fillStyle = light;
  ctx.fillRect(0, 0, 1, 1);
}

/** Patches of green and ochre: a small image, stretched until it blurs. */
function paintGroundTints(ctx: Context2D, { camera, geography }: IslandFrame): void {
  const step = 12;
  const dots = createContext2D();
  const across = Math.ceil(camera.width / step);
  const down = Math.ceil(camera.height / step);
  dots.canvas.width = across;
  dots.canvas.height = down;
  const image = dots.createImageData(across, down);
  for (let dot = 0; dot < across * down; dot++) {
    const onScreen: Point = [((dot % across) + 0.5) * step, (Math.floor(dot / across) + 0.5) * step];
    const green = lushness(geography, camera.toGrid(onScreen)) - 0.48;
    image.data.set(green > 0 ? [96, 140, 50, green * 260] : [190, 130, 50, -green * 130], dot * 4);
  }
  dots.putImageData(image, 0, 0);
  ctx.drawImage(dots.canvas, 0, 0, across * step, down * step);
}

/** Returns points along the water, which scenery keeps clear of. */
function paintRivers(ctx: Context2D, { painter, camera, geography }: IslandFrame): Point[] {
  const { noise, span } = geography;
  const breadth = Math.min(span * camera.scale * 0.045, 14);
  const water: Point[] = [];
  const lakes = new Path2D();
  const rivers = geography.rivers.map((river, index) => {
    const [x, y] = river[0];
    const radius = Math.max(0, Math.min(span * (0.3 - index * 0.09), geography.clearance(river[0]) - 8));
    const shore = Array.from({ length: 41 }, (_, step) => {
      const [dx, dy] = [Math.cos(step * 0.157), Math.sin(step * 0.157)];
      const reach = radius * (0.35 + noise.rough(dx + index * 9, dy, 8));
      return camera.toScreen([x + dx * reach, y + dy * reach * 0.7]);
    });
    trace(shore, lakes);
    const points = river.map((point) => camera.toScreen(point));
    water.push(
      ...points,
      ...shore.flatMap((edge) => [1, 0.6, 0.3].map((share) => between(points[0], edge, share))),
    );
    return points;
  });
  const paintWater = (color: string, bank: number) => {
    for (const points of rivers) {
      for (let step = 0; step < points.length; step += 4) {
        painter.shape(
          ctx,
          trace(points.slice(step, step + 5)),
          '',
          color,
          breadth * (0.35 + step / points.length) + bank,
        );
      }
    }
    painter.shape(ctx, lakes, color, color, bank + 0.1);
  };
  paintWater(onGround(INK, 70), 2);
  paintWater(onGround('light-dark(#68aab2, #1c5a80)', 70), 0);
  return water;
}

/** A compass rose, in whichever corner is farthest from a castle. */
function paintCompass(ctx: Context2D, { painter, camera, geography }: IslandFrame): void {
  const largest = Math.min(46, camera.width / 13, camera.height / 11);
  const room = largest * 1.25;
  const corners: Point[] = [
    [room, camera.height - room],
    [room, room],
    [camera.width - room, room],
  ];
  const space = (corner: Point) => geography.clearance(camera.toGrid(corner)) * camera.scale;
  const [x, y] = corners.sort((a, b) => space(b) - space(a))[0];
  const radius = Math.min(largest, space([x, y]) - 40);
  if (camera.zoomed || radius < 16) return;
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(radius / 50, radius / 50);
  if (camera.turned) ctx.rotate(Math.PI / 2);
  painter.shape(ctx, 'M0-33a33 33 0 1 0 .1 0z', onGround(PALE, 30), INK, 1.2);
  painter.shape(ctx, 'M0-28a28 28 0 1 0 .1 0z', '', 'var(--frame-gold)', 3);
  // The short points first, and north last of all.
  for (const eighth of [1, 3, 5, 7, 2, 4, 6, 0]) {
    const tip = eighth % 2 ? 34 : 52;
    ctx.rotate((eighth * Math.PI) / 4);
    painter.shape(ctx, `M0 0l-7-7L0-${tip}z`, eighth % 2 ? PALE : GILT, INK, 1.2);
    painter.shape(ctx, `M0 0l7-7L0-${tip}z`, eighth ? '#27466b' : '#b3261e', INK);
    ctx.rotate((-eighth * Math.PI) / 4);
  }
  ctx.restore();
}
