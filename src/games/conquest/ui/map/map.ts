import { html, nothing, type TemplateResult } from 'lit';
import { Camera, type Point } from '../../../../ui/canvas/camera.ts';
import { attachGestures, type DragHandler } from '../../../../ui/canvas/gestures.ts';
import { neighbour, type Arrow } from '../../../../ui/canvas/neighbour.ts';
import { Painter } from '../../../../ui/canvas/painter.ts';
import { GameElement } from '../../../../ui/game-element.ts';
import type { Conquest } from '../../rules/index.ts';
import { threats } from '../orders.ts';
import { CastleButtons } from './buttons.ts';
import { Geography } from './geography.ts';
import styles from './map.css';
import { castleOf, FINGER, nearest, type Drag } from './picking.ts';
import { Picture } from './picture.ts';
import { castleWidth, type Sheet } from './sheet.ts';
import { zooms } from './zooms.ts';

/**
 * The realm as an illuminated map. It tells of the player's picks with `castle-pick`, `castle-add` (with
 * Shift), `castle-drag` and `castle-focus`, and leaves the selection to its parent. It has no clock: it
 * paints in answer to the store and the player.
 */
export class ConquestMap extends GameElement<Conquest> {
  static override styles = styles;
  static override properties = {
    target: { attribute: false },
    group: { attribute: false },
    picking: { type: Boolean, reflect: true },
    still: { type: Boolean, reflect: true },
  };

  /** The castle being aimed at. */
  target: number | null = null;
  /** The castles selected together. */
  group: number[] = [];
  /** Whether a drag from the player's castle is an order. */
  commanding = false;
  /** Whether the player is choosing a target. */
  picking = false;
  /** Only a picture, with no controls. */
  still = false;

