import { Task, TaskStatus } from '@lit/task';
import { html, type CSSResultGroup, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { filter, merge, type Subscription } from 'rxjs';
import type { DukesError } from '../../engine/error.ts';
import { icon } from '../../ui/icon.ts';
import type { Account } from '../account/account.ts';
import { backoff, delayOrOnline } from '../account/retry.ts';
import styles from './account.css';
import { OnlineElement } from './online-element.ts';

/** Work with the server. It may answer with the key of a string that tells of its success. */
type Action = () => Promise<string | void>;

/** An element that runs one action at a time, and shows how the last one went. */
export class AccountElement extends OnlineElement {
  static override styles: CSSResultGroup = styles;

  /** What has been pressed once, and waits for a second press. */
  @state() protected confirming?: unknown;

  readonly #task = new Task<[Action], string | void>(this, { task: ([action]) => action(), autoRun: false });
  #account?: Account;
  #loading?: Promise<void>;
  #lastLoad?: Action;
  #failures = 0;
  #retry?: Subscription;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#retry?.unsubscribe();
  }

  protected get account(): Account {
    const { accounts } = this.online;
    // The element may outlast the `server` attribute by a moment.
    this.#account = accounts.current ?? this.#account ?? accounts.require();
    return this.#account;
  }

  protected get busy(): boolean {
    return this.#task.status === TaskStatus.PENDING;
  }

  protected get error(): DukesError | undefined {
    return this.#task.status === TaskStatus.ERROR ? (this.#task.error as DukesError) : undefined;
  }

  /** Runs an action that the player did not ask for. One that they do ask for meanwhile waits for it. */
  protected load(action: Action): void {
    this.#lastLoad = action;
    this.#loading = this.#run(action);
  }

  /** Runs an action for the player. A second press while it runs is ignored. */
  protected async perform(action: Action): Promise<void> {
    await this.#loading;
    await this.#run(action);
  }

  /** The first press asks; the second performs the action. */
  protected confirm(subject: unknown, action: Action): void {
    if (this.confirming === subject) void this.perform(action);
    else this.confirming = subject;
  }

  async #run(action: Action): Promise<void> {
    if (this.busy) return;
    const focused = this.querySelector(':focus');
    this.confirming = undefined;
    await this.#task.run([action]);
    this.#reloadIfUnreachable();
    await this.updateComplete;
    if (focused && !focused.isConnected) this.#keepFocus();
  }

  /** Loads again after a wait, or as soon as the network returns or the outbox gets through. */
  #reloadIfUnreachable(): void {
    const action = this.#lastLoad;
    this.#retry?.unsubscribe();
    this.#failures = this.error?.code === 'server-unreachable' ? this.#failures + 1 : 0;
    if (!action || !this.#failures || !this.isConnected) return;
    const { outbox } = this.account;
    const delivered = outbox.receipts.size;
    const delivery$ = outbox.changes$.pipe(filter(() => outbox.receipts.size > delivered));
    this.#retry = merge(delayOrOnline(backoff(this.#failures)), delivery$).subscribe(() => this.load(action));
  }

  /** The keyboard stays here when the button that it was on has gone. */
  #keepFocus(): void {
    const { activeElement, body } = this.ownerDocument;
    if (activeElement !== body && !this.shell.matches(':focus')) return;
    this.tabIndex = -1;
    this.focus({ preventScroll: true });
  }

  /** One element for every outcome, so that a screen reader hears it change. */
  protected statusLine(): TemplateResult {
    const { t } = this;
    const [className, text] = this.#task.render({
      pending: () => ['busy', t('account.busy')],
      error: (error) => ['fault', this.tag.explain(error as DukesError)],
      complete: (key) => ['good', key ? t(key) : ''],
    }) ?? ['good', ''];
    return html`<p role="status" class=${className}>${text}</p>`;
  }

  /** To the second, since two copies may be of the same minute. */
  protected exactTime(time: number): string {
    return new Date(time).toLocaleString(this.tag.language.locale, {
      dateStyle: 'medium',
      timeStyle: 'medium',
    });
  }

  protected heading(iconPath: string, key: string): TemplateResult {
    return html`<h3>${icon(iconPath)}${this.t(key)}</h3>`;
  }

  /** It handles a click, which Enter gives too: a sandboxed page may forbid forms to be submitted. */
  protected submitButton(key: string, onSubmit: (text: string) => unknown, className = ''): TemplateResult {
    const onClick = (event: Event): void => {
      event.preventDefault();
      onSubmit((event.currentTarget as HTMLButtonElement).form!.querySelector('input')!.value.trim());
    };
    return html`<button class=${className} @click=${onClick}>${this.t(key)}</button>`;
  }
}
