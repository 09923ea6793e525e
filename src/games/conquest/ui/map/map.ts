import { html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { merge } from 'rxjs';
import { nextTask } from '../../../../runtime/ticks.ts';
import type { Point } from '../../../../ui/canvas/camera.ts';
import { CanvasController } from '../../../../ui/canvas/canvas-controller.ts';
import { attachGestures } from '../../../../ui/canvas/gestures.ts';
import type { Arrow } from '../../../../ui/canvas/neighbour.ts';
import { ShadowElement } from '../../../../ui/shadow-element.ts';
import { StreamController } from '../../../../ui/stream-controller.ts';
import type { Conquest } from '../../rules/index.ts';
import { firstOwnCastle, threatsOf } from '../queries.ts';
import { ActiveMap, type MapControls } from '../state/active-map.ts';
import { CurrentPlan, isAiming } from '../state/current-plan.ts';
import { EventLoader } from '../state/event-loader.ts';
import { FocusRequests } from '../state/focus-requests.ts';
import { Mentions } from '../state/mentions.ts';
import { PlanLoader } from '../state/plan-loader.ts';
import { PlayerInput } from '../state/player-input.ts';
import { Selection } from '../state/selection.ts';
import { TargetForecast } from '../state/target-forecast.ts';
import { CastleButtons } from './castle-buttons.ts';
import type { Marks } from './castles.ts';
import { middle, type MapFrame } from './frame.ts';
import { MapLayers } from './layers.ts';
import layerStyles from './layers.css';
import styles from './map.css';
import { castleGestures, castleOf } from './picking.ts';
import { Viewpoint } from './viewpoint.ts';
import { zoomButtons } from './zoom-buttons.ts';

/**
 * The view in `<dukes-map>`: the realm, on which the player selects castles and aims plans. It has no clock: it paints in
 * answer to the store and the player. Between turns only the troops are painted, and nothing is rendered.
 */
export class ConquestMap extends ShadowElement<Conquest> implements MapControls {
  static override styles = [ShadowElement.styles, styles, layerStyles];

  /** Where a drag from a castle has got to. */
  @state() private pointer: Point | null = null;
  /** Counts the camera's moves by key or button, which are painted in full at once. */
  @state() private cameraJumps = 0;
  @query('.zoom-buttons button + :focus') private focusedZoomOutButton!: HTMLElement | null;

  readonly #view = Object.assign(document.createElement('div'), { className: 'view' });
  readonly #canvas = new CanvasController(this, {
    view: this.#view,
    tag: () => this.tag,
    onResize: (width, height) =>
      this.#camera.open(width, height, this.#isPlayed ? this.uiState(Selection).home : null),
  });
  readonly #layers = new MapLayers(this.#canvas);
  readonly #plan = new StreamController(this, () => this.uiState(CurrentPlan).plan$);
  readonly #forecast = new StreamController(this, () => this.uiState(TargetForecast).forecast$);
  readonly #mentions = new StreamController(this, () => this.uiState(Mentions).castles$);
  readonly #plans = new StreamController(this, () => this.uiState(PlanLoader).plans$);
  #camera!: Viewpoint;
  #sites!: Point[];
  #buttons?: CastleButtons;
  /** Sums up the camera, the size and the theme of the last painting. */
  #viewKey = '';

  constructor() {
    super();
    new StreamController(this, () => merge(this.uiState(Selection).changes$, this.store.running$));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.#camera) this.#buildView();
    this.watch(this.store.progress$, () => {
      // An update that is already due paints the troops too.
      if (!this.isUpdatePending) this.#paintTroops();
    });
    this.watch(this.store.events$, async (event) => {
      const events = await this.uiState(EventLoader).load();
      if (!events || !this.isConnected) return;
      this.uiState(events.News).report(event);
      if (this.#frame && this.#canvas.visible) events.showEffects(this.#layers.effects, this.#frame, event);
    });
    if (this.#still) return;
    this.uiState(ActiveMap).add(this);
    this.watch(this.uiState(FocusRequests).requestsFor('map'), () => void this.#takeFocus());
    this.watch(this.uiState(CurrentPlan).interrupted$, () => {
      if (this.matches(':focus-within')) this.uiState(CurrentPlan).requestFocus();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.uiState(ActiveMap).remove(this);
  }

  /** Moves the selection, or the aim of a plan, to the next castle as this map lies on screen. */
  moveCursor(arrow: Arrow): void {
    const plan = this.#plan.value;
    if (!plan) {
      const selected = this.store.selected$.value;
      const next =
        selected === null ? firstOwnCastle(this.snapshot) : this.#camera.neighbour(selected, arrow);
      this.store.select(next);
      this.#focusCastle(next);
    } else if (isAiming(plan)) {
      this.uiState(CurrentPlan).open({ ...plan, to: this.#camera.neighbour(plan.to, arrow) });
    }
  }

  /** Keeps the selected castle in view. A factor of 0 shows the whole realm. */
  zoomBy(factor: number): void {
    this.#camera.zoom(factor);
    this.cameraJumps++;
    const selected = this.store.selected$.value;
    if (selected !== null) this.#reveal(selected);
  }

  protected override willUpdate(): void {
    const plan = this.#plan.value;
    this.box.toggleAttribute('picking', !!plan && (isAiming(plan) || plan.step === 'attacks'));
  }

  protected override render(): TemplateResult {
    if (this.#still) return html`${this.#view}`;
    const forecast = this.#forecast.value;
    const target = this.#target;
    const frame = forecast && this.#frame;
    const plans = this.#plans.value;
    const label = frame && target !== null && plans?.forecastLabel(this.styleRoot, frame, target, forecast);
    return html`${this.#view}${label || nothing}${zoomButtons(this.t, (factor) => this.zoomBy(factor))}`;
  }

  protected override updated(): void {
    const frame = this.#frame;
    if (!frame) return;
    const marks = this.#marks;
    // A drag must not have the map move under it.
    if (!this.pointer) this.#camera.show(this.#mentions.value.guide, marks.target ?? marks.selected);
    this.#followCamera(frame);
    this.#paintTroops();
    this.#layers.paintRealm(frame, this.#viewKey, marks);
    if (!this.#buttons) return;
    this.#buttons.label(frame, marks, this.store.running$.value);
    this.#buttons.setTabStop(marks.target ?? marks.selected ?? firstOwnCastle(this.snapshot));
    this.#view.ariaLabel = this.t('map.label');
    this.#view.ariaDescription = this.t('map.keys');
  }

  /** Undefined while the map has no size. */
  get #frame(): MapFrame | undefined {
    const { painter } = this.#canvas;
    const { snapshot, tag } = this;
    const mentioned = Object.values(this.#mentions.value).flat();
    return painter && { painter, snapshot, tag, mentioned, camera: this.#camera, sites: this.#sites };
  }

  get #marks(): Marks {
    return {
      selected: this.store.selected$.value,
      target: this.#target,
      group: this.uiState(Selection).group$.value,
      pointer: this.pointer,
      youLabel: this.#isPlayed ? this.t('map.you') : '',
      threats: threatsOf(this.snapshot),
      paintArrows: this.#plans.value?.paintArrows,
    };
  }

  /** Only a picture, with no controls. */
  get #still(): boolean {
    return this.box.hasAttribute('still');
  }

  get #isPlayed(): boolean {
    return this.store.playable && !this.#still;
  }

  get #target(): number | null {
    const plan = this.#plan.value;
    return plan && plan.to !== plan.from ? plan.to : null;
  }

  #buildView(): void {
    this.#sites = this.snapshot.castles.map(middle);
    this.#camera = new Viewpoint(this.snapshot, this.#sites);
    this.#layers.open(this.#view, this.tag, this.#still);
    if (this.#still) return;
    this.#buttons = new CastleButtons(this.snapshot.castles.length);
    this.#view.append(this.#buttons.board);
    this.#view.tabIndex = -1;
    // In any other role, screen readers keep the arrows and digits for themselves.
    this.#view.role = 'application';
    this.#view.addEventListener('focusin', (event) => this.#onFocusIn(event));
    // A first touch is early enough for a drag to find the plans there.
    this.#view.addEventListener('pointerdown', () => this.uiState(PlanLoader).preload(), { once: true });
    attachGestures(this.#view, this.#camera, {
      hasFocus: () => this.tag.hasFocus,
      onMove: () => this.#canvas.moved(),
      ...castleGestures({
        input: this.uiState(PlayerInput),
        frame: () => this.#frame,
        onPointer: (point) => (this.pointer = point),
      }),
    });
  }

  #onFocusIn(event: FocusEvent): void {
    this.uiState(ActiveMap).prefer(this);
    const id = castleOf(event);
    if (id === null || !(event.target as Element).matches(':focus-visible')) return;
    this.#reveal(id);
    this.uiState(PlayerInput).focus(id);
  }

  async #takeFocus(): Promise<void> {
    await this.updateComplete;
    // A focus would lay out a whole new screen, in the task that has just rendered it.
    if (!this.#canvas.painter) await nextTask();
    if (this.uiState(ActiveMap).map !== this || !this.uiState(FocusRequests).claim('map', this)) return;
    this.#focusCastle(this.#plan.value?.to ?? this.store.selected$.value ?? this.uiState(Selection).home);
  }

  #focusCastle(id: number): void {
    this.#buttons?.focus(id);
    this.#reveal(id);
  }

  #reveal(id: number): void {
    if (!this.#canvas.painter) return;
    this.#camera.revealCastle(id);
    this.cameraJumps++;
  }

  /** Brings what lies over the canvases into line with the camera. */
  #followCamera(frame: MapFrame): void {
    const { left, top, scale, zoomed } = this.#camera;
    const viewKey = `${this.#canvas.version} ${left} ${top} ${scale}`;
    if (viewKey === this.#viewKey) return;
    this.#viewKey = viewKey;
    this.#layers.effects.replaceChildren();
    this.#buttons?.place(frame);
    // A button that is about to be hidden hands on the focus.
    if (!zoomed && this.focusedZoomOutButton) this.#view.focus({ preventScroll: true });
    this.box.toggleAttribute('zoomed', zoomed);
  }

  #paintTroops(): void {
    const frame = this.#frame;
    if (frame) this.#layers.paintTroops(frame, this.#viewKey, this.store.progress$.value);
  }
}
