import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { filter, map, merge, scan, startWith, Subject, type Observable } from 'rxjs';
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

  get #gameLeft$(): Observable<null> {
    return this.session.play$.pipe(filter((play) => play === null));
  }

  readonly #note = new StreamController(this, () =>
    merge(this.tag.notes$, this.#expired$, this.session.ended$, this.#gameLeft$).pipe(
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
    return html`<div class="card row">
      <p class="fault" role="alert">${this.tag.explain(error)}</p>
      ${retry ? this.button('notice.retry', tryAgain) : nothing}
      <button class="quiet" aria-label=${this.t('notice.dismiss')} @click=${dismiss}>${icon(CLOSE)}</button>
    </div>`;
  }
}
