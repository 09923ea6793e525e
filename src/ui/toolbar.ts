import { html, nothing, type TemplateResult } from 'lit';
import { SPEEDS } from '../runtime/session.ts';
import { EXPAND, HINT, LOAD, MENU, PAUSE, PLAY, SAVE } from './glyphs.ts';
import { icon } from './icon.ts';
import { ShellElement } from './shell-element.ts';
import styles from './toolbar.css';

/** The bar over every game: menu, time, hints, saves and full screen. */
export class Toolbar extends ShellElement {
  static override styles = styles;

  override connectedCallback(): void {
    super.connectedCallback();
    const { store } = this.session;
    if (store) this.watch(store.snapshot$);
  }

  protected override render(): TemplateResult {
    const { session, shell } = this;
    const shared = session.store?.shared;
    return html`${this.#tool('toolbar.menu', MENU, () => shell.open('menu'))}
      ${shared ? html`<dukes-connection></dukes-connection>` : session.timed ? this.#time() : nothing}
      <span class="turn">${this.turnLabel(session.store?.game.turn ?? 0, session.store?.game.over)}</span>
      ${session.store?.playable ? this.#tool('toolbar.hint', HINT, () => shell.help('hint'), true) : nothing}
      ${session.saves.wanted && !shared && !session.store?.game.tape ? this.#tool('toolbar.save', SAVE, () => this.#save(), true) : nothing}
      ${shared ? nothing : this.#tool('toolbar.load', LOAD, () => shell.open('saves'), true)}
      ${this.ownerDocument.fullscreenEnabled ? this.#tool('toolbar.fullscreen', EXPAND, () => session.tag.expand()) : nothing}`;
  }

  #time(): TemplateResult {
    const { session } = this;
    const paused = session.tag.setup.get('paused');
    const speed = session.speed$.value;
    const next = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]!;
    return html`${this.#pause(paused)}
      <span class="speeds" role="group" aria-label=${this.t('toolbar.speed')}>
        ${SPEEDS.map(
          (each) =>
            html`<button class="quiet" aria-pressed=${each === speed} @click=${() => session.speed$.next(each)}>×${each}</button>`,
        )}
      </span>
      <button class="quiet speed" aria-label="${this.t('toolbar.speed')} ×${speed}" @click=${() => session.speed$.next(next)}>×${speed}</button>
      <span aria-live="polite"><b class="paused" ?hidden=${!paused}>${this.t('toolbar.paused')}</b></span>`;
  }

  /** A replay that has run out has nothing to pause, and offers to play again. */
  #pause(paused: boolean): TemplateResult {
    const { session } = this;
    const { tape, over } = session.store?.game ?? {};
    if (tape && over) return this.#tool('title.play', PLAY, () => session.theatre!.replay());
    const toggle = () => session.setPaused(!paused);
    return this.#tool(paused ? 'toolbar.resume' : 'toolbar.pause', paused ? PLAY : PAUSE, toggle);
  }

  #tool(key: string, glyph: string, press: () => unknown, worded = false): TemplateResult {
    const label = this.t(key);
    return html`<button class="quiet" aria-label=${label} title=${label} @click=${press}>
      ${icon(glyph)}${worded ? html`<span class="word">${label}</span>` : nothing}
    </button>`;
  }

  #save(): Promise<boolean> {
    const { tag, saves } = this.session;
    return tag.attempt(async () => {
      await saves.save();
      tag.notify(this.t('toolbar.saved'));
    });
  }
}
