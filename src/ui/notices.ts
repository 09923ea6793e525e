import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Fault } from '../runtime/tag-context.ts';
import { CLOSE } from './glyphs.ts';
import { icon } from './icon.ts';
import styles from './notices.css';
import { ShellElement } from './shell-element.ts';

const SPOKEN_KEPT = 4;

/** Passing notes, faults that stay until dismissed, and the screen reader's running account. */
export class Notices extends ShellElement {
  static override styles = styles;
  #note?: { text: string };
  #spoken: { text: string }[] = [];
  #said = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    const { tag } = this.session;
    const speak = (text: string): void => {
      this.#spoken[this.#said++ % SPOKEN_KEPT] = { text };
      this.requestUpdate();
    };
    this.watch(tag.fault$);
    this.watch(tag.announcements$, speak);
    this.watch(this.session.ended$, () => this.#clearNote());
    this.watch(tag.notes$, (text) => {
      if (!text) return this.#clearNote();
      this.#note = { text };
      speak(text);
    });
  }

  protected override render(): TemplateResult {
    const fault = this.session.tag.fault$.value;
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
    const { tag } = this.session;
    const dismiss = (): void => {
      this.shell.focus({ preventScroll: true });
      this.shell.requestUpdate();
      tag.fault$.next(null);
    };
    return html`<div class="card row">
      <p class="fault" role="alert">${tag.explain(error)}</p>
      ${retry ? this.button('notice.retry', () => (dismiss(), retry())) : nothing}
      <button class="quiet" aria-label=${this.t('notice.dismiss')} @click=${dismiss}>${icon(CLOSE)}</button>
    </div>`;
  }
}
