import { attachGestures } from '../../../../ui/canvas/gestures.ts';
import { Layer, type Context2D } from '../../../../ui/canvas/layer.ts';
import { Painter } from '../../../../ui/canvas/painter.ts';
import { GameElement } from '../../../../ui/game-element.ts';
import type { Cell } from '../../rules/commands.ts';
import type { DefenseEvent } from '../../rules/events.ts';
import type { Defense } from '../../rules/types.ts';
import { paintAction } from './action.ts';
import { Effects } from './effects.ts';
import styles from './field.css';
import { Lens } from './lens.ts';
import type { Marks } from './marks.ts';
import type { Sheet } from './sheet.ts';
import { paintTerrain } from './terrain.ts';

export type { Marks };

/** The routes' dashes move on in this many steps a second, which is all the painting that a lull needs. */
const MARCH_STEPS = 12;
const TREMOR = { translate: ['0 0', '-5px 3px', '4px -3px', '-3px -2px', '3px 2px', '-1px 1px', '0 0'] };

/**
 * The battlefield as an illuminated map, on two canvases: the terrain, and all that changes. It paints in
 * answer to the store and the player, and asks for frames of its own only while an effect plays out.
 */
export class Battlefield extends GameElement<Defense> {
  static override styles = styles;
  static override properties = { marks: { attribute: false }, still: { type: Boolean, reflect: true } };

  marks: Marks = {};
  /** Only a picture. */
  still = false;
  /** A click or a tap on the map, but not the end of a drag. */
  onPick?: (cell: Cell) => void;
  onHover?: (cell: Cell | null) => void;
  /** The camera or the size has changed. */
  onView?: () => void;

