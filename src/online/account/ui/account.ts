import quill from 'game-icon:quill-ink';
import { html, nothing, type TemplateResult } from 'lit';
import { AccountPiece } from './account-piece.ts';

const LONGEST_NAME = 60;

/** The guest's own page: name, recovery code and saves. */
export class AccountPage extends AccountPiece {
  override connectedCallback(): void {
    super.connectedCallback();
    if (this.account.guest) this.load(() => this.account.refresh());
  }

  protected override render(): TemplateResult {
    const { t, account } = this;
    const { guest, givenName, remembered } = account;
    const rename = (name: string) =>
      this.errand(async () => {
        await (name || guest ? account.rename(name) : account.enrol());
        return 'account.named';
      });
    return html`<div>
        <section>
          ${this.heading(quill, 'account.name')}
          <form class="row">
            <input aria-label=${t('account.name')} maxlength=${LONGEST_NAME} autocomplete="off" ?readonly=${!!givenName} .value=${givenName ?? guest?.name ?? ''} />
            ${givenName ? nothing : this.submit('account.rename', rename)}
          </form>
          <small>${t(givenName ? 'account.given' : 'account.about')} ${remembered ? nothing : t('account.fleeting')}</small>
          ${this.status()}
        </section>
        <dukes-recovery></dukes-recovery>
      </div>
      <dukes-server-saves></dukes-server-saves>`;
  }
}
