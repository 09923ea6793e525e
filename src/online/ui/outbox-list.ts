import hourglass from 'game-icon:hourglass';
import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { QUICK_SLOT } from '../../runtime/saves/entries.ts';
import { StreamController } from '../../ui/stream-controller.ts';
import { errorOf, unrankedKey, type OutboxItem } from '../account/outbox-item.ts';
import { AccountElement } from './account-element.ts';

/** `<dukes-outbox>`: the scores and saves that the server does not have yet, and why. */
export class OutboxList extends AccountElement {
  /** Without one, it lists both. */
  @property() kind?: OutboxItem['kind'];

  constructor() {
    super();
    new StreamController(this, () => this.account.outbox.changes$);
  }

  protected override render(): TemplateResult | typeof nothing {
    const items = this.account.outbox.items.filter(({ kind }) => kind === (this.kind ?? kind));
    if (!items.length) return nothing;
    return html`<section>
      ${this.heading(hourglass, 'outbox.heading')}
      <ul>${repeat(
        items,
        ({ id }) => id,
        (item) => this.#item(item),
      )}</ul>
    </section>`;
  }

  #item(item: OutboxItem): TemplateResult {
    const { t, account } = this;
    const { outbox } = account;
    const { id, state, guest, madeAt } = item;
    const sending = outbox.isSending(id);
    const error = !sending && errorOf(item);
    const owner = guest && guest !== account.guest?.id && account.find(guest)?.name;
    const discarding = this.confirming === id;
    const send = () => this.perform(() => outbox.send(id));
    const discard = () => this.confirm(id, () => outbox.discard(id));
    return html`<li class="copy">
      <b>${this.#title(item)}</b>
      <small>${this.exactTime(madeAt)}${owner ? ` · ${t('outbox.owner', { name: owner })}` : ''}</small>
      <p role="status">
        ${error ? html`<span class="fault">${t(item.kind === 'save' ? 'error.not-kept' : unrankedKey(item), { cause: this.tag.explain(error) })}</span>` : nothing}
        ${t(sending ? 'account.busy' : `outbox.${state}`)}
        ${outbox.outlivesPage(id) || state === 'refused' ? nothing : t('outbox.fleeting')}
      </p>
      <div class="row wide">
        ${state === 'refused' ? nothing : this.button(state === 'held' ? 'ranks.send' : 'notice.retry', send)}
        ${this.button(discarding ? 'outbox.discard-sure' : 'outbox.discard', discard, discarding ? 'primary' : '')}
      </div>
    </li>`;
  }

  #title(item: OutboxItem): string {
    const { t } = this;
    if (item.kind === 'score') {
      const { board, score } = item;
      const title = t('outbox.score', { board: t(`ranks.${board}`) });
      return score === undefined ? title : `${title} · ${t(`ranks.${board}-score`, { count: score })}`;
    }
    return `${item.slot === QUICK_SLOT ? t('saves.quick') : item.slot} · ${t(`title.mode.${item.mode}`)}`;
  }
}
