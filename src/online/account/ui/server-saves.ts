import chest from 'game-icon:locked-chest';
import { html, nothing, type TemplateResult } from 'lit';
import { DukesError } from '../../../engine/error.ts';
import { LONGEST_SLOT, QUICK_SLOT } from '../../../runtime/saves/entries.ts';
import { CLOSE } from '../../../ui/glyphs.ts';
import { icon } from '../../../ui/icon.ts';
import type { SaveSummary } from '../../../protocol/api.ts';
import { placeOf, shelfOf } from '../shelf.ts';
import { AccountPiece } from './account-piece.ts';

/** The saves that the server keeps: one game's in Saved games, and all of them on the guest's page. */
export class ServerSaves extends AccountPiece {
  mode?: string;
  #saves?: SaveSummary[];
  /** Whose they are. */
  #guest?: string | null;

  protected override willUpdate(): void {
    const guest = this.account.guest?.id ?? null;
    if (guest === this.#guest || this.busy) return;
    this.#guest = guest;
    this.#saves = guest ? undefined : [];
    if (guest) this.load(() => this.#list());
  }

  protected override render(): TemplateResult {
    const { t, mode } = this;
    const { store, module } = this.session;
    const saves = this.#saves?.filter((kept) => !mode || kept.mode === mode);
    const alone = store && !store.game.tape && !store.shared;
    return html`<section>
        ${mode ? nothing : this.heading(chest, 'kept.heading')}
        ${
          alone
            ? html`<form class="row">
                <input aria-label=${t('saves.name')} placeholder=${t('saves.name')} maxlength=${LONGEST_SLOT} autocomplete="off" />
                ${this.submit('toolbar.save', (name) => this.errand(() => this.#keep(name)))}
              </form>`
            : nothing
        }
        ${this.status()}
        ${!saves && this.fault ? this.button('notice.retry', () => this.errand(() => this.#list())) : nothing}
        ${saves?.length ? html`<ul>${saves.map((kept) => this.#entry(kept, saves))}</ul>` : nothing}
        ${saves?.length === 0 ? html`<small>${t(mode ? 'kept.none' : 'kept.how')}</small>` : nothing}
      </section>
      ${module?.online?.progress ? html`<dukes-heirloom></dukes-heirloom>` : nothing}`;
  }

  #entry(kept: SaveSummary, saves: SaveSummary[]): TemplateResult {
    const { t, account } = this;
    const shelf = shelfOf(account);
    const name = kept.slot === QUICK_SLOT ? t('saves.quick') : kept.slot;
    const rivalled = saves.some((other) => other !== kept && placeOf(other) === placeOf(kept));
    const game = !this.mode && (this.tag.language.find(`title.mode.${kept.mode}`) ?? kept.mode);
    // It opens paused, so that the player can take in where things stand.
    const open = () =>
      this.errand(async () => void (await this.shell.start(await shelf.fetch(kept), { paused: true })));
    const remove = () => this.confirm(kept, () => account.discard(kept.id).then(() => this.#list()));
    const doomed = this.pending === kept;
    return html`<li class="row">
      <button class="entry" @click=${open}>
        <b>${name}</b><small>${[game, this.when(kept.savedAt)].filter(Boolean).join(' · ')}</small>
        ${rivalled ? html`<em>${t(shelf.owns(kept) ? 'kept.ours' : 'kept.theirs')}</em>` : nothing}
      </button>
      <button class=${doomed ? 'primary' : 'quiet'} aria-label=${t(doomed ? 'saves.confirm' : 'saves.delete', { name })} @click=${remove}>
        ${doomed ? t('saves.confirm') : icon(CLOSE)}
      </button>
    </li>`;
  }

  async #list(): Promise<void> {
    this.#guest = this.account.guest?.id ?? null;
    this.#saves = await shelfOf(this.account).list();
  }

  async #keep(name: string): Promise<string> {
    const { tag } = this;
    const { store } = this.session;
    const rivalled = await shelfOf(this.account)
      .keep(store!.game, name || QUICK_SLOT)
      .catch((error: DukesError) => {
        const cause = tag.explain(error);
        throw new DukesError('not-kept', `Not saved on the server. ${error.message}`, { cause });
      });
    await this.#list();
    return rivalled ? 'kept.both' : 'kept.done';
  }
}
