import banner from 'game-icon:knight-banner';
import { html, nothing, type TemplateResult } from 'lit';
import type { DukesError } from '../../engine/error.ts';
import { StreamController } from '../../ui/stream-controller.ts';
import type { ProgressSync } from '../account/progress-sync.ts';
import { AccountElement } from './account-element.ts';

/** `<dukes-heirloom>`: whether a game's progress is safe on the server and, where copies differ, the choice. */
export class ProgressCard extends AccountElement {
  #sync?: ProgressSync;

  constructor() {
    super();
    new StreamController(this, () => this.online.syncs.onShow$);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.load(() => this.#runSync());
  }

  protected override render(): TemplateResult {
    const { t, busy } = this;
    const { guest } = this.account;
    const sync = guest ? this.#sync : undefined;
    const error = guest && !busy ? (this.error ?? sync?.state$.value.error) : undefined;
    return html`<section>
      ${this.heading(banner, 'heirloom.heading')}
      ${guest ? nothing : html`<small>${t('heirloom.about')}</small>${this.button('heirloom.turn-on', () => this.#turnOn())}`}
      ${sync ? this.#copies(sync) : nothing}
      ${sync && !busy ? this.#outcome(sync, error) : this.statusLine()}
      ${error ? this.button('notice.retry', () => this.perform(() => this.#runSync())) : nothing}
    </section>`;
  }

  #outcome(sync: ProgressSync, error?: DukesError): TemplateResult {
    const { t } = this;
    const success = sync.state$.value.conflicts.length ? '' : t('heirloom.kept');
    return html`<p role="status" class=${error ? 'fault' : 'good'}>
      ${error ? t('error.campaign-not-kept', { cause: this.tag.explain(error) }) : success}
    </p>`;
  }

  #copies(sync: ProgressSync): TemplateResult | typeof nothing {
    const { t, tag } = this;
    const { local, conflicts } = sync.state$.value;
    if (!local) return nothing;
    if (!conflicts.length) return html`<p class="copy">${summary(sync, local)}</p>`;
    const serverLabel = (savedAt: number): string =>
      `${t('saves.server')} · ${tag.language.dateTime(savedAt)}`;
    return html`<p class="warning">${t('heirloom.conflict')}</p>
      <ul>
        ${this.#choice(sync, 'local', t('saves.here'), local)}
        ${conflicts.map(({ id, savedAt, text }) => this.#choice(sync, id, serverLabel(savedAt), text))}
      </ul>`;
  }

  #choice(sync: ProgressSync, id: string, label: string, text: string | null): TemplateResult {
    if (!text) return html`<li class="copy"><em>${label}</em> ${this.t('heirloom.unreadable')}</li>`;
    const confirming = this.confirming === id;
    const choose = (): void => this.confirm(id, () => sync.choose(text));
    return html`<li class="copy">
      <em>${label}</em>
      ${summary(sync, text)}${this.button(confirming ? 'heirloom.sure' : 'heirloom.choose', choose, confirming ? 'primary' : '')}
    </li>`;
  }

  #turnOn(): Promise<void> {
    return this.perform(async () => {
      await this.account.ensureGuest();
      await this.#runSync();
    });
  }

  async #runSync(): Promise<void> {
    const scheduler = await this.online.syncs.schedulerFor(this.account, this.session.module!);
    this.#sync = scheduler.sync;
    await scheduler.run();
  }
}

function summary({ progress }: ProgressSync, text: string): TemplateResult {
  const [headline, details] = progress.describe(text);
  return html`<b>${headline}</b><small>${details}</small>`;
}
