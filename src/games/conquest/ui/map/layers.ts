import type { TagContext } from '../../../../runtime/tag-context.ts';
import type { CanvasController } from '../../../../ui/canvas/canvas-controller.ts';
import { Layer, type Steps } from '../../../../ui/canvas/layer.ts';
import type { Painter } from '../../../../ui/canvas/painter.ts';
import { total } from '../../rules/troops.ts';
import { castleSprite } from './castle-art.ts';
import { paintCastles, type Marks } from './castles.ts';
import { castleWidth, siteOf, type MapFrame } from './frame.ts';
import { GroundPainter } from './ground.ts';

/** The map's stack of canvases. Each has a key that sums up what it shows, and is painted when that changes. */
export class MapLayers {
  readonly #ground = new Layer();
  readonly #troops = new Layer();
  readonly #castles = new Layer();
  readonly #groundPainter = new GroundPainter();
  /** The layers that are drawn into the ground's canvas, and are not on the page themselves. */
  #merged: Layer[] = [];
  #sprites?: { painter: Painter; steps?: Steps };
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

  /** Lies over the canvases, for what CSS animates. */
  readonly effects = Object.assign(document.createElement('div'), {
    className: 'effects',
    ariaHidden: 'true',
  });

  constructor(private readonly canvas: CanvasController) {}

  /** A browser with no graphics card copies each canvas at every frame, so a `still` picture has only one. */
  open(view: HTMLElement, tag: TagContext, still: boolean): void {
    const layers = [this.#ground, this.#troops, this.#castles];
    if (still) this.#merged = layers.splice(1);
    this.#ground.ctx.canvas.className = 'blank stale';
    view.append(...layers.map(({ ctx }) => ctx.canvas), this.effects);
    this.#groundPainter.download(tag, this.canvas);
  }

  /** Paints all but the troops. `viewKey` changes with the camera, the size and the theme. */
  paintRealm(frame: MapFrame, viewKey: string, marks: Marks): void {
    if (!this.canvas.visible || !this.#hasSprites(frame)) return;
    const { camera, painter, snapshot } = frame;
    const { density } = painter;
    const { selected, target, group, pointer, youLabel, threats, paintArrows } = marks;
    const ownersKey = `${viewKey} ${snapshot.castles.map((castle) => castle.owner).join()}`;
    const garrisons = snapshot.castles.map(({ id, level, troops, train, rally }) => [
      level,
      total(troops),
      train,
      rally,
      threats.get(id)?.troops,
    ]);
    const castlesKey = [
      ownersKey,
      selected,
      target,
      group,
      pointer,
      youLabel,
      !paintArrows,
      frame.mentioned,
      garrisons,
    ].join();

    this.#castles.paint(camera, density, castlesKey, (ctx) => {
      paintArrows?.(ctx, frame, marks);
      paintCastles(ctx, frame, marks);
    });
    this.#groundPainter.paint(
      this.#ground,
      frame,
      { view: viewKey, owners: ownersKey },
      this.canvas,
      this.#merged,
    );
  }

  /** `progress` is how far the next turn has come. */
  paintTroops(frame: MapFrame, viewKey: string, progress: number): void {
    // Short of a whole turn, so that nobody is shown to arrive before the rules say so.
    const time = frame.snapshot.turn + (this.#reducedMotion.matches ? 0 : Math.min(progress, 0.999));
    if (this.canvas.visible) this.#groundPainter.land?.troops.paint(this.#troops, frame, time, viewKey);
  }

  /** A new size or theme needs new sprites. They are drawn in slices, and the old picture stays meanwhile. */
  #hasSprites(frame: MapFrame): boolean {
    const { painter } = frame;
    if (this.#sprites?.painter !== painter) this.#sprites = { painter, steps: drawSprites(frame) };
    const { steps } = this.#sprites;
    if (!steps) return true;
    this.#ground.ctx.canvas.classList.add('stale');
    if (!this.canvas.advance(steps)) return false;
    this.#sprites = { painter };
    return true;
  }
}

function* drawSprites(frame: MapFrame): Steps {
  for (const castle of frame.snapshot.castles) {
    if (frame.camera.sees(siteOf(frame, castle.id), 0)) castleSprite(frame, castle, castleWidth(frame));
    yield;
  }
}
