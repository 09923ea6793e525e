import { property } from 'lit/decorators.js';
import {
  animationFrames,
  distinctUntilChanged,
  EMPTY,
  filter,
  map,
  merge,
  startWith,
  Subject,
  switchMap,
  take,
  type Observable,
} from 'rxjs';
import { CanvasController } from '../../../../ui/canvas/canvas-controller.ts';
import { attachGestures } from '../../../../ui/canvas/gestures.ts';
import { createContext2D, Layer, type Context2D } from '../../../../ui/canvas/layer.ts';
import type { Painter } from '../../../../ui/canvas/painter.ts';
import { SlidingLayer } from '../../../../ui/canvas/sliding-layer.ts';
import { GameElement } from '../../../../ui/game-element.ts';
import { StreamController } from '../../../../ui/stream-controller.ts';
import type { Cell } from '../../rules/commands.ts';
import type { DefenseEvent } from '../../rules/events.ts';
import type { Defense } from '../../rules/types.ts';
import styles from './battlefield.css';
import { Effects } from './effects.ts';
import { paintForeground } from './foreground.ts';
import type { Frame } from './frame.ts';
import type { Marks } from './marks.ts';
import { Projection } from './projection.ts';
import { paintTerrain } from './terrain.ts';

/** The routes' dashes move this many times a second. Between waves, nothing else needs painting. */
const DASH_STEPS = 12;
const SHAKE = { translate: ['0 0', '-5px 3px', '4px -3px', '-3px -2px', '3px 2px', '-1px 1px', '0 0'] };
const SHAKE_TIME = 600;

/** Where the cells are, for elements that lie over them. */
export interface FieldLayout {
  /** The middle of a cell and its side, in the field's CSS pixels. */
  placeOf(cell: Cell): { x: number; y: number; size: number };
  height: number;
  zoomed: boolean;
  /** Whether the whole map's cells are too small for a finger. */
  cramped: boolean;
}

/**
 * `<dukes-battlefield>`: the map, on one canvas for the terrain and one for all that changes. It paints in answer
 * to the store and the player, and asks for frames of its own only while an effect plays.
 *
 * It fires `cell-pick` for a click or a tap that does not end a drag, `cell-hover` with a cell or null, and
 * `layout-change` with a `FieldLayout` when its camera or its size has changed.
 */
export class Battlefield extends GameElement<Defense> {
  static override styles = styles;

  @property({ attribute: false }) marks: Marks = {};
  /** Makes it only a picture. */
  @property({ type: Boolean, reflect: true }) still = false;

