import { mix } from '../../../../ui/canvas/painter.ts';
import { clamp } from '../../../../ui/canvas/camera.ts';
import type { Layer, Context2D } from '../../../../ui/canvas/layer.ts';
import type { Troop } from '../../rules/types.ts';
import { dukeColor, SHIELD_INK, SHIELD_METAL } from '../heraldry.ts';
import type { CrowdPainter } from './crowd.ts';
import { eachTroop, runsInView, type TroopRun } from './troop-runs.ts';
import { PALE, castleWidth, type MapFrame } from './frame.ts';

/** Above this many in view, troops are written straight into a pixel buffer. */
const MAX_FIGURES = 900;

interface Figure {
  size: number;
  /** The paths that are only outlined, that bear the duke's colour, and that are pale. Each figure faces right. */
  ink: string;
  livery: string;
  pale: string;
}

const FIGURES: Record<Troop, Figure> = {
  spearman: {
    size: 1,
    ink: 'M36 70V-60M-16 40v34M10 40v34',
    livery: 'M-32 46l10-62h38l10 62z',
    pale: 'M-3-58a19 19 0 1 0 .1 0zM36-92l11 34H25z',
  },
  knight: {
    size: 1.35,
    ink: 'M-44 40l-12 32M-26 40v32M22 40l-2 32M38 36l20 28M-54 4q-22 0-24 28M-14-24L84-70',
    livery: 'M-54 42V6q0-10 12-10h62l20-28 36 24-8 14-18-6-6 42zM-26-4l4-36H2l4 36z',
    pale: 'M-10-70a15 15 0 1 0 .1 0z',
  },
  catapult: {
    size: 1.35,
    ink: 'M30 24L-50-46',
    livery: 'M-66 22H66v22H-66zM0 22l24-62 24 62z',
    pale: 'M-42 32a20 20 0 1 0 .1 0zM42 32a20 20 0 1 0 .1 0zM-56-72a18 18 0 1 0 .1 0z',
  },
};

/** Paints every marching troop in view: as figures or, if there are too many, as a crowd. */
export class TroopPainter {
  #crowd?: CrowdPainter;
  #crowdRequested = false;

  paint(layer: Layer, frame: MapFrame, time: number, viewKey: string): void {
    const { snapshot, camera, painter } = frame;
    const runs = runsInView(snapshot, camera, time);
    const count = runs.reduce((sum, { first, last }) => sum + last - first, 0);
    const key = count ? `${viewKey} ${time} ${count}` : '';
    const crowd = count > MAX_FIGURES ? this.#crowdPainter(frame) : undefined;
    if (crowd) layer.paint(camera, 1, key, (ctx) => crowd.paint(ctx, frame, runs, time));
    else layer.paint(camera, painter.density, key, (ctx) => paintFigures(ctx, frame, runs, time));
  }

  /** Few games need it, so it is a lazy part. Figures stand in until it has come. */
  #crowdPainter({ tag }: MapFrame): CrowdPainter | undefined {
    if (this.#crowdRequested) return this.#crowd;
    this.#crowdRequested = true;
    void tag.attempt(async () => {
      const { CrowdPainter } = await tag.download(() => import('./crowd.ts'));
      this.#crowd = new CrowdPainter();
      tag.restyle();
    });
    return undefined;
  }
}

function paintFigures(ctx: Context2D, frame: MapFrame, runs: TroopRun[], time: number): void {
  const { snapshot, painter } = frame;
  const height = clamp(castleWidth(frame) * 0.46, 14, 48);
  const figures: { sprite: HTMLCanvasElement; x: number; y: number }[] = [];
  for (const run of runs) {
    const { troop, owner, leg } = run;
    const { size, ink, livery, pale } = FIGURES[troop];
    const facing = leg.to[0] < leg.from[0] ? -1 : 1;
    const sprite = painter.sprite(`${troop} ${owner} ${facing}`, height * size, (spriteCtx) => {
      spriteCtx.scale(facing, 1);
      // A pale edge lifts the figure off woods and off its own duke's land.
      painter.shape(spriteCtx, ink + livery + pale, '', mix(PALE, 60), 26 / size);
      painter.shape(spriteCtx, ink, '', SHIELD_INK, 12 / size);
      painter.shape(spriteCtx, livery, dukeColor(snapshot, owner), SHIELD_INK, 8 / size);
      painter.shape(spriteCtx, pale, SHIELD_METAL, SHIELD_INK);
    });
    eachTroop(run, time, snapshot.numbers.doorRate, height * 0.36, (x, y) => figures.push({ sprite, x, y }));
  }
  for (const { sprite, x, y } of figures.sort((a, b) => a.y - b.y))
    painter.stamp(ctx, sprite, [x, y - height / 4]);
}
