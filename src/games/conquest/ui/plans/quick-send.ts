import { html, type TemplateResult } from 'lit';
import { distinctUntilChanged, filter, map } from 'rxjs';
import { StreamController } from '../../../../ui/stream-controller.ts';
import type { Plan } from '../state/current-plan.ts';
import { QuickSendPlanner } from './quick-send-planner.ts';
import { SendShare, SHARES } from '../state/send-share.ts';
import { PlanPage } from './plan-page.ts';

/** `<dukes-quick-send>`: the share of the garrison that a drag or Enter will send, and what would come of it. */
export class QuickSend extends PlanPage {
  protected readonly kind = 'quick';
  readonly #share = new StreamController(this, () => this.uiState(SendShare).percent$);
  readonly #forecast = new StreamController(this, () => this.#planner.forecast$);

  get #planner(): QuickSendPlanner {
    return this.uiState(QuickSendPlanner);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A player who aims by the keys has the focus on the map, and would not come across the forecast.
    const spoken$ = this.#planner.forecast$.pipe(
      filter((forecast) => forecast !== null),
      filter(() => !this.currentPlan.plan$.value?.dragged),
      map(({ text }) => text),
      distinctUntilChanged(),
    );
    this.watch(spoken$, (text) => this.tag.announce(text));
  }

  protected renderPlan(plan: Plan): TemplateResult {
    const { t } = this;
    const forecast = this.#forecast.value;
    const title = t('quick.title', { count: this.#planner.troopCount(plan) });
    const body = forecast
      ? html`${this.renderGarrison(plan.to)}<p class="forecast ${forecast.tone}">${forecast.text}</p>`
      : html`<p class="hint">${t(plan.dragged ? 'quick.drop' : 'attack.pick')}</p>`;
    return html`
      ${this.renderHeading(title, this.describeSources(this.#planner.sources(plan)))}
      <div class="body">${body}</div>
      <div class="choices">${SHARES.map((share, index) => this.#renderShare(share, index + 1))}</div>
    `;
  }

  #renderShare(share: number, key: number): TemplateResult {
    return html`<button
      aria-pressed=${share === this.#share.value}
      aria-keyshortcuts=${key}
      @click=${() => this.uiState(SendShare).set(share)}
    >
      ${this.t('quick.share', { share })}
    </button>`;
  }
}
