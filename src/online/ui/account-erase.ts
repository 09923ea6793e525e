import { html, nothing, type TemplateResult } from 'lit';
import { DukesError } from '../../engine/error.ts';
import type { Credentials } from '../account/account.ts';
import { isRefusal } from '../account/request.ts';
import { AccountElement } from './account-element.ts';

/** `<dukes-erase-account>`: erases the guest, after saying what goes and what stays. */
export class EraseAccount extends AccountElement {
  protected override render(): TemplateResult {
    const { guest } = this.account;
    // The question is about one guest, and lapses if another signs in.
    const asking = guest && this.confirming === guest.id;
    return html`<section>
      ${asking ? this.#question(guest) : nothing}
      ${guest && !asking ? this.button('account.erase', () => this.#ask(guest.id), 'erase') : nothing}
      ${guest && !this.busy && !this.error ? html`<p role="status"></p>` : this.statusLine()}
    </section>`;
  }

  #question({ name }: Credentials): TemplateResult {
    const { t } = this;
    return html`<div class="warning" role="group" aria-labelledby="erase-question" aria-describedby="erase-goes erase-stays">
      <b id="erase-question">${t('account.erase-question', { name })}</b>
      <p id="erase-goes">${t('account.erase-goes')}</p>
      <p id="erase-stays">${t('account.erase-stays')}</p>
      <div class="row wide">
        ${this.button('account.erase-keep', () => this.#ask(undefined), 'primary')}
        ${this.button('account.erase-sure', () => this.perform(() => this.#erase()))}
      </div>
    </div>`;
  }

  async #ask(guestId?: string): Promise<void> {
    this.confirming = guestId;
    await this.focusAfterUpdate('button');
    this.scrollIntoView({ block: 'nearest' });
  }

  async #erase(): Promise<string> {
    await this.account.erase().catch((error: unknown) => {
      if (!isRefusal(error, 405)) throw error;
      throw new DukesError('cannot-erase', 'This server is of a release that cannot erase accounts.');
    });
    return 'account.erased';
  }
}
