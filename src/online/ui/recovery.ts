import { Task } from '@lit/task';
import key from 'game-icon:key';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Credentials } from '../account/account.ts';
import { AccountElement } from './account-element.ts';

type View = 'code' | 'entry';

/** `<dukes-recovery>`: the recovery code, and the way to become the guest of another device. */
export class Recovery extends AccountElement {
  /** The code stays out of sight until it is asked for: screens get shared. */
  @state() private view?: View;

  readonly #hasProgress = new Task(this, {
    task: async ([view]) => view === 'entry' && (await this.online.syncs.hasProgress()),
    args: () => [this.view],
  });

  protected override render(): TemplateResult {
    const { t, view } = this;
    const { guest, formerGuests } = this.account;
    const tab = (name: View, label: string) =>
      html`<button aria-pressed=${view === name} @click=${() => this.#show(view === name ? undefined : name)}>${t(label)}</button>`;
    return html`<section>
      ${this.heading(key, 'account.code')}
      <small>${t('account.code-about')}</small>
      <div class="row wide">${tab('code', 'account.show')}${tab('entry', 'account.enter')}</div>
      ${view === 'code' && guest ? this.#code(guest) : nothing}
      ${view === 'entry' ? this.#entry(guest) : nothing}
      ${this.statusLine()}
      ${formerGuests.map((former) => this.#returnButton(former))}
    </section>`;
  }

  #show(view?: View): Promise<void> {
    this.view = view;
    return this.perform(async () => {
      if (view === 'code') await this.account.ensureGuest();
    });
  }

  #code({ recoveryCode = '' }: Credentials): TemplateResult {
    const { t } = this;
    const renewing = this.confirming === 'renew';
    const renew = () =>
      this.confirm('renew', () => this.account.renewRecoveryCode().then(() => 'account.renewed'));
    return html`<p class="code" translate="no">${recoveryCode}</p>
      <div class="row wide">
        ${this.button('account.copy', () => this.perform(() => this.#copy(recoveryCode)))}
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

  #entry(guest: Credentials | null): TemplateResult {
    const { t } = this;
    const isUnowned = !guest && !this.account.formerGuests.length && this.#hasProgress.value;
    const recover = (code: string) =>
      this.perform(async () => {
        // With a guest of its own, this device's progress stays apart, and can be gone back to.
        if (this.querySelector('[type=checkbox]:not(:checked)')) await this.account.ensureGuest();
        await this.account.recover(code);
        this.view = undefined;
        return 'account.recovered';
      });
    return html`${guest ? html`<p class="warning">${t('account.leaving', { name: guest.name })}</p>` : nothing}
      ${isUnowned ? html`<label class="row"><input type="checkbox" checked />${t('account.bring')}</label>` : nothing}
      <form class="row">
        <input aria-label=${t('account.code')} placeholder=${t('account.code')} maxlength="100" autocomplete="off" autocapitalize="characters" spellcheck="false" />
        ${this.submitButton('account.recover', recover, 'primary')}
      </form>`;
  }

  #returnButton(former: Credentials): TemplateResult {
    const back = () => this.perform(() => this.account.returnTo(former).then(() => 'account.recovered'));
    return html`<button class="former" @click=${back}>${this.t('account.return', { name: former.name })}</button>`;
  }
}
