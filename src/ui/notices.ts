import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Fault } from '../runtime/tabletop.ts';
import { CLOSE } from './glyphs.ts';
import { icon } from './icon.ts';
import sheet from './notices.css';
import { ShellPiece } from './shell-piece.ts';

const SPOKEN_KEPT = 4;

/** Passing notes, faults that stay until dismissed, and the screen reader's running account. */
export class Notices extends ShellPiece {
  static override sheet = sheet;
  #note?: { text: string };
  #spoken: { text: string }[] = [];
  #said = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    const { table } = this.session;
    const speak = (text: string): void => {
      this.#spoken[this.#said++ % SPOKEN_KEPT] = { text };
      this.requestUpdate();
    };
    this.watch(table.fault$);
    this.watch(table.announcements$, speak);
    this.watch(this.session.ended$, () => this.#clearNote());
    this.watch(table.notes$, (text) => {
      if (!text) return this.#clearNote();
      this.#note = { text };
      speak(text);
    });
  }

  protected override render(): TemplateResult {
    const fault = this.session.table.fault$.value;
    const note = this.#note;
    // Each line is a new node, so that the same words are spoken twice when they happen twice.
    return html`<div class="spoken" role="log" aria-live="polite">
        ${this.#spoken.map((line) => keyed(line, html`<p>${line.text}</p>`))}
      </div>
      ${fault ? this.#fault(fault) : nothing}
      ${note ? keyed(note, html`<p class="note" aria-hidden="true" @animationend=${this.#clearNote}>${note.text}</p>`) : nothing}`;
  }

  #clearNote(): void {
    this.#note = undefined;
    this.requestUpdate();
  }

  #fault({ error, retry }: Fault): TemplateResult {
    const { table } = this.session;
    const dismiss = (): void => {
      this.shell.focus({ preventScroll: true });
      this.shell.requestUpdate();
      table.fault$.next(null);
    };
    return html`<div class="card row">
      <p class="fault" role="alert">${table.explain(error)}</p>
      ${retry ? this.button('notice.retry', () => (dismiss(), retry())) : nothing}
      <button class="quiet" aria-label=${this.t('notice.dismiss')} @click=${dismiss}>${icon(CLOSE)}</button>
    </div>`;
  }
}
