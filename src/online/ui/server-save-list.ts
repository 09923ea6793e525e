import chest from 'game-icon:locked-chest';
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { DukesError } from '../../engine/error.ts';
import type { SaveSummary } from '../../protocol/api.ts';
import { LONGEST_SLOT, QUICK_SLOT } from '../../runtime/saves/entries.ts';
import { CLOSE } from '../../ui/glyphs.ts';
import { icon } from '../../ui/icon.ts';
import { ServerSaves, slotKey } from '../account/server-saves.ts';
import { AccountElement } from './account-element.ts';

/** `<dukes-server-saves>`: one game's saves on the server in Saved games, and every game's on the Account tab. */
export class ServerSaveList extends AccountElement {
  @property({ attribute: false }) mode?: string;
  @state() private saves?: SaveSummary[];
  /** Whose saves are listed. */
  #guestId?: string | null;

  get #serverSaves(): ServerSaves {
    const { account } = this;
    return account.instances.get(ServerSaves, account, this.services.launcher);
  }

  protected override willUpdate(): void {
    const guestId = this.account.guest?.id ?? null;
    if (guestId === this.#guestId || this.busy) return;
    this.#guestId = guestId;
    this.saves = guestId ? undefined : [];
    if (guestId) this.load(() => this.#refresh());
  }

  protected override render(): TemplateResult {
    const { t, mode } = this;
    const { store, module } = this.session;
    const saves = this.saves?.filter((save) => !mode || save.mode === mode);
    const canSave = store && !store.game.tape && !store.shared;
    return html`<section>
        ${mode ? nothing : this.heading(chest, 'kept.heading')}
        ${canSave ? this.#saveForm() : nothing}
        ${this.statusLine()}
        ${!saves && this.error ? this.button('notice.retry', () => this.perform(() => this.#refresh())) : nothing}
        ${saves?.length ? html`<ul>${saves.map((save) => this.#entry(save, saves))}</ul>` : nothing}
        ${saves?.length === 0 ? html`<small>${t(mode ? 'kept.none' : 'kept.how')}</small>` : nothing}
      </section>
      ${module?.online?.progress ? html`<dukes-heirloom></dukes-heirloom>` : nothing}`;
  }

  #saveForm(): TemplateResult {
    const label = this.t('saves.name');
    const replacing = this.confirming === 'replace';
    const save = (name: string) => this.perform(() => this.#save(name || QUICK_SLOT, replacing));
    return html`<form class="row">
      <input aria-label=${label} placeholder=${label} maxlength=${LONGEST_SLOT} autocomplete="off" @input=${() => (this.confirming = undefined)} />
      ${replacing ? this.submitButton('saves.replace', save, 'primary') : this.submitButton('toolbar.save', save)}
    </form>
    ${replacing ? html`<p class="fault" role="alert">${this.t('saves.used')}</p>` : nothing}`;
  }

  #entry(save: SaveSummary, saves: SaveSummary[]): TemplateResult {
    const { t } = this;
    const { language } = this.tag;
    const name = save.slot === QUICK_SLOT ? t('saves.quick') : save.slot;
    const hasOtherCopy = saves.some((other) => other !== save && slotKey(other) === slotKey(save));
    const game = !this.mode && (language.find(`title.mode.${save.mode}`) ?? save.mode);
    const deleting = this.confirming === save;
    return html`<li class="row">
      <button class="entry" @click=${() => this.perform(() => this.#open(save))}>
        <b>${name}</b><small>${[game, language.dateTime(save.savedAt)].filter(Boolean).join(' · ')}</small>
        ${hasOtherCopy ? html`<em>${t(this.#serverSaves.isOwn(save) ? 'kept.ours' : 'kept.theirs')}</em>` : nothing}
      </button>
      <button class=${deleting ? 'primary' : 'quiet'} aria-label=${t(deleting ? 'saves.confirm' : 'saves.delete', { name })} @click=${() => this.confirm(save, () => this.#delete(save))}>
        ${deleting ? t('saves.confirm') : icon(CLOSE)}
      </button>
    </li>`;
  }

  async #refresh(): Promise<void> {
    this.#guestId = this.account.guest?.id ?? null;
    this.saves = await this.#serverSaves.list();
  }

  /** It opens paused, so that the player can take in where things stand. */
  async #open(save: SaveSummary): Promise<void> {
    await this.shell.start(await this.#serverSaves.fetch(save), { paused: true });
  }

  async #delete(save: SaveSummary): Promise<void> {
    await this.account.deleteSave(save.id);
    await this.#refresh();
  }

  /** Unless `confirmed`, it asks before it replaces a save. */
  async #save(name: string, confirmed: boolean): Promise<string | void> {
    const { game } = this.session.store!;
    const notKept = (error: DukesError): never => {
      const cause = this.tag.explain(error);
      throw new DukesError('not-kept', `Not saved on the server. ${error.message}`, { cause });
    };
    if (!confirmed && (await this.#serverSaves.wouldReplace(game, name).catch(notKept))) {
      this.confirming = 'replace';
      return;
    }
    const hasOtherCopy = await this.#serverSaves.save(game, name).catch(notKept);
    await this.#refresh();
    return hasOtherCopy ? 'kept.both' : 'kept.done';
  }
}
