import { Task } from '@lit/task';
import key from 'game-icon:key';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { CLOSE } from '../../ui/glyphs.ts';
import { icon } from '../../ui/icon.ts';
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
    const { guest } = this.account;
    const tab = (name: View, label: string) =>
      html`<button aria-pressed=${view === name} @click=${() => this.#show(view === name ? undefined : name)}>${t(label)}</button>`;
    return html`<section>
      ${this.heading(key, 'account.code')}
      <small>${t('account.code-about')}</small>
      <div class="row wide">${tab('code', 'account.show')}${tab('entry', 'account.enter')}</div>
      ${view === 'code' && guest ? this.#code(guest) : nothing}
      ${view === 'entry' ? this.#entry(guest) : nothing}
      ${this.statusLine()}
      ${this.#formerGuests()}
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
    const isUnowned = !guest && !this.account.pastGuestIds.length && this.#hasProgress.value;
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

  /** The forgotten guest's campaign is the one in play, so there is nothing of it to go back to. */
  #formerGuests(): TemplateResult[] {
    const { formerGuests, forgotten } = this.account;
    return formerGuests
      .filter(({ id }) => id !== forgotten?.id)
      .map((former) => (this.confirming === former.id ? this.#forgetQuestion(former) : this.#former(former)));
  }

  #former(former: Credentials): TemplateResult {
    const { t, account } = this;
    const { id, name } = former;
    const back = () =>
      this.perform(async () => {
        await account.returnTo(former);
        return account.guest ? 'account.recovered' : 'account.campaign-back';
      });
    const label = t('account.forget', { name });
    return html`<div class="row">
      <button class="former" @click=${back}>${t('account.return', { name })}</button>
      <button class="quiet" aria-label=${label} title=${label} @click=${() => this.#askToForget(id)}>${icon(CLOSE)}</button>
    </div>`;
  }

  async #askToForget(guestId: string): Promise<void> {
    this.confirming = guestId;
    await this.focusAfterUpdate('.forget button');
    this.querySelector('.forget')?.scrollIntoView({ block: 'nearest' });
  }

  /** It is asked even if this device has the code, which the player may never have looked at. */
  #forgetQuestion({ id, name, recoveryCode }: Credentials): TemplateResult {
    const { t, account } = this;
    const unsent = account.outbox.items.filter(({ guest }) => guest === id).length;
    const forget = () =>
      this.perform(async () => {
        account.removeFormer(id);
        return 'account.forgot';
      });
    return html`<div class="warning forget" role="group" aria-labelledby="forget-question" aria-describedby="forget-loses">
      <b id="forget-question">${t('account.forget', { name })}</b>
      <p id="forget-loses">
        ${t('account.forget-about')} ${t(recoveryCode ? 'account.forget-code' : 'account.forget-no-code')}
        ${unsent ? t('account.forget-unsent', { count: unsent }) : nothing}
      </p>
      <div class="row wide">
        ${this.button('account.forget-keep', () => this.perform(async () => {}), 'primary')}
        ${this.button('account.forget-sure', forget)}
      </div>
    </div>`;
  }
}