  readonly #view = document.createElement('div');
  // Opaque, so that the browser need not blend it with the page in every frame.
  readonly #terrain = Object.assign(new Layer(), {
    ctx: document.createElement('canvas').getContext('2d', { alpha: false })!,
  });
  readonly #action = new Layer();
  readonly #effects = new Effects();
  readonly #calm = matchMedia('(prefers-reduced-motion: reduce)');
  #lens = new Lens(1, 1);
  #painter?: Painter;
  #styles = 0;
  #paintings = 0;
  #march = 0;
  #frame = 0;
  /** The timer that runs from the last move of a gesture to the painting in full. */
  #settling = 0;

  /** Whether the map is transposed: x runs down the screen, and y across. */
  get turned(): boolean {
    return this.#lens.camera.turned;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.#view.className) this.#build();
    const { store, tag } = this;
    this.watchSize(this.#view, () => this.#restyle());
    this.watch(tag.visible$);
    this.watch(store.running$);
    this.watch(tag.restyled$, () => this.#restyle());
    this.watch(store.progress$, () => {
      if (this.#calm.matches) return;
      const march = Math.floor((performance.now() / 1000) * MARCH_STEPS);
      if (this.snapshot.phase === 'battle' || march !== this.#march) this.requestUpdate();
      this.#march = march;
    });
    this.watch(store.events$, (event) => this.#show(event as DefenseEvent));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#painter = undefined;
    this.#settle();
  }

  /** The middle of a cell and its side, in this element's CSS pixels. */
  placeOf(cell: Cell): { x: number; y: number; size: number } {
    const [x, y] = this.#lens.middleOf(cell);
    return { x: x + this.#view.offsetLeft, y: y + this.#view.offsetTop, size: this.#lens.camera.scale };
  }

  reveal(cell: Cell): void {
    const { camera } = this.#lens;
    if (!camera.zoomed) return;
    camera.reveal(camera.toGrid(this.#lens.middleOf(cell)), camera.scale * 1.5);
    this.#moved();
  }

  /** A factor of 0 shows the whole map. */
  zoom(factor: number): void {
    this.#lens.camera.zoom(factor);
    this.#moved();
  }

  protected override render(): HTMLElement {
    return this.#view;
  }

  protected override updated(): void {
    cancelAnimationFrame(this.#frame);
    const painter = this.#painter;
    if (!painter || !this.tag.visible$.value) return;
    const { snapshot } = this;
    const lens = this.#lens;
    const { camera } = lens;
    const calm = this.#calm.matches;
    const gliding = !calm && snapshot.phase === 'battle' && snapshot.status === 'playing';
    const progress = gliding ? this.store.progress$.value : 1;
    const beat = calm ? 0 : snapshot.turn + progress;
    const sheet = (ctx: Context2D): Sheet => ({
      ctx,
      snapshot,
      lens,
      painter,
      cell: camera.scale,
      progress,
      beat,
    });

    this.toggleAttribute('zoomed', camera.zoomed);
    if (!(this.#settling && this.#terrain.follow(camera))) {
      const shows = [this.#styles, camera.left, camera.top, camera.scale].join();
      this.#terrain.paint(camera, painter.density, shows, (ctx) => paintTerrain(sheet(ctx)));
    }
    this.#action.paint(camera, painter.density, `${this.#paintings++}`, (ctx) =>
      paintAction(
        sheet(ctx),
        this.still ? { routes: [] } : this.marks,
        this.#effects,
        (this.#march / MARCH_STEPS) % 1,
        calm,
      ),
    );
    // While a battle runs, the store's clock brings every frame anyway.
    if (this.#effects.busy && !(gliding && this.store.running$.value))
      this.#frame = requestAnimationFrame(() => this.requestUpdate());
  }

  #build(): void {
    const { map } = this.snapshot;
    const view = this.#view;
    const lens = (this.#lens = new Lens(map[0].length, map.length));
    this.part.add('map');
    view.className = 'view';
    view.append(this.#terrain.ctx.canvas, this.#action.ctx.canvas);
    if (this.still) return;

    let hovered = '';
    const hover = (cell: Cell | null) => {
      const name = `${cell?.x} ${cell?.y}`;
      if (name !== hovered) this.onHover?.(cell);
      hovered = name;
    };
    attachGestures(view, lens.camera, {
      hasFocus: () => this.tag.hasFocus,
      onMove: () => this.#moved(),
      onTap: (point) => {
        const cell = lens.cellAt(point);
        if (cell) this.onPick?.(cell);
      },
    });
    view.addEventListener('pointerleave', (event) => event.pointerType === 'touch' || hover(null));
    view.addEventListener('pointermove', ({ pointerType, offsetX, offsetY }) => {
      // Offsets see through transforms, but not through CSS zoom.
      const zoom = view.currentCSSZoom || 1;
      if (pointerType !== 'touch') hover(lens.cellAt([offsetX / zoom, offsetY / zoom]));
    });
  }

  #show(event: DefenseEvent): void {
    const { snapshot, tag } = this;
    if (event.field !== snapshot.field || !tag.visible$.value) return;
    this.#effects.hear(event, snapshot, (value) => tag.number(value));
    const heavy = event.type === 'boss' || (event.type === 'trick' && event.kind === 'ogre');
    if (heavy && !this.#calm.matches)
      for (const { ctx } of [this.#terrain, this.#action]) ctx.canvas.animate(TREMOR, 600);
    this.requestUpdate();
  }

  #restyle(): void {
    const { clientWidth, clientHeight } = this.#view;
    this.#painter = clientWidth && clientHeight ? new Painter(this.#view) : undefined;
    if (this.#painter) this.#lens.resize(clientWidth, clientHeight);
    this.#styles++;
    this.#settle();
    if (this.#painter) this.onView?.();
  }

  #moved(): void {
    this.#settle();
    this.#settling = window.setTimeout(() => this.#settle(), 120);
    this.onView?.();
  }

  #settle(): void {
    clearTimeout(this.#settling);
    this.#settling = 0;
    this.requestUpdate();
  }
}
