import banner from 'game-icon:knight-banner';
import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { DukesError } from '../../engine/error.ts';
import { StreamController } from '../../ui/stream-controller.ts';
import type { Conflict, ProgressSync } from '../account/progress-sync.ts';
import type { Offer, SyncScheduler } from '../account/sync-scheduler.ts';
import { AccountElement } from './account-element.ts';

/** `<dukes-heirloom>`: whether a game's progress is safe on the server, and any question about it. */
export class ProgressCard extends AccountElement {
  @property({ attribute: false }) mode!: string;

  #scheduler?: SyncScheduler;
  /** Whose progress is shown. */
  #guestId?: string;
  #offerShown = false;

  constructor() {
    super();
    new StreamController(this, () => this.online.syncs.onShow$);
  }

  protected override willUpdate(): void {
    const guestId = this.account.guest?.id;
    if (guestId === this.#guestId) return;
    this.#scheduler = undefined;
    if (this.busy) return;
    this.#guestId = guestId;
    this.load(() => this.#runSync());
  }

  /** The card may be far below the field in which a code has just been entered. It grows until its sync ends. */
  protected override updated(): void {
    const offer = this.busy ? null : this.querySelector('.offer');
    if (!this.#offerShown) offer?.scrollIntoView({ block: 'nearest' });
    this.#offerShown = !!offer;
  }

  protected override render(): TemplateResult {
    const { t, busy } = this;
    const { guest } = this.account;
    const scheduler = this.#scheduler;
    const sync = scheduler?.sync;
    const error = guest && !busy ? (this.error ?? sync?.state$.value.error) : undefined;
    const turnOn = () => this.perform(async () => void (await this.account.ensureGuest()));
    return html`<section>
      ${this.heading(banner, 'heirloom.heading')}
      ${guest ? nothing : html`<small>${t('heirloom.about')}</small>${this.button('heirloom.turn-on', turnOn)}`}
      ${sync ? this.#copies(sync) : nothing}
      ${(sync && !busy) || error ? this.#outcome(sync, error) : this.statusLine()}
      ${error ? this.button('notice.retry', () => this.perform(() => this.#runSync())) : nothing}
      ${scheduler?.offer ? this.#offer(scheduler, scheduler.offer) : nothing}
    </section>`;
  }

  #outcome(sync?: ProgressSync, error?: DukesError): TemplateResult {
    const { t } = this;
    const success = sync?.state$.value.conflict ? '' : t('heirloom.kept');
    return html`<p role="status" class=${error ? 'fault' : 'good'}>
      ${error ? t('error.campaign-not-kept', { cause: this.tag.explain(error) }) : success}
    </p>`;
  }

  #copies(sync: ProgressSync): TemplateResult | typeof nothing {
    const { t } = this;
    const { local, conflict } = sync.state$.value;
    if (!local) return nothing;
    if (!conflict) return html`<p class="copy">${summary(sync, local)}</p>`;
    const serverLabel = (savedAt: number): string => `${t('saves.server')} · ${this.exactTime(savedAt)}`;
    return html`<p class="warning">${t(conflict.question)}</p>
      <ul>
        ${this.#choice(sync, conflict, 'local', t('saves.here'), conflict.local)}
        ${conflict.copies.map(({ id, savedAt, text }) => this.#choice(sync, conflict, id, serverLabel(savedAt), text))}
      </ul>`;
  }

  #choice(
    sync: ProgressSync,
    { warning }: Conflict,
    id: string,
    label: string,
    text: string | null,
  ): TemplateResult {
    if (!text) return html`<li class="copy"><em>${label}</em> ${this.t('heirloom.unreadable')}</li>`;
    const confirming = this.confirming === id;
    const choose = (): void => this.confirm(id, () => sync.choose(text));
    return html`<li class="copy">
      <em>${label}</em>
      ${summary(sync, text)}${this.button(confirming ? warning : 'heirloom.choose', choose, confirming ? 'primary' : '')}
    </li>`;
  }

  #offer(scheduler: SyncScheduler, { text, owner }: Offer): TemplateResult {
    const { t } = this;
    const answer = (isMine: boolean) => () => this.perform(() => scheduler.answerOffer(isMine));
    // With no guest to go back to, it cannot be reached again.
    const giveUp = (): void => this.confirm('offer', () => scheduler.answerOffer(false));
    const giveUpLabel = this.confirming === 'offer' ? 'outbox.discard-sure' : 'heirloom.give-up';
    return html`<div class="warning offer">
      <p role="alert">${owner ? t('heirloom.offer', { name: owner }) : t('heirloom.offer-unowned')}</p>
      <p class="copy">${summary(scheduler.sync, text)}</p>
      <div class="row wide">
        ${this.button('heirloom.add', answer(true), 'primary')}
        ${owner ? this.button('heirloom.apart', answer(false)) : this.button(giveUpLabel, giveUp)}
      </div>
    </div>`;
  }

  async #runSync(): Promise<void> {
    if (!this.account.guest) return;
    this.#scheduler = await this.online.syncs.schedulerFor(this.mode);
    await this.#scheduler?.run();
  }
}

function summary({ progress }: ProgressSync, text: string): TemplateResult {
  const [headline, details] = progress.describe(text);
  return html`<b>${headline}</b><small>${details}</small>`;
}
