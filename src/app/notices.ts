import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { filter, map, merge, scan, startWith, Subject } from 'rxjs';
import type { Fault } from '../runtime/tag-context.ts';
import { CLOSE } from '../ui/glyphs.ts';
import { icon } from '../ui/icon.ts';
import { ShellElement } from '../ui/shell-element.ts';
import { StreamController } from '../ui/stream-controller.ts';
import styles from './notices.css';

const LOG_LINES = 4;

/** Each line is a new object, and so gets a new node: the same words are then shown or spoken again. */
interface Line {
  text: string;
}

/** `<dukes-notices>`: passing notes, a fault that stays until dismissed, and the log that screen readers hear. */
export class Notices extends ShellElement {
  static override styles = styles;

  readonly #expired$ = new Subject<void>();
  readonly #fault = new StreamController(this, () => this.tag.fault$);

  /** A note also goes when its game ends or is left. */
  readonly #note = new StreamController(this, () =>
    merge(
      this.tag.notes$,
      this.#expired$,
      this.session.ended$,
      this.session.play$.pipe(filter((play) => play === null)),
    ).pipe(
      map((text): Line | null => (text ? { text } : null)),
      startWith(null),
    ),
  );

  /** A new line takes the place of the oldest. Lines that moved up would be read out again. */
  readonly #log = new StreamController(this, () =>
    merge(this.tag.announcements$, this.tag.notes$.pipe(filter(Boolean))).pipe(
      scan((lines: Line[], text, count) => lines.toSpliced(count % LOG_LINES, 1, { text }), []),
      startWith([]),
    ),
  );

  protected override render(): TemplateResult {
    const fault = this.#fault.value;
    const note = this.#note.value;
    return html`<div class="spoken" role="log" aria-live="polite">
        ${this.#log.value.map((line) => keyed(line, html`<p>${line.text}</p>`))}
      </div>
      ${fault ? this.#faultCard(fault) : nothing}
      ${note ? keyed(note, html`<p class="note" aria-hidden="true" @animationend=${() => this.#expired$.next()}>${note.text}</p>`) : nothing}`;
  }

  #faultCard({ error, retry }: Fault): TemplateResult {
    const dismiss = (): void => {
      this.shell.passFocus();
      this.tag.clearFault();
    };
    const tryAgain = (): void => {
      dismiss();
      retry?.();
    };
    // Offline, a reload would lose the page too.
    const mayBeOutdated = error.code === 'download-failed' && navigator.onLine;
    return html`<div class="card row">
      <p class="fault" role="alert">${this.tag.explain(error)} ${mayBeOutdated ? this.#reloadAdvice() : nothing}</p>
      <div class="row">
        ${retry ? this.button('notice.retry', tryAgain) : nothing}
        ${mayBeOutdated ? this.button('notice.reload', () => this.#reload()) : nothing}
        <button class="quiet" aria-label=${this.t('notice.dismiss')} @click=${dismiss}>${icon(CLOSE)}</button>
      </div>
    </div>`;
  }

  #reloadAdvice(): string {
    const advice = this.t('notice.outdated');
    const store = this.session.play?.store;
    if (!store?.playable || store.game.over) return advice;
    const isStored = this.tag.storage.enabled && this.services.saves.available;
    return `${advice} ${this.t(isStored ? 'notice.gameKept' : 'notice.gameLost')}`;
  }

  /** The pause writes the autosave, and the game then waits for the player. */
  #reload(): void {
    const { clock } = this.services;
    if (clock.pausable) clock.setPaused(true);
    this.ownerDocument.location.reload();
  }
}
