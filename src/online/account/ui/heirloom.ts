import banner from 'game-icon:knight-banner';
import { html, nothing, type TemplateResult } from 'lit';
import { stewardOf, type Steward } from '../steward.ts';
import type { Sync } from '../sync.ts';
import { AccountPiece } from './account-piece.ts';

/** Whether the campaign is safe on the server and, where copies differ, the choice between them. */
export class HeirloomCard extends AccountPiece {
  #steward?: Steward;

  override connectedCallback(): void {
    super.connectedCallback();
    this.load(() => this.#sync());
  }

  async #sync(): Promise<void> {
    this.#steward = await stewardOf(this.account, this.session.module!);
    await this.#steward.run();
  }

  protected override render(): TemplateResult {
    const { t, account, busy } = this;
    const sync = this.#steward?.sync;
    const turnOn = () => this.errand(() => account.enrol().then(() => this.#sync()));
    const fault = account.guest && !busy && (this.fault ?? sync?.fault);
    return html`<section>
      ${this.heading(banner, 'heirloom.heading')}
      ${account.guest ? nothing : html`<small>${t('heirloom.about')}</small>${this.button('heirloom.turn-on', turnOn)}`}
      ${account.guest && sync?.mine ? this.#copies(sync, sync.mine) : nothing}
      ${
        account.guest && sync && !busy
          ? html`<p role="status" class=${fault ? 'fault' : 'good'}>
              ${fault ? t('error.campaign-not-kept', { cause: this.tag.explain(fault) }) : sync.rivals.length ? '' : t('heirloom.kept')}
            </p>`
          : this.status()
      }
      ${fault ? this.button('notice.retry', () => this.errand(() => this.#sync())) : nothing}
    </section>`;
  }

  #copies(sync: Sync, mine: string): TemplateResult {
    const { t } = this;
    const summary = (text: string) => {
      const [headline, details] = sync.heirloom.describe(text);
      return html`<b>${headline}</b><small>${details}</small>`;
    };
    if (!sync.rivals.length) return html`<p class="copy">${summary(mine)}</p>`;
    const copy = (id: string, place: string, text: string | null) => {
      const sure = this.pending === id;
      const choose = () => this.confirm(id, () => sync.choose(text!));
      return html`<li class="copy">
        <em>${place}</em>
        ${
          text
            ? [
                summary(text),
                this.button(sure ? 'heirloom.sure' : 'heirloom.choose', choose, sure ? 'primary' : ''),
              ]
            : t('heirloom.unreadable')
        }
      </li>`;
    };
    return html`<p class="warning">${t('heirloom.conflict')}</p>
      <ul>
        ${copy('', t('saves.here'), mine)}
        ${sync.rivals.map(({ id, savedAt, text }) => copy(id, `${t('saves.server')} · ${this.when(savedAt)}`, text))}
      </ul>`;
  }
}
