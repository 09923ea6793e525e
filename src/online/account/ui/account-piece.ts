import { html, type CSSResultGroup, type TemplateResult } from 'lit';
import type { DukesError } from '../../../engine/error.ts';
import { icon } from '../../../ui/icon.ts';
import { OnlineElement } from '../../ui/online-element.ts';
import { accountOf, findAccount, type Account } from '../guest.ts';
import styles from './account.css';

/** An element that runs errands to the server, one at a time, and says how the last one went. */
export class AccountPiece extends OnlineElement {
  static override styles: CSSResultGroup = styles;
  protected busy = false;
  protected fault?: DukesError;
  /** What the next press of the same button will go through with. */
  protected pending?: unknown;
  #news = '';
  #account?: Account;
  #loading?: Promise<void>;

  protected get account(): Account {
    // The element may outlast the `server` attribute by a moment.
    return (this.#account = findAccount(this.online) ?? this.#account ?? accountOf(this.online));
  }

  /** An errand that the player did not ask for. One that they do ask for meanwhile waits for it. */
  protected load(task: () => Promise<void>): void {
    this.#loading = this.#run(task);
  }

  /** `task` may answer with the key of its good news. A second press while it runs is ignored. */
  protected async errand(task: () => Promise<string | void>): Promise<void> {
    await this.#loading;
    await this.#run(task);
  }

  async #run(task: () => Promise<string | void>): Promise<void> {
    if (this.busy) return;
    const focused = this.querySelector(':focus');
    this.busy = true;
    this.fault = this.pending = undefined;
    this.#news = '';
    this.requestUpdate();
    try {
      this.#news = (await task()) ?? '';
    } catch (error) {
      this.fault = error as DukesError;
    }
    this.busy = false;
    this.requestUpdate();
    await this.updateComplete;
    if (focused && !focused.isConnected) this.#catchFocus();
  }

  /** The keyboard stays here when the button that it was on has gone. */
  #catchFocus(): void {
    const { activeElement, body } = this.ownerDocument;
    if (activeElement !== body && !this.shell.matches(':focus')) return;
    this.tabIndex = -1;
    this.focus({ preventScroll: true });
  }

  /** The first press asks; the second does it. */
  protected confirm(subject: unknown, task: () => Promise<string | void>): void {
    if (this.pending === subject) return void this.errand(task);
    this.pending = subject;
    this.requestUpdate();
  }

  protected status(): TemplateResult {
    const { fault, busy, t } = this;
    const text = fault ? this.tag.explain(fault) : busy ? t('account.busy') : this.#news && t(this.#news);
    return html`<p role="status" class=${fault ? 'fault' : busy ? 'busy' : 'good'}>${text}</p>`;
  }

  protected heading(emblem: string, key: string): TemplateResult {
    return html`<h3>${icon(emblem)}${this.t(key)}</h3>`;
  }

  /** Handled as a click, which Enter gives too: a sandboxed page may forbid forms to be submitted. */
  protected submit(key: string, send: (text: string) => unknown, style = ''): TemplateResult {
    const press = (event: Event): void => {
      event.preventDefault();
      send((event.currentTarget as HTMLButtonElement).form!.querySelector('input')!.value.trim());
    };
    return html`<button class=${style} @click=${press}>${this.t(key)}</button>`;
  }

  protected when(time: number): string {
    return this.tag.language.dateTime(time);
  }
}
