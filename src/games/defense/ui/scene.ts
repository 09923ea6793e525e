import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { GameElement, type Scene } from '../../../ui/game-element.ts';
import type { Cell, DefenseCommand } from '../rules/commands.ts';
import type { Defense } from '../rules/types.ts';
import dockWide from './dock-wide.css';
import dock from './dock.css';
import type { Battlefield } from './field/field.ts';
import { Hand } from './hand.ts';
import { marks } from './marks.ts';
import { herald } from './news.ts';
import { pins } from './pins.ts';
import styles from './scene.css';
import { bossBar, status } from './status.ts';
import { tabOf, tray } from './tray.ts';
import { wave } from './wave.ts';

const ZOOM = 1.4;
/** While time runs, the figures are redrawn only this often, in milliseconds. The field keeps its own pace. */
const REDRAW = 120;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** `<dukes-defense>`: the battlefield with its status bar and dock. It routes picks and keys to the hand. */
export class DefenseScene extends GameElement<Defense> implements Scene {
  static override styles = [styles, dock, dockWide];

  #hand!: Hand;
  #redrawAt = 0;
  #moment = '';
  #hadFocus = false;

  get #field(): Battlefield | null {
    return this.querySelector('dukes-battlefield');
  }

  readonly #redraw = (): void => {
    this.#redrawAt = 0;
    this.requestUpdate();
  };

  readonly #pick = (cell: Cell): void => this.#hand.pick(cell);

  readonly #hover = (cell: Cell | null): void => {
    this.#hand.set({ cell: cell ?? this.#hand.cell, pointing: !!cell });
  };

  /** Heard while capturing, so that the hand knows the pointer before the field or a button answers it. */
  readonly #notePointer = {
    capture: true,
    handleEvent: ({ pointerType }: PointerEvent) => (this.#hand.touch = pointerType === 'touch'),
  };

  override connectedCallback(): void {
    super.connectedCallback();
    const { store } = this;
    const hand = (this.#hand ??= new Hand(store, this.tag, this.#redraw));
    const report = herald(hand);
    this.watch(store.selected$, this.#redraw);
    this.watch(store.running$, this.#redraw);
    this.watch(store.events$, (event) => {
      if (event.type === 'harvest' && hand.tool?.type === 'cast') hand.hold();
      report(event);
      hand.company?.hear?.(event);
    });
    if (hand.now.players > 1)
      void this.tag.attempt(async () =>
        (await this.tag.download(() => import('./rivals/index.ts'))).join(hand, this),
      );
  }

  enter(): void {
    void this.updateComplete.then(() =>
      this.querySelector<HTMLElement>('.cursor')?.focus({ preventScroll: true }),
    );
  }

  /** Points out what an order refers to, on the field and in the dock, until the next order or `null`. */
  show(advice: DefenseCommand | null): void {
    const hand = this.#hand;
    hand.set({ advice });
    if (!advice) return;
    hand.set({ tab: tabOf(advice) ?? hand.tab });
    const place = hand.placeOf(advice);
    hand.hold();
    if ('id' in advice) this.store.select(advice.id);
    if (!place) return;
    hand.cell = { x: place.x, y: place.y };
    this.#field?.reveal(place);
  }

  /** Beckons to the tutorial's next order, and leaves alone whatever the player is in the middle of. */
  beckon(lesson?: DefenseCommand): void {
    const hand = this.#hand;
    hand.set({ lesson, tab: (lesson && !hand.tool && tabOf(lesson)) || hand.tab });
  }

  press(key: string, event: KeyboardEvent): boolean {
    const hand = this.#hand;
    const arrow = ARROWS[key];
    hand.touch = false;
    if (arrow) this.#move(arrow);
    else if (key === '+' || key === '-') this.#field!.zoom(key === '+' ? ZOOM : 1 / ZOOM);
    else if (key === 'Enter') void (event.repeat || (hand.pick(hand.cell), this.enter()));
    else if (key === 'Escape' && (hand.tool || hand.selected)) hand.hold();
    else return /^\w$/.test(key) && this.#shortcut(key.toUpperCase(), event.repeat);
    return true;
  }

  #move([across, down]: [number, number]): void {
    const { cell, now } = this.#hand;
    const [dx, dy] = this.#field!.turned ? [down, across] : [across, down];
    const next = { x: cell.x + dx, y: cell.y + dy };
    this.#hand.set({ cell: now.map[next.y]?.[next.x] ? next : cell, pointing: true, topic: undefined });
    this.#field!.reveal(this.#hand.cell);
    this.enter();
  }

  /** A key presses the button that shows it. */
  #shortcut(key: string, repeated: boolean): boolean {
    this.#redraw();
    this.performUpdate();
    const button = this.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
    if (!repeated) button?.click();
    return !!button;
  }

  /** A tool that was taken without a pointer is placed with the cursor. */
  #followKeys({ detail, target }: MouseEvent): void {
    if (detail || !this.#hand.tool || !(target as Element).closest('[aria-pressed][data-order]')) return;
    this.#hand.set({ pointing: true, touch: false });
    this.enter();
  }

  protected override shouldUpdate(): boolean {
    const time = performance.now();
    const moment = this.snapshot.phase + this.snapshot.undoable;
    if (time < this.#redrawAt && moment === this.#moment && this.store.running$.value) return false;
    this.#moment = moment;
    this.#redrawAt = time + REDRAW;
    this.#hadFocus = this.matches(':focus-within');
    return true;
  }

  protected override render(): TemplateResult {
    const hand = this.#hand;
    if (!hand.commanding) hand.tool = undefined;
    const { remark } = hand;
    const drop = (event: Event): void => {
      if (!hand.tool || hand.touch) return;
      event.preventDefault();
      hand.hold();
    };
    return html`<div
      class="board ${this.store.playable ? 'commanded' : ''}"
      @pointerdown=${this.#notePointer}
      @pointermove=${this.#notePointer}
      @contextmenu=${drop}
    >
      ${status(hand)}
      <div class="outlook">
        <dukes-battlefield
          part="map"
          .marks=${marks(hand)}
          .onPick=${this.#pick}
          .onHover=${this.#hover}
          .onView=${this.#redraw}
        ></dukes-battlefield>
        ${pins(hand, this.#field)}
        ${bossBar(hand)}
        ${hand.company?.outlook(this.#field)}
      </div>
      <div class="orders card" part="panel" @click=${this.#followKeys}>
        ${this.store.playable ? tray(hand) : nothing}
        ${wave(hand)}
      </div>
      ${remark && keyed(remark, html`<p class="refusal" aria-hidden="true">${remark.text}</p>`)}
    </div>`;
  }

  protected override updated(): void {
    // The button in focus may have gone with its panel.
    if (this.#hadFocus && !this.matches(':focus-within')) this.enter();
    const note = this.querySelector<HTMLElement>('.refusal:not([style])');
    if (!note) return;
    const target = this.querySelector<HTMLElement>(this.#hand.remark!.at);
    const box = this.getBoundingClientRect();
    const spot = (target?.offsetWidth ? target : this.querySelector('.orders')!).getBoundingClientRect();
    const left = spot.x - box.x + (spot.width - note.offsetWidth) / 2;
    note.style.left = `${Math.max(4, Math.min(left, box.width - note.offsetWidth - 4))}px`;
    note.style.top = `${Math.max(0, spot.y - box.y - note.offsetHeight - 4)}px`;
  }
}
