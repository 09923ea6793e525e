import { consume } from '@lit/context';
import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import type { DukesError } from '../../engine/error.ts';
import { onlineContext, type Online } from '../../online/ui/context.ts';
import { LONGEST_SLOT, QUICK_SLOT, type Entry } from '../../runtime/saves/entries.ts';
import { CLOSE } from '../../ui/glyphs.ts';
import { icon } from '../../ui/icon.ts';
import { turnLabel } from '../turn-label.ts';
import { Dialog } from './dialog.ts';
import { download } from './download.ts';

/** `<dukes-saves>`: the stored games of this tag and mode, and export and import, which need no storage. */
export class SavesDialog extends Dialog {
  @consume({ context: onlineContext, subscribe: true }) @state() private online!: Online | null;
  /** The entry whose Delete has been pressed once. */
  @state() private deleting?: Entry;
  /** The server's saves, while they are shown in place of the browser's. */
  @state() private serverSaves?: TemplateResult;
  @query('form input') private nameField!: HTMLInputElement;
  @query('[type=file]') private filePicker!: HTMLInputElement;

  readonly #entries = new Task(this, { task: () => this.services.saves.list(), args: () => [] });

  protected heading(): string {
    return this.t('saves.heading');
  }

  protected body(): TemplateResult {
    const extensions = this.online?.dialogExtensions;
    if (!extensions?.available) return this.#localSaves();
    const showServer = (): unknown =>
      this.tag.attempt(async () => {
        this.serverSaves = await extensions.serverSaves();
      });
    return html`<div class="row actions">
        <button aria-pressed=${!this.serverSaves} @click=${() => (this.serverSaves = undefined)}>${this.t('saves.here')}</button>
        <button aria-pressed=${!!this.serverSaves} @click=${showServer}>${this.t('saves.server')}</button>
      </div>
      ${this.serverSaves ? html`<div class="scrolls">${this.serverSaves}</div>` : this.#localSaves()}`;
  }

  #localSaves(): TemplateResult {
    const { store } = this.session;
    // The last list stays on show while a new one is read.
    const { value: entries, status, error } = this.#entries;
    const fault = status === TaskStatus.ERROR ? (error as DukesError) : undefined;
    return html`${store && !store.game.tape && entries ? this.#saveForm() : nothing}
      ${fault ? html`<p role="status">${this.tag.explain(fault)}</p>` : nothing}
      ${entries?.length === 0 ? html`<p>${this.t('saves.none')}</p>` : nothing}
      ${entries?.length ? html`<ul class="scrolls">${entries.map((entry) => this.#entry(entry))}</ul>` : nothing}
      ${fault?.code === 'download-failed' ? this.button('notice.retry', () => this.#entries.run()) : nothing}
      <div class="row actions">
        ${store ? this.button('saves.export', () => this.#export()) : nothing}
        ${this.button('saves.import', () => this.filePicker.click())}
      </div>
      <input type="file" accept=".json,.txt,application/json" hidden @change=${this.#import} />`;
  }

  #saveForm(): TemplateResult {
    const label = this.t('saves.name');
    // A click, which Enter gives too: a sandboxed page may forbid forms to be submitted.
    return html`<form class="row">
      <input aria-label=${label} placeholder=${label} maxlength=${LONGEST_SLOT} autocomplete="off" />
      <button @click=${this.#save}>${this.t('toolbar.save')}</button>
    </form>`;
  }

  #entry(entry: Entry): TemplateResult {
    const { services, t } = this;
    const slot = entry.name === QUICK_SLOT ? t('saves.quick') : entry.name;
    const name = entry.kind === 'slot' ? slot : t(`saves.${entry.kind}`, { name: slot });
    const when = this.tag.language.dateTime(entry.savedAt);
    // It opens paused, so that the player can take in where things stand.
    const open = (): unknown => this.shell.start(() => services.saves.loadEntry(entry), { paused: true });
    const deleting = this.deleting === entry;
    return html`<li class="row">
      <button class="entry" @click=${open}><b>${name}</b><small>${turnLabel(services, entry.turn)} · ${when}</small></button>
      <button class=${deleting ? 'primary' : 'quiet'} aria-label=${t(deleting ? 'saves.confirm' : 'saves.delete', { name })} @click=${() => this.#delete(entry)}>
        ${deleting ? t('saves.confirm') : icon(CLOSE)}
      </button>
    </li>`;
  }

  async #save(event: Event): Promise<void> {
    event.preventDefault();
    const name = this.nameField.value.trim() || QUICK_SLOT;
    if (await this.tag.attempt(() => this.services.saves.save(name)))
      this.tag.notify(this.t('toolbar.saved'));
    await this.#entries.run();
  }

  #export(): Promise<boolean> {
    const { game } = this.session.store!;
    return this.tag.attempt(async () =>
      download(`dukes-${game.mode}-${game.tape ? 'replay' : game.turn}`, game.serialize()),
    );
  }

  async #import(): Promise<void> {
    const file = this.filePicker.files?.[0];
    // Or the same file, once mended, could not be chosen again.
    this.filePicker.value = '';
    if (file) await this.shell.start(() => this.services.launcher.importFile(file));
  }

  /** The first press asks; the second deletes. */
  async #delete(entry: Entry): Promise<void> {
    if (this.deleting !== entry) {
      this.deleting = entry;
      return;
    }
    // The pressed button is about to go.
    this.querySelector('button')!.focus({ preventScroll: true });
    await this.tag.attempt(() => this.services.saves.remove(entry));
    await this.#entries.run();
  }
}