  // The layers own their canvases, so the view around them is not a template.
  readonly #view = document.createElement('div');
  // Opaque, so that the browser need not blend it with the page in every frame.
  readonly #terrain = new SlidingLayer(createContext2D({ alpha: false }));
  readonly #foreground = new Layer();
  readonly #effects = new Effects();
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #wantsFrame$ = new Subject<boolean>();
  readonly #canvas = new CanvasController(this, {
    view: this.#view,
    tag: () => this.tag,
    onResize: (width, height) => {
      this.#projection.resize(width, height);
      this.#reportLayout();
    },
  });
  readonly #dashStep = new StreamController(this, () => this.#dashSteps());
  /** Replaced when the map is known. */
  #projection = new Projection(1, 1);
  #paintCount = 0;
  #hovered: Cell | null = null;

  constructor() {
    super();
    const effectFrames$ = this.#wantsFrame$.pipe(
      switchMap((wanted) => (wanted ? animationFrames().pipe(take(1)) : EMPTY)),
    );
    new StreamController(this, () => merge(this.store.running$, this.#shownEvents(), effectFrames$));
  }

  /** Whether the map is transposed: x runs down the screen, and y across. */
  get turned(): boolean {
    return this.#projection.camera.turned;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.#view.hasChildNodes()) this.#buildView();
    this.watch(this.#shownEvents(), (event) => this.#playEffect(event));
  }

  placeOf(cell: Cell): { x: number; y: number; size: number } {
    const [x, y] = this.#projection.middleOf(cell);
    return { x: x + this.#view.offsetLeft, y: y + this.#view.offsetTop, size: this.#projection.camera.scale };
  }

  reveal(cell: Cell): void {
    this.#projection.reveal(cell);
    if (this.#projection.camera.zoomed) this.#onCameraMove();
  }

  /** Shows the whole map or, if that is cramped, a close-up of a cell. */
  frame(subject: Cell | undefined): void {
    this.#projection.frame(subject);
    this.#onCameraMove();
  }

  /** A factor of 0 shows the whole map. */
  zoom(factor: number): void {
    this.#projection.camera.zoom(factor);
    this.#onCameraMove();
  }

  protected override render(): HTMLElement {
    return this.#view;
  }

  protected override updated(): void {
    const { painter, visible } = this.#canvas;
    if (!painter || !visible) return this.#wantsFrame$.next(false);
    const { phase, status } = this.snapshot;
    const gliding = !this.#reducedMotion.matches && phase === 'battle' && status === 'playing';
    this.toggleAttribute('zoomed', this.#projection.camera.zoomed);
    this.#paint(painter, gliding ? this.store.progress$.value : 1);
    // While a battle runs, the store's clock brings every frame anyway.
    this.#wantsFrame$.next(this.#effects.playing && !(gliding && this.store.running$.value));
  }

  #paint(painter: Painter, progress: number): void {
    const { snapshot } = this;
    const projection = this.#projection;
    const { camera } = projection;
    const reducedMotion = this.#reducedMotion.matches;
    const time = reducedMotion ? 0 : snapshot.turn + progress;
    const frame = (ctx: Context2D): Frame => ({
      ctx,
      snapshot,
      projection,
      painter,
      cell: camera.scale,
      progress,
      time,
    });

    const slid = this.#canvas.moving && this.#terrain.follow(camera);
    if (!slid) {
      const key = [this.#canvas.version, camera.left, camera.top, camera.scale].join();
      this.#terrain.paint(camera, painter.density, key, (ctx) => paintTerrain(frame(ctx)));
    }
    this.#foreground.paint(camera, painter.density, String(this.#paintCount++), (ctx) =>
      paintForeground(frame(ctx), {
        marks: this.still ? { routes: [] } : this.marks,
        effects: this.#effects,
        dashPhase: (this.#dashStep.value / DASH_STEPS) % 1,
        reducedMotion,
      }),
    );
  }

  /** Gives a value for every frame of a battle, and between waves only when the dashes move. */
  #dashSteps(): Observable<number> {
    return this.store.progress$.pipe(
      filter(() => !this.#reducedMotion.matches),
      map(() => Math.floor((performance.now() / 1000) * DASH_STEPS)),
      distinctUntilChanged((last, step) => step === last && this.snapshot.phase !== 'battle'),
      startWith(0),
    );
  }

  #shownEvents(): Observable<DefenseEvent> {
    return this.store.events$.pipe(
      filter(({ field }) => field === this.snapshot.field && this.tag.visible$.value),
    );
  }

  #playEffect(event: DefenseEvent): void {
    this.#effects.add(event, this.snapshot, (value) => this.tag.number(value));
    const shakes = event.type === 'boss' || (event.type === 'trick' && event.kind === 'ogre');
    if (!shakes || this.#reducedMotion.matches) return;
    for (const { ctx } of [this.#terrain, this.#foreground]) ctx.canvas.animate(SHAKE, SHAKE_TIME);
  }

  #buildView(): void {
    const { map: rows } = this.snapshot;
    this.#projection = new Projection(rows[0].length, rows.length);
    this.part.add('map');
    this.#view.className = 'view';
    this.#view.append(this.#terrain.ctx.canvas, this.#foreground.ctx.canvas);
    if (!this.still) this.#listenToPointer();
  }

  #listenToPointer(): void {
    const view = this.#view;
    const projection = this.#projection;
    attachGestures(view, projection.camera, {
      hasFocus: () => this.tag.hasFocus,
      onMove: () => this.#onCameraMove(),
      onTap: (point) => {
        const cell = projection.cellAt(point);
        if (cell) this.#fire('cell-pick', cell);
      },
    });
    view.addEventListener('pointerleave', ({ pointerType }) => {
      if (pointerType !== 'touch') this.#hover(null);
    });
    view.addEventListener('pointermove', ({ pointerType, offsetX, offsetY }) => {
      // Offsets allow for transforms, but not for CSS zoom.
      const zoom = view.currentCSSZoom || 1;
      if (pointerType !== 'touch') this.#hover(projection.cellAt([offsetX / zoom, offsetY / zoom]));
    });
  }

  #hover(cell: Cell | null): void {
    if (cell?.x === this.#hovered?.x && cell?.y === this.#hovered?.y) return;
    this.#hovered = cell;
    this.#fire('cell-hover', cell);
  }

  #onCameraMove(): void {
    this.#canvas.moved();
    this.#reportLayout();
  }

  #reportLayout(): void {
    const { camera, cramped } = this.#projection;
    const { height, zoomed } = camera;
    const layout: FieldLayout = { placeOf: (cell) => this.placeOf(cell), height, zoomed, cramped };
    this.#fire('layout-change', layout);
  }

  #fire(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
