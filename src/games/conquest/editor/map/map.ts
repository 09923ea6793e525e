import { html, render, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { merge } from 'rxjs';
import { BaseElement } from '../../../../ui/base-element.ts';
import { apart, Camera, type Point } from '../../../../ui/canvas/camera.ts';
import { CanvasController } from '../../../../ui/canvas/canvas-controller.ts';
import { attachGestures, type DragHandler } from '../../../../ui/canvas/gestures.ts';
import { Layer } from '../../../../ui/canvas/layer.ts';
import controls from '../../../../ui/controls.css';
import { icon } from '../../../../ui/icon.ts';
import { StreamController } from '../../../../ui/stream-controller.ts';
import { prizesOf } from '../../rules/prizes.ts';
import { CASTLE_SIZE, type ConquestSnapshot } from '../../rules/types.ts';
import { castleWidth, middle, type MapFrame } from '../../ui/map/frame.ts';
import mapStyles from '../../ui/map/map.css';
import { zoomButtons } from '../../ui/map/zoom-buttons.ts';
import type { Editor } from '../editor.ts';
import { BUILD } from '../glyphs.ts';
import { moveCastle, onGrid } from '../model/castles.ts';
import { faultsAt } from '../model/faults.ts';
import { describeCastle } from '../words.ts';
import { ShiftingGround } from './ground.ts';
import { keyAction } from './keys.ts';
import styles from './map.css';
import { paintDraft } from './painting.ts';

/** Pixels kept free around the realm. */
const MARGIN = 16;
/** The least distance from a castle's middle, in pixels, within which a press takes it. */
const REACH = 20;
const ZOOM_KEYS: Record<string, number | undefined> = { '+': 1.6, '=': 1.6, '-': 1 / 1.6 };

const createBox = (className: string) => Object.assign(document.createElement('div'), { className });

/** `<dukes-editor-map>`: the game's map of a draft, on which castles are placed and moved. It shows one size of grid. */
export class EditorMap extends BaseElement {
  static override styles = [controls, mapStyles, styles];

  @property({ attribute: false }) editor!: Editor;
  /** Where a drag has taken a castle. The draft changes when it is dropped. */
  @state() private dragged?: { id: number; x: number; y: number };
  /** Counts the camera's moves by key or button. */
  @state() private cameraJumps = 0;

  readonly #view = createBox('view');
  readonly #board = createBox('pieces');
  readonly #ground = new ShiftingGround();
  readonly #castles = new Layer();
  readonly #canvas = new CanvasController(this, {
    view: this.#view,
    tag: () => this.tag,
    onResize: (width, height) => this.#camera.resize(width, height),
  });
  #camera!: Camera;
  /** Sums up the selected castle and its place, when it was last brought into view. */
  #revealed = '';

  constructor() {
    super();
    new StreamController(this, () => merge(this.editor.bench.sheet$, this.editor.bench.choices$));
  }

  override connectedCallback(): void {
    if (!this.#camera) this.#buildView();
    super.connectedCallback();
  }

  protected override createRenderRoot(): ShadowRoot {
    return this.attachShadow({ mode: 'open' });
  }

  protected override render(): TemplateResult {
    const { bench } = this.editor;
    const { placing } = bench.choices;
    const label = this.t('editor.placing');
    return html`${this.#view}
      <button class="tool" aria-label=${label} title=${label} aria-pressed=${placing} @click=${() => bench.choose({ placing: !placing })}>${icon(BUILD)}<span>${label}</span></button>
      ${zoomButtons(this.t, (factor) => this.#zoomBy(factor))}`;
  }

  protected override updated(): void {
    const { sheet, choices } = this.editor.bench;
    this.#view.ariaLabel = this.t('map.label');
    this.#view.ariaDescription = this.t('editor.help.keys');
    const frame = this.#frameOf(sheet.picture);
    if (!frame) return;
    this.#revealSelected(frame);
    const { left, top, scale, zoomed } = this.#camera;
    if (!zoomed && this.renderRoot.querySelector('.zoom-buttons button + :focus')) this.#view.focus();
    this.toggleAttribute('zoomed', zoomed);
    this.toggleAttribute('placing', choices.placing);
    if (!this.dragged) this.#renderButtons(frame);
    if (!this.#canvas.visible) return;
    const view = `${this.#canvas.version} ${left} ${top} ${scale}`;
    this.#ground.paint(frame, view, this.#canvas);
    this.#paintCastles(frame, view);
  }

  #frameOf(snapshot: ConquestSnapshot): MapFrame | undefined {
    const { painter } = this.#canvas;
    const sites = snapshot.castles.map(middle);
    return painter && { painter, snapshot, sites, tag: this.tag, camera: this.#camera, mentioned: [] };
  }

  #paintCastles(frame: MapFrame, view: string): void {
    const { sheet, choices } = this.editor.bench;
    const { dragged } = this;
    let { picture, faults } = sheet;
    if (dragged) {
      const castle = { ...picture.castles[dragged.id], ...dragged };
      picture = { ...picture, castles: picture.castles.with(dragged.id, castle) };
      const others = faults.filter(({ castles }) => !castles.includes(dragged.id));
      faults = [...others, ...faultsAt(picture, castle, dragged.id, picture.castles)];
    }
    const marks = {
      selected: choices.selected,
      faulty: new Set(faults.flatMap(({ castles }) => castles)),
      prizes: prizesOf(sheet.draft.goal),
      mirroring: choices.page === 'map' ? choices.mirroring : undefined,
    };
    const shows = [view, sheet.text, marks.selected, marks.mirroring?.keep, dragged?.x, dragged?.y].join();
    const moved = this.#frameOf(picture)!;
    this.#castles.paint(this.#camera, frame.painter.density, shows, (ctx) => paintDraft(ctx, moved, marks));
  }

  /** A real button over each castle in view. The focus, while it is on the map, is on the selected one. */
  #renderButtons(frame: MapFrame): void {
    const { camera, sites, snapshot } = frame;
    const { selected } = this.editor.bench.choices;
    const hadFocus = this.#view.matches(':focus-within');
    const size = Math.max(24, castleWidth(frame) * 1.1);
    const buttons = sites.map((site, id) => {
      const [x, y] = camera.toScreen(site);
      if (id !== selected && !camera.sees([x, y], 0)) return undefined;
      const place = `left: ${x}px; top: ${y}px; --size: ${size}px`;
      return html`<button data-castle=${id} class="yours" tabindex=${id === selected ? 0 : -1} aria-label=${describeCastle(this.tag, snapshot, id)} .style=${place}></button>`;
    });
    render(buttons, this.#board);
    this.#view.tabIndex = selected === null ? 0 : -1;
    const stop = this.#board.querySelector<HTMLElement>('[tabindex="0"]') ?? this.#view;
    if (hadFocus) stop.focus({ preventScroll: true });
  }

  #revealSelected(frame: MapFrame): void {
    const { selected } = this.editor.bench.choices;
    const site = selected === null ? undefined : frame.sites[selected];
    const revealed = `${selected} ${site}`;
    // A drag must not have the map move under it.
    if (site && !this.dragged && revealed !== this.#revealed) this.#camera.reveal(site, castleWidth(frame));
    this.#revealed = revealed;
  }

  #zoomBy(factor: number): void {
    this.#camera.zoom(factor);
    this.#revealed = '';
    this.cameraJumps++;
  }

  #buildView(): void {
    const { gridWidth, gridHeight } = this.editor.bench.sheet.picture;
    const view = this.#view;
    this.#camera = new Camera(gridWidth, gridHeight, MARGIN);
    view.append(this.#ground.layer.ctx.canvas, this.#castles.ctx.canvas, this.#board);
    // In any other role, screen readers keep the arrows and letters for themselves.
    view.role = 'application';
    view.addEventListener('keydown', (event) => this.#onKeyDown(event));
    attachGestures(view, this.#camera, {
      hasFocus: () => this.tag.hasFocus,
      onMove: () => this.#canvas.moved(),
      onTap: (point, event) => this.#onTap(point, event),
      onGrab: (point) => this.#grab(point),
    });
  }

  #castleAt(point: Point): number | null {
    const frame = this.#frameOf(this.editor.bench.sheet.picture);
    if (!frame) return null;
    const distances = frame.sites.map((site) => apart(this.#camera.toScreen(site), point));
    const least = Math.min(...distances);
    // Of two castles on one spot, the later is drawn on top.
    return least <= Math.max(REACH, castleWidth(frame) * 0.6) ? distances.lastIndexOf(least) : null;
  }

  #onTap(point: Point, { detail, target }: MouseEvent): void {
    const { editor } = this;
    // A click by key or by a screen reader has no place.
    const pressed = (target as HTMLElement).dataset.castle;
    if (!detail) return pressed ? editor.select(Number(pressed)) : undefined;
    const id = this.#castleAt(point);
    if (id !== null || !editor.bench.choices.placing) return editor.select(id);
    const [x, y] = this.#camera.toGrid(point);
    editor.place([x - CASTLE_SIZE / 2, y - CASTLE_SIZE / 2]);
  }

  #grab(start: Point): DragHandler | undefined {
    const { editor } = this;
    const id = this.#castleAt(start);
    if (id === null) return undefined;
    const { draft, picture } = editor.bench.sheet;
    const { x, y } = picture.castles[id];
    const from = this.#camera.toGrid(start);
    return (point, done) => {
      this.dragged = undefined;
      // A key may have changed the draft in mid-drag.
      if (!point || draft !== editor.bench.sheet.draft) return;
      const to = this.#camera.toGrid(point);
      const place: Point = [x + to[0] - from[0], y + to[1] - from[1]];
      if (editor.bench.choices.selected !== id) editor.select(id);
      if (done) editor.edit(moveCastle(draft, id, place));
      else this.dragged = { id, ...onGrid(picture, place) };
    };
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const zoom = ZOOM_KEYS[event.key];
    const action = zoom ? () => this.#zoomBy(zoom) : keyAction(this.editor, this.#camera, event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    this.dragged = undefined;
    action();
  }
}
