import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { eventOptions, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { combineLatest, distinctUntilChanged, map } from 'rxjs';
import { adoptStyles } from '../../../ui/adopt-styles.ts';
import { define } from '../../../ui/define.ts';
import { GameElement, type Scene } from '../../../ui/game-element.ts';
import { StreamController } from '../../../ui/stream-controller.ts';
import type { Cell } from '../rules/commands.ts';
import type { Defense } from '../rules/types.ts';
import { bossBar } from './boss.ts';
import buttons from './buttons.css';
import { CloseUp } from './close-up.ts';
import { Controls } from './controls.ts';
import dockSideways from './dock-sideways.css';
import dockWide from './dock-wide.css';
import dock from './dock.css';
import type { Battlefield, FieldLayout } from './field/battlefield.ts';
import { inspector } from './inspector.ts';
import { marks } from './marks.ts';
import { NewsReporter } from './news.ts';
import { onslaughtWarning } from './onslaught.ts';
import overField from './over-field.css';
import { overlays } from './overlays.ts';
import type { MultiplayerUi } from './rivals/index.ts';
import styles from './scene.css';
import { status } from './status.ts';
import { tray } from './tray.ts';
import { wave } from './wave.ts';

const ZOOM_STEP = 1.4;
/** While time runs, the figures are rendered only this often, in milliseconds. The field keeps its own pace. */
const RENDER_INTERVAL = 120;
/** Pixels between a refusal's note and its control, or the scene's side. */
const NOTE_GAP = 4;
const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** `<dukes-defense>`: the battlefield with its status bar and dock. It passes clicks and keys to `Controls`. */
export class DefenseScene extends GameElement<Defense> implements Scene {
  static override styles = [styles, buttons, overField, dock, dockWide, dockSideways];

  @state() private layout?: FieldLayout;
  @state() private multiplayer?: MultiplayerUi;
  @query('dukes-battlefield') private field?: Battlefield;
  @query('.cursor') private cursor?: HTMLElement;
  @query('.orders') private dock!: HTMLElement;
  @query('.refusal:not([style])') private unplacedNote?: HTMLElement;

  /** The changes that must show at once. */
  readonly #urgent = new StreamController(this, () => {
    const { snapshot$, selected$, running$ } = this.store;
    const step$ = snapshot$.pipe(
      map(({ phase, undoable }) => `${phase} ${undoable}`),
      distinctUntilChanged(),
    );
    return combineLatest([this.#controls.state$, selected$, running$, step$]);
  });
  readonly #closeUp = new CloseUp();
  #lastRender?: { time: number; urgent: unknown };
  #hadFocus = false;

  get #controls(): Controls {
    return this.uiState(Controls);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const controls = this.#controls;
    const news = new NewsReporter(controls);
    this.watch(controls.reveals$, (cell) => this.field?.reveal(cell));
    this.watch(this.store.events$, (event) =>
      event.type === 'sent' ? this.multiplayer?.reportRaid(event.seat) : news.report(event),
    );
    if (this.snapshot.players > 1) this.#loadMultiplayer();
  }

  #loadMultiplayer(): void {
    const { tag } = this;
    Promise.all([tag.download(() => import('./rivals/index.ts')), tag.language.load(['rivals'])]).then(
      ([part]) => {
        if (!this.isConnected) return;
        define(part.elements);
        adoptStyles(this.styleRoot, part.styles);
        this.multiplayer = part.multiplayerUi(this.#controls);
      },
      (error) => tag.report(error, () => this.#loadMultiplayer()),
    );
  }

  enter(): void {
    void this.updateComplete.then(() => this.cursor?.focus({ preventScroll: true }));
  }

  press(key: string, { repeat }: KeyboardEvent): boolean {
    const controls = this.#controls;
    controls.setTouch(false);
    if (key in ARROWS) {
      const [across, down] = ARROWS[key];
      if (this.field?.turned) controls.moveCursor(down, across);
      else controls.moveCursor(across, down);
      this.enter();
    } else if (key === '+' || key === '-') {
      this.field?.zoom(key === '+' ? ZOOM_STEP : 1 / ZOOM_STEP);
    } else if (key === 'Enter') {
      if (repeat) return true;
      controls.pick(controls.state.cursor);
      this.enter();
    } else if (key === 'Escape' && (controls.state.tool || controls.selected)) {
      controls.clear();
    } else {
      return /^\w$/.test(key) && this.#pressShortcut(key.toUpperCase(), repeat);
    }
    return true;
  }

  /** A key presses the button that shows it. */
  #pressShortcut(key: string, repeat: boolean): boolean {
    const button = this.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
    if (!repeat) button?.click();
    return button !== null;
  }

  /** It captures, so that the kind of pointer is known before the field or a button answers it. */
  @eventOptions({ capture: true })
  private onPointer({ pointerType }: PointerEvent): void {
    this.#controls.setTouch(pointerType === 'touch');
  }

  #onContextMenu(event: Event): void {
    const { tool, touch } = this.#controls.state;
    if (!tool || touch) return;
    event.preventDefault();
    this.#controls.clear();
  }

  /** A tool that was taken by the keyboard is placed with the cursor. */
  #onDockClick({ detail: clicks, target }: MouseEvent): void {
    const controls = this.#controls;
    const onToolButton = (target as Element).closest('[aria-pressed][data-order]');
    if (clicks || !controls.state.tool || !onToolButton) return;
    controls.setTouch(false);
    controls.pointAt(controls.state.cursor);
    this.enter();
  }

  protected override shouldUpdate(changed: PropertyValues): boolean {
    const last = this.#lastRender;
    if (!last || changed.size || last.urgent !== this.#urgent.value) return true;
    return !this.store.running$.value || performance.now() >= last.time + RENDER_INTERVAL;
  }

  protected override update(changed: PropertyValues): void {
    this.#lastRender = { time: performance.now(), urgent: this.#urgent.value };
    this.#hadFocus = this.matches(':focus-within');
    super.update(changed);
  }

  protected override render(): TemplateResult {
    const controls = this.#controls;
    const { multiplayer } = this;
    const { refusal } = controls.state;
    return html`<div
      class="board ${this.store.playable ? 'playable' : ''}"
      @pointerdown=${this.onPointer}
      @pointermove=${this.onPointer}
      @contextmenu=${this.#onContextMenu}
    >
      ${status(controls, multiplayer)}
      <div class="field-area">
        <dukes-battlefield
          part="map"
          data-meaning=${controls.fieldMeaning}
          .marks=${marks(controls)}
          @cell-pick=${({ detail }: CustomEvent<Cell>) => controls.pick(detail)}
          @cell-hover=${({ detail }: CustomEvent<Cell | null>) => controls.pointAt(detail)}
          @layout-change=${({ detail }: CustomEvent<FieldLayout>) => (this.layout = detail)}
        ></dukes-battlefield>
        ${overlays(controls, this.layout)}
        ${bossBar(controls) ?? onslaughtWarning(controls)}
        ${multiplayer?.overlay(this.layout)}
        ${this.#closeUp.button(controls, this.field, this.layout)}
        ${controls.inspected && inspector(controls, controls.inspected, this.layout)}
      </div>
      <div class="orders card" part="panel" @click=${this.#onDockClick}>
        ${this.store.playable ? tray(controls, multiplayer) : nothing}
        ${wave(controls, multiplayer)}
      </div>
      ${refusal && keyed(refusal, html`<p class="refusal" aria-hidden="true">${refusal.text}</p>`)}
    </div>`;
  }

  protected override updated(): void {
    // Framing reports a new layout, which must not come in the middle of this update.
    queueMicrotask(() => this.field && this.#closeUp.follow(this.#controls, this.field));
    // The button in focus may have gone with its panel.
    if (this.#hadFocus && !this.matches(':focus-within')) this.enter();
    const { refusal } = this.#controls.state;
    if (refusal && this.unplacedNote) this.#placeNote(this.unplacedNote, refusal.anchor);
  }

  /** Puts a note above its control, or above the dock if the control is hidden. */
  #placeNote(note: HTMLElement, anchor: string): void {
    const control = this.querySelector<HTMLElement>(anchor);
    const scene = this.getBoundingClientRect();
    const target = (control?.offsetWidth ? control : this.dock).getBoundingClientRect();
    const centred = target.x - scene.x + (target.width - note.offsetWidth) / 2;
    const rightmost = scene.width - note.offsetWidth - NOTE_GAP;
    note.style.left = `${Math.max(NOTE_GAP, Math.min(centred, rightmost))}px`;
    note.style.top = `${Math.max(0, target.y - scene.y - note.offsetHeight - NOTE_GAP)}px`;
  }
}
