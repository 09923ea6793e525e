import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { SPEEDS } from '../runtime/clock.ts';
import type { Services } from '../runtime/services.ts';
import { servicesContext, shellContext } from '../ui/contexts.ts';
import { EXPAND, HINT, LOAD, MENU, PAUSE, PLAY, SAVE } from '../ui/glyphs.ts';
import { icon } from '../ui/icon.ts';
import { ShadowElement } from '../ui/shadow-element.ts';
import type { Shell } from '../ui/shell.ts';
import { StreamController } from '../ui/stream-controller.ts';
import styles from './toolbar.css';
import { turnLabel } from './turn-label.ts';

interface ToolbarButton {
  /** The key of its label, in `shell.json`. */
  key: string;
  glyph: string;
  onClick(): unknown;
  /** Whether a wide toolbar writes the label beside the glyph. */
  labelled?: boolean;
  hidden?: boolean;
}

/** The view in `<dukes-toolbar>`: the bar over every game, with the menu, time, hints, saves and full screen. */
export class Toolbar extends ShadowElement {
  static override styles = [ShadowElement.styles, styles];

  @consume({ context: servicesContext }) private services!: Services;
  @consume({ context: shellContext }) private shell!: Shell;
  @state() private hasSlotted = false;
  readonly #speed = new StreamController(this, () => this.services.clock.speed$);
  readonly #running = new StreamController(this, () => this.store.running$);

  constructor() {
    super();
    // A button that shows any other state, such as a preference, needs that state's stream here.
    new StreamController(this, () => this.tag.settings.changes$);
  }

  protected override render(): TemplateResult {
    const { game, shared } = this.store;
    const pause = this.tag.offers('pause') ? this.#button(this.#pauseButton()) : nothing;
    const speeds = this.tag.offers('speed') ? this.#speedButtons() : nothing;
    const time = this.services.clock.pausable ? [pause, speeds] : nothing;
    return html`${this.#button({ key: 'toolbar.menu', glyph: MENU, onClick: () => this.shell.dialogs.open('menu') })}
      ${shared ? html`<dukes-connection></dukes-connection>` : time}
      <span class="time">${this.#pausedSign()}<span class="turn">${turnLabel(this.services, game.turn, game.over)}</span></span>
      ${this.#actions().map((action) => this.#button(action))}
      <slot ?hidden=${!this.hasSlotted} @slotchange=${this.#onSlotChange}></slot>`;
  }

  #onSlotChange({ target }: { target: HTMLSlotElement }): void {
    this.hasSlotted = target.assignedElements({ flatten: true }).length > 0;
  }

  /** The buttons after the turn, in order. A phone has room for the first three; see toolbar.css. */
  #actions(): ToolbarButton[] {
    const { tag, shell } = this;
    const { playable, shared, game } = this.store;
    return [
      {
        key: 'toolbar.hint',
        glyph: HINT,
        onClick: () => shell.help.show('hint'),
        labelled: true,
        hidden: !playable || !tag.offers('hint'),
      },
      {
        key: 'toolbar.save',
        glyph: SAVE,
        onClick: () => this.#save(),
        labelled: true,
        hidden: !tag.storage.enabled || shared || !!game.tape || !tag.offers('saves'),
      },
      {
        key: 'toolbar.load',
        glyph: LOAD,
        onClick: () => shell.dialogs.open('saves'),
        labelled: true,
        hidden: shared || !tag.offers('saves'),
      },
      {
        key: 'toolbar.fullscreen',
        glyph: EXPAND,
        onClick: () => tag.toggleFullscreen(),
        hidden: !this.ownerDocument.fullscreenEnabled || !tag.offers('fullscreen'),
      },
    ];
  }

  #speedButtons(): TemplateResult {
    const { clock } = this.services;
    const speed = this.#speed.value;
    const nextSpeed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
    const speedButton = (each: number): TemplateResult =>
      html`<button class="quiet" aria-pressed=${each === speed} @click=${() => clock.setSpeed(each)}>×${each}</button>`;
    return html`<span class="speeds" role="group" aria-label=${this.t('toolbar.speed')}>${SPEEDS.map(speedButton)}</span>
      <button class="quiet speed" aria-label="${this.t('toolbar.speed')} ×${speed}" @click=${() => clock.setSpeed(nextSpeed)}>×${speed}</button>`;
  }

  /** Says that time stands still, whether the player has paused it or a plan holds it. */
  #pausedSign(): TemplateResult {
    const stopped = !this.#running.value && this.services.clock.pausable && !this.store.game.over;
    return html`<span aria-live="polite"><b class="paused" ?hidden=${!stopped}>${this.t('toolbar.paused')}</b></span>`;
  }

  #pauseButton(): ToolbarButton {
    const { clock, session } = this.services;
    const { replay } = session.screen;
    // A replay that has run out has nothing to pause, and offers to play again.
    if (replay && this.store.game.over)
      return { key: 'title.play', glyph: PLAY, onClick: () => replay.player.playFromStart() };
    if (clock.paused) return { key: 'toolbar.resume', glyph: PLAY, onClick: () => clock.setPaused(false) };
    return { key: 'toolbar.pause', glyph: PAUSE, onClick: () => clock.setPaused(true) };
  }

  #button({ key, glyph, onClick, labelled, hidden }: ToolbarButton): TemplateResult | typeof nothing {
    if (hidden) return nothing;
    const label = this.t(key);
    return html`<button class="quiet" aria-label=${label} title=${label} @click=${onClick}>
      ${icon(glyph)}${labelled ? html`<span class="word">${label}</span>` : nothing}
    </button>`;
  }

  #save(): Promise<boolean> {
    return this.tag.attempt(async () => {
      const keptAnother = await this.services.saves.save(undefined, { keepOtherGame: true });
      this.tag.notify(this.t(keptAnother ? 'saves.keptOther' : 'toolbar.saved'));
    });
  }
}
