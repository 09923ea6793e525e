import key from 'game-icon:key';
import { html, nothing, type TemplateResult } from 'lit';
import type { Pass } from '../guest.ts';
import { AccountPiece } from './account-piece.ts';

/** The recovery code, and the way to become the guest of another device. */
export class Recovery extends AccountPiece {
  /** The code stays out of sight until it is asked for: screens get shared. */
  #view?: 'code' | 'entry';

  protected override render(): TemplateResult {
    const { t } = this;
    const { guest, former } = this.account;
    const view = this.#view;
    const tab = (name: 'code' | 'entry', label: string) =>
      html`<button aria-pressed=${view === name} @click=${() => this.#turnTo(view === name ? undefined : name)}>${t(label)}</button>`;
    return html`<section>
      ${this.heading(key, 'account.code')}
      <small>${t('account.code-about')}</small>
      <div class="row wide">${tab('code', 'account.show')}${tab('entry', 'account.enter')}</div>
      ${view === 'code' && guest ? this.#code(guest) : nothing}
      ${view === 'entry' ? this.#entry(guest) : nothing}
      ${this.status()}
      ${former.map((pass) => this.#wayBack(pass))}
    </section>`;
  }

  #turnTo(view?: 'code' | 'entry'): Promise<void> {
    this.#view = view;
    this.requestUpdate();
    return this.errand(async () => {
      if (view === 'code') await this.account.enrol();
    });
  }

  #code({ recoveryCode = '' }: Pass): TemplateResult {
    const { t } = this;
    const renewing = this.pending === 'renew';
    const renew = () => this.confirm('renew', () => this.account.renewCode().then(() => 'account.renewed'));
    return html`<p class="code" translate="no">${recoveryCode}</p>
      <div class="row wide">
        ${this.button('account.copy', () => this.errand(() => this.#copy(recoveryCode)))}
        ${this.button(renewing ? 'account.renew-sure' : 'account.renew', renew, renewing ? 'primary' : '')}
      </div>
      <small>${t('account.renew-about')}</small>`;
  }

  async #copy(code: string): Promise<string> {
    try {
      await navigator.clipboard.writeText(code);
      return 'account.copied';
    } catch {
      getSelection()?.selectAllChildren(this.querySelector('.code')!);
      return 'account.by-hand';
    }
  }

  #entry(guest: Pass | null): TemplateResult {
    const { t } = this;
    const recover = (code: string) =>
      this.errand(async () => {
        await this.account.recover(code);
        this.#view = undefined;
        return 'account.recovered';
      });
    return html`${guest ? html`<p class="warning">${t('account.leaving', { name: guest.name })}</p>` : nothing}
      <form class="row">
        <input aria-label=${t('account.code')} placeholder=${t('account.code')} maxlength="100" autocomplete="off" autocapitalize="characters" spellcheck="false" />
        ${this.submit('account.recover', recover, 'primary')}
      </form>`;
  }

  #wayBack(pass: Pass): TemplateResult {
    const back = () => this.errand(() => this.account.returnTo(pass).then(() => 'account.recovered'));
    return html`<button class="former" @click=${back}>${this.t('account.return', { name: pass.name })}</button>`;
  }
}
