import { consume } from '@lit/context';
import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import type { DukesError } from '../../engine/error.ts';
import { onlineContext, type Online } from '../../online/ui/context.ts';
import type { CampaignFile } from '../../runtime/game-module.ts';
import { LONGEST_SLOT, QUICK_SLOT, type Entry } from '../../runtime/saves/entries.ts';
import { Confirmation } from '../../ui/confirmation.ts';
import { CLOSE } from '../../ui/glyphs.ts';
import { icon } from '../../ui/icon.ts';
import { turnLabel } from '../turn-label.ts';
import { captionsOf } from './captions.ts';
import { Dialog } from './dialog.ts';
import { download } from '../../ui/download.ts';

/** `<dukes-saves>`: the stored games of this tag and mode, and export and import, which need no storage. */
export class SavesDialog extends Dialog {
  @consume({ context: onlineContext, subscribe: true }) @state() private online!: Online | null;
  /** The server's saves, while they are shown in place of the browser's. */
  @state() private serverSaves?: TemplateResult;
  @query('form input') private nameField!: HTMLInputElement;
  @query('[type=file]') private filePicker!: HTMLInputElement;

  /** What is to be done with the file that the player is choosing. */
  #onFile = this.#importGame;

  /** An entry is to be deleted; a name is to be saved over. */
  readonly #confirmation = new Confirmation<Entry | 'replace'>(this);
  readonly #entries = new Task(this, {
    task: () => this.services.saves.use((games) => games.list()),
    args: () => [],
  });
  readonly #captions = new Task(this, {
    task: ([entries]) => captionsOf(this.services, entries ?? []),
    args: () => [this.#entries.value, this.tag.language.locale] as const,
  });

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
    const { store, module } = this.session;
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
        ${this.button('saves.import', () => this.#chooseFile(this.#importGame))}
      </div>
      ${module?.campaign?.file ? this.#campaignActions() : nothing}
      <input type="file" accept=".json,.txt,application/json" hidden @change=${this.#fileChosen} />`;
  }

  #campaignActions(): TemplateResult {
    return html`<div class="row actions">
      ${this.button('saves.exportCampaign', () => this.#exportCampaign())}
      ${this.button('saves.importCampaign', () => this.#chooseFile(this.#importCampaign))}
    </div>`;
  }

  #saveForm(): TemplateResult {
    const label = this.t('saves.name');
    const replacing = this.#confirmation.isArmed('replace');
    // A click, which Enter gives too: a sandboxed page may forbid forms to be submitted.
    return html`<form class="row">
      <input aria-label=${label} placeholder=${label} maxlength=${LONGEST_SLOT} autocomplete="off" @input=${() => this.#confirmation.cancel()} />
      <button class=${replacing ? 'primary' : ''} @click=${this.#save}>${this.t(replacing ? 'saves.replace' : 'toolbar.save')}</button>
    </form>
    <p class="fault" role="status" ?hidden=${!replacing}>${replacing ? this.t('saves.used') : nothing}</p>`;
  }

  #entry(entry: Entry): TemplateResult {
    const { services, t } = this;
    const slotName = String(entry.slot ?? entry.name);
    const slot = slotName === QUICK_SLOT ? t('saves.quick') : slotName;
    const name = entry.kind === 'slot' ? slot : t(`saves.${entry.kind}`, { name: slot });
    const when = this.tag.language.dateTime(entry.savedAt);
    // It opens paused, so that the player can take in where things stand.
    const open = (): unknown =>
      this.shell.start(() => services.saves.enqueue((games) => games.loadEntry(entry)), { paused: true });
    const deleting = this.#confirmation.isArmed(entry);
    const caption = this.#captions.value?.get(entry);
    return html`<li class="row">
      <button class="entry" @click=${open}><b>${name}</b>${caption ? html`<small class="caption">${caption}</small>` : nothing}<small>${turnLabel(services, entry.turn)} · ${when}</small></button>
      <button class=${deleting ? 'primary' : 'quiet'} aria-label=${t(deleting ? 'saves.confirm' : 'saves.delete', { name })} @click=${() => this.#delete(entry)}>
        ${deleting ? t('saves.confirm') : icon(CLOSE)}
      </button>
    </li>`;
  }

  async #save(event: Event): Promise<void> {
    event.preventDefault();
    const name = this.nameField.value.trim().normalize() || QUICK_SLOT;
    const used = this.#entries.value?.some((entry) => entry.kind === 'slot' && entry.name === name);
    if (used && !this.#confirmation.press('replace')) return;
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

  #chooseFile(onFile: (file: File) => Promise<boolean>): void {
    this.#onFile = onFile;
    this.filePicker.click();
  }

  async #fileChosen(): Promise<void> {
    const file = this.filePicker.files?.[0];
    // Or the same file, once mended, could not be chosen again.
    this.filePicker.value = '';
    if (file) await this.#onFile(file);
  }

  #importGame(file: File): Promise<boolean> {
    return this.shell.start(() => this.services.launcher.importFile(file));
  }

  #exportCampaign(): Promise<boolean> {
    return this.#withCampaignFile(async ({ write }) =>
      download('dukes-campaign', await write(this.services)),
    );
  }

  #importCampaign(file: File): Promise<boolean> {
    return this.#withCampaignFile(async ({ merge }) => {
      const added = await merge(this.services, file);
      this.tag.clearFault();
      this.tag.notify(this.t(added ? 'saves.campaignAdded' : 'saves.campaignKnown'));
    });
  }

  #withCampaignFile(task: (file: CampaignFile) => Promise<void>): Promise<boolean> {
    const load = this.session.module!.campaign!.file!;
    return this.tag.attempt(async () => task((await this.tag.download(load)).default));
  }

  async #delete(entry: Entry): Promise<void> {
    if (!this.#confirmation.press(entry)) return;
    // The pressed button is about to go.
    this.querySelector('button')!.focus({ preventScroll: true });
    await this.tag.attempt(() => this.services.saves.use((games) => games.remove(entry)));
    await this.#entries.run();
  }
}
