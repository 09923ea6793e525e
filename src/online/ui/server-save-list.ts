import { Task } from '@lit/task';
import chest from 'game-icon:locked-chest';
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { DukesError } from '../../engine/error.ts';
import type { SaveSummary } from '../../protocol/api.ts';
import { LONGEST_SLOT, QUICK_SLOT } from '../../runtime/saves/entries.ts';
import { CLOSE } from '../../ui/glyphs.ts';
import { icon } from '../../ui/icon.ts';
import { StreamController } from '../../ui/stream-controller.ts';
import { slotKey } from '../account/own-copies.ts';
import { ServerSaves } from '../account/server-saves.ts';
import { hasProgressElsewhere } from '../account/stored-progress.ts';
import { AccountElement } from './account-element.ts';

const hasOtherCopy = (save: SaveSummary, saves: SaveSummary[]): boolean =>
  saves.some((other) => other !== save && slotKey(other) === slotKey(save));

/** `<dukes-server-saves>`: one game's saves on the server in Saved games, and every game's on the Account tab. */
export class ServerSaveList extends AccountElement {
  @property({ attribute: false }) mode?: string;
  @state() private saves?: SaveSummary[];
  /** The games whose progress the server holds. This device may have none of it yet. */
  @state() private modesOnServer: string[] = [];
  /** Whose saves are listed. */
  #guestId?: string | null;
  /** How much the outbox had delivered when they were listed. */
  #delivered = 0;

  /** How far each game had got, where the player must choose between copies. A damaged one says so when it is opened. */
  readonly #captions = new Task(this, {
    task: async ([saves = []]) => {
      const captions = new Map<SaveSummary, string>();
      for (const save of saves.filter((each) => this.#isListed(each) && hasOtherCopy(each, saves)))
        captions.set(save, await this.#serverSaves.caption(save).catch(() => ''));
      return captions;
    },
    args: () => [this.saves, this.tag.language.locale] as const,
  });
  readonly #progress = new Task(this, {
    task: async () => ({
      modes: await this.online.syncs.modesWithProgress(),
      elsewhere: await hasProgressElsewhere(this.services, this.account).catch(() => false),
    }),
    args: () => [this.account.guest?.id],
  });

  constructor() {
    super();
    new StreamController(this, () => this.account.outbox.changes$);
  }

  get #serverSaves(): ServerSaves {
    const { account } = this;
    return account.instances.get(ServerSaves, account, this.services);
  }

  protected override willUpdate(): void {
    const guestId = this.account.guest?.id ?? null;
    if (this.busy) return;
    if (guestId === this.#guestId) {
      if (this.#delivered !== this.account.outbox.receipts.size) this.load(() => this.#refresh());
      return;
    }
    this.#guestId = guestId;
    this.#delivered = this.account.outbox.receipts.size;
    this.saves = guestId ? undefined : [];
    this.modesOnServer = [];
    // With no guest, this only takes away what was said of the last one.
    this.load(async () => (guestId ? this.#refresh() : undefined));
  }

  protected override render(): TemplateResult {
    const { t, mode } = this;
    const { store } = this.session;
    const saves = this.saves?.filter((save) => this.#isListed(save));
    const progress = this.#progress.value;
    // One game's list does not download another game for progress that is only on the server.
    const modes = new Set([...(progress?.modes ?? []), ...(mode ? [] : this.modesOnServer)]);
    const isWaiting = this.account.outbox.items.some(
      ({ kind, state }) => kind === 'save' && state === 'waiting',
    );
    const canSave = store && !store.game.tape && !store.shared;
    return html`<section>
        ${mode ? nothing : this.heading(chest, 'kept.heading')}
        ${canSave ? this.#saveForm() : nothing}
        ${this.statusLine()}
        ${!saves && !this.busy && !isWaiting ? this.button('notice.retry', () => this.perform(() => this.#refresh())) : nothing}
        ${mode ? html`<dukes-outbox kind="save"></dukes-outbox>` : nothing}
        ${saves?.length ? html`<ul>${saves.map((save) => this.#entry(save, saves))}</ul>` : nothing}
        ${saves?.length === 0 ? html`<small>${t(mode ? 'kept.none' : 'kept.how')}</small>` : nothing}
      </section>
      ${[...modes].map((each) => html`<dukes-heirloom .mode=${each}></dukes-heirloom>`)}
      ${progress?.elsewhere && !mode ? html`<p class="warning">${t('heirloom.elsewhere')}</p>` : nothing}
      ${this.#progress.render({ error: (error) => html`<p class="fault">${t('heirloom.unknown', { cause: this.tag.explain(error as DukesError) })}</p>` })}`;
  }

  #isListed(save: SaveSummary): boolean {
    return !this.mode || save.mode === this.mode;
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
    const isOneOfSeveral = hasOtherCopy(save, saves);
    const when = isOneOfSeveral ? this.exactTime(save.savedAt) : language.dateTime(save.savedAt);
    const caption = this.#captions.value?.get(save);
    const game = !this.mode && (language.find(`title.mode.${save.mode}`) ?? save.mode);
    const deleting = this.confirming === save;
    return html`<li class="row">
      <button class="entry" @click=${() => this.perform(() => this.#open(save))}>
        <b>${name}</b><small>${[game, when].filter(Boolean).join(' · ')}</small>
        ${caption ? html`<small>${caption}</small>` : nothing}
        ${isOneOfSeveral ? html`<em>${t(this.#serverSaves.isOwn(save) ? 'kept.ours' : 'kept.theirs')}</em>` : nothing}
      </button>
      <button class=${deleting ? 'primary' : 'quiet'} aria-label=${t(deleting ? 'saves.confirm' : 'saves.delete', { name })} @click=${() => this.confirm(save, () => this.#delete(save))}>
        ${deleting ? t('saves.confirm') : icon(CLOSE)}
      </button>
    </li>`;
  }

  async #refresh(): Promise<void> {
    this.#guestId = this.account.guest?.id ?? null;
    this.#delivered = this.account.outbox.receipts.size;
    const { saves, modesWithProgress } = await this.#serverSaves.list();
    this.saves = saves;
    this.modesOnServer = modesWithProgress;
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
    const id = await this.#serverSaves.save(game, name).catch(notKept);
    const { outbox } = this.account;
    // The outbox's list says why, and offers to try again.
    if (outbox.find(id)) return;
    await this.#refresh();
    const receipt = outbox.receipts.get(id);
    return receipt?.kind === 'save' && receipt.hasOtherCopy ? 'kept.both' : 'kept.done';
  }
}
