import { consume } from '@lit/context';
import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { animationFrames, filter, finalize, fromEvent, merge, take, type Subscription } from 'rxjs';
import type { Services } from '../runtime/services.ts';
import { servicesContext } from '../ui/contexts.ts';
import { GameElement } from '../ui/game-element.ts';
import { CLOSE } from '../ui/glyphs.ts';
import { icon } from '../ui/icon.ts';
import { StreamController } from '../ui/stream-controller.ts';
import styles from './replay-bar.css';

const REWIND = 'M88 80h64v352H88zm336 0v352L168 256z';

/** `<dukes-replay-bar>`: the seek bar under a replay. Pause and speeds are the toolbar's, as in play. */
export class ReplayBar extends GameElement {
  static override styles = styles;

  @consume({ context: servicesContext }) private services!: Services;
  /** The slider's spoken value is frozen while it has the focus, or a screen reader would read out every turn. */
  #frozenValueText?: string;
  /** A seek that takes more than one frame. */
  @state() private seeking?: { from: number; to: number; frames: Subscription };

  constructor() {
    super();
    new StreamController(this, () => this.store.running$);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.watch(this.store.running$, (running) => {
      this.#frozenValueText = undefined;
      if (!running && this.store.game.over) this.tag.announce(this.t('playback.ended'));
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.seeking?.frames.unsubscribe();
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const { position = 0, length = 0 } = this.store.game.tape ?? {};
    const wanted = this.seeking?.to ?? position;
    const place = t('playback.place', { position: wanted, length });
    this.#frozenValueText = this.querySelector('input:focus') ? (this.#frozenValueText ?? place) : undefined;
    return html`<button class="quiet" aria-label=${t('playback.restart')} title=${t('playback.restart')} @click=${() => this.#seek(0)}>${icon(REWIND)}</button>
      <label>
        <span class="row" aria-hidden="true"><b>${t('playback.name')}</b><small>${this.#progressText(position) ?? place}</small></span>
        <input
          type="range"
          aria-label=${t('playback.seek')}
          aria-valuetext=${this.#frozenValueText ?? place}
          max=${length}
          .value=${live(String(wanted))}
          @input=${(event: Event) => this.#seek((event.target as HTMLInputElement).valueAsNumber)}
          @keydown=${this.#onKeyDown}
          @pointerdown=${this.#holdWhilePressed}
        />
      </label>
      <button aria-label=${t('playback.leave')} title=${t('playback.leave')} @click=${() => this.services.session.screen.replay?.player.close()}>
        ${icon(CLOSE)}<span class="word">${t('playback.leave')}</span>
      </button>`;
  }

  #progressText(position: number): string | undefined {
    if (!this.seeking) return undefined;
    const { from, to } = this.seeking;
    return this.t('playback.seeking', { percent: Math.floor((100 * (position - from)) / (to - from + 1)) });
  }

  /** A far seek goes on over as many frames as it takes, while time waits. Another seek takes its place. */
  #seek(to: number): void {
    const { store } = this.services.session.screen.replay!;
    this.#frozenValueText = undefined;
    this.seeking?.frames.unsubscribe();
    if (store.seek(to)) return;
    const release = store.hold();
    const frames = animationFrames()
      .pipe(
        filter(() => store.seek(to)),
        take(1),
        finalize(() => {
          this.seeking = undefined;
          release();
        }),
      )
      .subscribe();
    this.seeking = { from: store.game.tape!.position, to, frames };
  }

  /** Time waits while the thumb is held, or it would run off from under the finger. */
  #holdWhilePressed(): void {
    const ends = ['pointerup', 'pointercancel'].map((type) =>
      fromEvent(this.ownerDocument, type, { capture: true }),
    );
    merge(...ends)
      .pipe(take(1))
      .subscribe(this.store.hold());
  }

  /** The shell leaves a field its keys, but a slider has no use for Space. */
  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== ' ') return;
    event.preventDefault();
    const { clock } = this.services;
    if (!event.repeat && this.tag.offers('pause')) clock.setPaused(!clock.paused);
  }
}
