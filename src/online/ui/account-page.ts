import quill from 'game-icon:quill-ink';
import { html, nothing, type TemplateResult } from 'lit';
import { AccountElement } from './account-element.ts';

const MAX_NAME_LENGTH = 60;

/** `<dukes-account>`: the guest's name, recovery code and saves, and the way to erase them all. */
export class AccountPage extends AccountElement {
  override connectedCallback(): void {
    super.connectedCallback();
    this.account.isOnShow = true;
    if (this.account.guest) this.load(() => this.#refresh());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.account.isOnShow = false;
  }

  async #refresh(): Promise<void> {
    await this.account.refresh().catch((error: unknown) => {
      // The page says more of a forgotten guest than the status line would.
      if (!this.account.forgotten) throw error;
    });
  }

  async #rename(name: string): Promise<string> {
    const { account } = this;
    await (name || account.guest ? account.naming.rename(name) : account.ensureGuest());
    return 'account.named';
  }

  protected override render(): TemplateResult {
    const { t, account } = this;
    const { forgotten, naming, persistent } = account;
    const isNamedBySite = !!naming.siteName;
    const rename = (name: string) => this.perform(() => this.#rename(name));
    return html`${forgotten ? html`<p class="warning" role="alert">${t('account.forgotten', { name: forgotten.name })}</p>` : nothing}
      <dukes-outbox></dukes-outbox>
      <div>
        <section>
          ${this.heading(quill, 'account.name')}
          <form class="row">
            <input aria-label=${t('account.name')} maxlength=${MAX_NAME_LENGTH} autocomplete="off" ?readonly=${isNamedBySite} .value=${naming.intended ?? ''} />
            ${isNamedBySite ? nothing : this.submitButton('account.rename', rename)}
          </form>
          <small>${t(isNamedBySite ? 'account.given' : 'account.about')} ${persistent ? nothing : t('account.fleeting')}</small>
          ${this.statusLine()}
        </section>
        <dukes-recovery></dukes-recovery>
      </div>
      <dukes-server-saves></dukes-server-saves>
      <dukes-erase-account></dukes-erase-account>`;
  }
}
