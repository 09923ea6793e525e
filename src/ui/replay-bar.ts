import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { CLOSE } from './glyphs.ts';
import { icon } from './icon.ts';
import styles from './replay-bar.css';
import { ShellElement } from './shell-element.ts';

const REWIND = 'M88 80h64v352H88zm336 0v352L168 256z';

/** The seek bar under a replay. Pause and speeds are the toolbar's, as in play. */
export class ReplayBar extends ShellElement {
  static override styles = styles;
  /** The slider’s words stand still while it has the focus, or a screen reader would read out every turn. */
  #spoken?: string;

  override connectedCallback(): void {
    super.connectedCallback();
    const { store } = this.session;
    if (!store) return;
    this.watch(store.snapshot$);
    this.watch(store.running$, (running) => {
      this.#spoken = undefined;
      if (!running && store.game.over) this.tag.announce(this.t('playback.ended'));
    });
  }

  protected override render(): TemplateResult {
    const { session, t } = this;
    const { position = 0, length = 0 } = session.store?.game.tape ?? {};
    const place = t('playback.place', { position, length });
    this.#spoken = this.querySelector('input:focus') ? (this.#spoken ?? place) : undefined;
    return html`<button class="quiet" aria-label=${t('playback.restart')} title=${t('playback.restart')} @click=${() => this.#seek(0)}>${icon(REWIND)}</button>
      <label>
        <span class="row" aria-hidden="true"><b>${t('playback.name')}</b><small>${place}</small></span>
        <input
          type="range"
          aria-label=${t('playback.seek')}
          aria-valuetext=${this.#spoken ?? place}
          max=${length}
          .value=${live(String(position))}
          @input=${(event: Event) => this.#seek((event.target as HTMLInputElement).valueAsNumber)}
          @keydown=${this.#press}
          @pointerdown=${this.#grab}
        />
      </label>
      <button aria-label=${t('playback.leave')} title=${t('playback.leave')} @click=${() => session.theatre!.leave()}>
        ${icon(CLOSE)}<span class="word">${t('playback.leave')}</span>
      </button>`;
  }

  #seek(position: number): void {
    this.#spoken = undefined;
    this.session.theatre!.seek(position);
  }

  /** Time waits while the thumb is held, or it would run off from under the finger. */
  #grab(): void {
    const release = this.session.store!.hold();
    const held = new AbortController();
    held.signal.addEventListener('abort', release);
    for (const type of ['pointerup', 'pointercancel'])
      this.ownerDocument.addEventListener(type, () => held.abort(), { capture: true, signal: held.signal });
  }

  /** The shell leaves a field its keys, but a slider has no use for Space. */
  #press(event: KeyboardEvent): void {
    if (event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) this.session.setPaused(!this.session.tag.setup.get('paused'));
  }
}
