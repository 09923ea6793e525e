import { html, nothing, type TemplateResult } from 'lit';
import type { DukesError } from '../../engine/error.ts';
import { LONGEST_SLOT, QUICK_SLOT, type Entry } from '../../runtime/entries.ts';
import { CLOSE } from '../glyphs.ts';
import { icon } from '../icon.ts';
import { Dialog } from './dialog.ts';
import { download } from './download.ts';

/** The stored games of this tag and mode, and the way to and from files, which needs no storage. */
export class SavesDialog extends Dialog {
  #entries?: Entry[];
  #fault?: DukesError;
  #doomed?: Entry;
  /** The server's saves, while they are shown in place of the browser's. */
  #annex?: Element;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#list();
  }

  protected heading(): string {
    return this.t('saves.heading');
  }

  protected body(): TemplateResult {
    const { annexes, tag } = this.session;
    if (!annexes) return this.#local();
    const tab = (key: string, open?: typeof annexes.saves) => {
      const show = () => tag.attempt(async () => ((this.#annex = await open?.()), this.requestUpdate()));
      return html`<button aria-pressed=${!open === !this.#annex} @click=${show}>${this.t(key)}</button>`;
    };
    return html`<div class="row actions">${tab('saves.here')}${tab('saves.server', annexes.saves)}</div>
      ${this.#annex ? html`<div class="scrolls">${this.#annex}</div>` : this.#local()}`;
  }

  #local(): TemplateResult {
    const { store, tag } = this.session;
    const entries = this.#entries;
    return html`${store && !store.game.tape && entries ? this.#saveAs() : nothing}
      ${this.#fault ? html`<p role="status">${tag.explain(this.#fault)}</p>` : nothing}
      ${entries?.length === 0 ? html`<p>${this.t('saves.none')}</p>` : nothing}
      ${entries?.length ? html`<ul class="scrolls">${entries.map((entry) => this.#entry(entry))}</ul>` : nothing}
      ${this.#fault?.code === 'download-failed' ? this.button('notice.retry', () => this.#list()) : nothing}
      <div class="row actions">
        ${store ? this.button('saves.export', () => this.#export()) : nothing}
        ${this.button('saves.import', () => this.querySelector<HTMLElement>('[type=file]')!.click())}
      </div>
      <input type="file" accept=".json,.txt,application/json" hidden @change=${this.#import} />`;
  }

  #saveAs(): TemplateResult {
    const label = this.t('saves.name');
    // A click, which Enter gives too: a sandboxed page may forbid forms to be submitted.
    return html`<form class="row">
      <input aria-label=${label} placeholder=${label} maxlength=${LONGEST_SLOT} autocomplete="off" />
      <button @click=${this.#save}>${this.t('toolbar.save')}</button>
    </form>`;
  }

  #entry(entry: Entry): TemplateResult {
    const { session, t } = this;
    const slot = entry.name === QUICK_SLOT ? t('saves.quick') : entry.name;
    const name = entry.kind === 'slot' ? slot : t(`saves.${entry.kind}`, { name: slot });
    const when = new Date(entry.savedAt).toLocaleString(session.tag.language.locale, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const open = (): unknown =>
      // It opens paused, so that the player can take in where things stand.
      this.shell.start(() => session.inTurn(async () => (await session.saves.archive()).open(entry)), true);
    const doomed = this.#doomed === entry;
    return html`<li class="row">
      <button class="entry" @click=${open}><b>${name}</b><small>${this.turnLabel(entry.turn)} · ${when}</small></button>
      <button class=${doomed ? 'primary' : 'quiet'} aria-label=${t(doomed ? 'saves.confirm' : 'saves.delete', { name })} @click=${() => this.#delete(entry)}>
        ${doomed ? t('saves.confirm') : icon(CLOSE)}
      </button>
    </li>`;
  }

  async #list(): Promise<void> {
    try {
      this.#entries = await (await this.session.saves.archive()).list();
      this.#fault = undefined;
    } catch (error) {
      this.#fault = error as DukesError;
    }
    this.requestUpdate();
  }

  async #save(event: Event): Promise<void> {
    event.preventDefault();
    const { saves, tag } = this.session;
    const name = this.querySelector('input')!.value.trim() || QUICK_SLOT;
    if (await tag.attempt(() => saves.save(name))) tag.notify(this.t('toolbar.saved'));
    await this.#list();
  }

  #export(): Promise<boolean> {
    const { store, tag } = this.session;
    const { game } = store!;
    return tag.attempt(async () =>
      download(`dukes-${game.mode}-${game.tape ? 'replay' : game.turn}`, game.serialize()),
    );
  }

  async #import(event: Event): Promise<void> {
    const { session, shell } = this;
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // Or the same file, once mended, could not be chosen again.
    input.value = '';
    if (!file) return;
    await shell.start(() =>
      session.inTurn(async () => session.begin(...(await (await session.files()).readFile(file)))),
    );
  }

  /** The first press asks; the second deletes. */
  async #delete(entry: Entry): Promise<void> {
    const { saves, tag } = this.session;
    if (this.#doomed === entry) {
      this.querySelector('button')!.focus({ preventScroll: true });
      await tag.attempt(async () => (await saves.archive()).remove(entry));
      await this.#list();
    }
    this.#doomed = entry;
    this.requestUpdate();
  }
}