  readonly #view = document.createElement('div');
  readonly #effects = document.createElement('div');
  readonly #picture = new Picture();
  readonly #calm = matchMedia('(prefers-reduced-motion: reduce)');
  #effectsPart?: Promise<typeof import('./effects.ts') | void>;
  #camera!: Camera;
  #geography!: Geography;
  #buttons?: CastleButtons;
  #painter?: Painter;
  #styles = 0;
  /** Where a drag from a castle has got to. */
  #pointer: Point | null = null;
  /** The timer that runs from the last move of a gesture to the painting in full. */
  #settling = 0;
  /** What the picture was last painted through. */
  #painted = '';

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.#camera) this.#build();
    const { store, tag } = this;
    this.watchSize(this.#view, () => this.#restyle());
    this.watch(store.selected$);
    this.watch(store.running$);
    this.watch(tag.visible$);
    this.watch(tag.restyled$, () => this.#restyle());
    // An update that is already due paints the troops too.
    this.watch(store.progress$, () => this.isUpdatePending || this.#paintTroops());
    this.watch(store.events$, async (event) => {
      if (!('castle' in event) || (event.type === 'produce' && event.item !== 'level')) return;
      // The first battle brings the effects. The game does without them if they fail to come.
      const effects = await (this.#effectsPart ??= tag
        .download(() => import('./effects.ts'))
        .catch(() => {}));
      const sheet = this.#sheet;
      if (sheet) effects?.showEvent(this.#effects, sheet, event, (count) => tag.number(count));
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#painter = undefined;
    this.#settle();
  }

  /** The castle that an arrow key leads to. From nowhere, it is the player's first. */
  neighbour(from: number | null, key: Arrow): number {
    if (from === null) return this.#home;
    return neighbour(
      this.#geography.sites.map((site) => this.#camera.toScreen(site)),
      from,
      key,
    );
  }

  focusCastle(id: number): void {
    this.#buttons?.focus(id);
    this.#reveal(id);
  }

  /** Keeps the selected castle in view. A factor of 0 shows the whole realm. */
  zoomBy(factor: number): void {
    this.#camera.zoom(factor);
    const selected = this.store.selected$.value;
    if (selected !== null) this.#reveal(selected);
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    return html`${this.#view}${this.still ? nothing : zooms(this.t, (factor) => this.zoomBy(factor))}`;
  }

  protected override updated(): void {
    const sheet = this.#sheet;
    if (!sheet) return;
    const { left, top, scale, zoomed } = this.#camera;
    const { target, group } = this;
    const selected = this.store.selected$.value;
    const view = [this.#styles, left, top, scale, ''].join();
    if (view !== this.#painted) {
      this.#painted = view;
      this.#effects.replaceChildren();
      this.#buttons?.place(sheet);
      // A button that is about to be hidden hands on the focus.
      if (!zoomed && this.querySelector('.zooms button + :focus')) this.#view.focus({ preventScroll: true });
      this.toggleAttribute('zoomed', zoomed);
    }
    const brief = (count: number) =>
      count < 1e4 ? `${count}` : this.t('map.thousands', { thousands: Math.floor(count / 1e3) });
    const you = this.store.playable && !this.still ? this.t('map.you') : '';
    const dangers = threats(sheet.snapshot);
    const marks = { selected, target, group, pointer: this.#pointer, you, dangers, brief };
    this.#picture.paintRealm(sheet, view, marks, !!this.#settling);
    this.#paintTroops();
    this.#buttons?.label(sheet, marks, this.store.running$.value);
    this.#buttons?.rove(target ?? selected ?? this.#home);
    if (this.still) return;
    this.#view.ariaLabel = this.t('map.label');
    this.#view.ariaDescription = this.t('map.keys');
  }

  get #home(): number {
    const { castles, seat } = this.snapshot;
    return castles.find((castle) => castle.owner === seat)?.id ?? 0;
  }

  /** Nothing, while there is nothing to see. */
  get #sheet(): Sheet | undefined {
    const painter = this.#painter;
    const { snapshot, tag } = this;
    if (!painter || !tag.visible$.value) return undefined;
    return { painter, snapshot, tag, camera: this.#camera, geography: this.#geography };
  }

  #build(): void {
    const { snapshot } = this;
    const view = this.#view;
    this.#camera = new Camera(snapshot.gridWidth, snapshot.gridHeight, 12);
    this.#geography = new Geography(snapshot);
    view.className = 'view';
    this.#effects.className = 'effects';
    this.#effects.ariaHidden = 'true';
    view.append(...this.#picture.canvases, this.#effects);
    if (this.still) return;

    this.#buttons = new CastleButtons(snapshot.castles.length);
    view.append(this.#buttons.board);
    view.tabIndex = -1;
    // In any other role, screen readers keep the arrows and digits for themselves.
    view.role = 'application';
    attachGestures(view, this.#camera, {
      hasFocus: () => this.tag.hasFocus,
      onMove: () => this.#moved(),
      onTap: (point, event) =>
        this.#notify(
          event.shiftKey ? 'castle-add' : 'castle-pick',
          castleOf(event) ?? nearest(this.#sheet, point),
        ),
      onGrab: (point, event) => this.#grab(castleOf(event) ?? nearest(this.#sheet, point, FINGER / 2)),
    });
    view.addEventListener('focusin', (event) => {
      const id = castleOf(event);
      if (id === null || !(event.target as Element).matches(':focus-visible')) return;
      this.#reveal(id);
      this.#notify('castle-focus', id);
    });
  }

  #grab(from: number | null): DragHandler | undefined {
    const { castles, seat } = this.snapshot;
    if (!this.commanding || castles[from!]?.owner !== seat) return undefined;
    return (point, done) => {
      const phase = done ? 'end' : this.#pointer ? 'move' : 'start';
      const to = point && nearest(this.#sheet, point);
      this.#pointer = done ? null : point;
      this.#notify('castle-drag', { phase, from: from!, to });
      this.requestUpdate();
    };
  }

  #restyle(): void {
    const { clientWidth, clientHeight } = this.#view;
    this.#painter = clientWidth && clientHeight ? new Painter(this.#view) : undefined;
    if (this.#painter) this.#camera.resize(clientWidth, clientHeight);
    this.#styles++;
    this.#settle();
  }

  #moved(): void {
    this.#settle();
    this.#settling = window.setTimeout(() => this.#settle(), 120);
  }

  #settle(): void {
    clearTimeout(this.#settling);
    this.#settling = 0;
    this.requestUpdate();
  }

  #paintTroops(): void {
    const sheet = this.#sheet;
    // Short of a whole turn, so that nobody is shown to arrive before the rules say so.
    const progress = this.#calm.matches ? 0 : Math.min(this.store.progress$.value, 0.999);
    if (sheet) this.#picture.paintTroops(sheet, this.#painted, sheet.snapshot.turn + progress);
  }

  #reveal(id: number): void {
    const sheet = this.#sheet;
    if (sheet) this.#camera.reveal(this.#geography.sites[id], castleWidth(sheet));
    this.requestUpdate();
  }

  #notify(type: string, detail: number | Drag | null): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
