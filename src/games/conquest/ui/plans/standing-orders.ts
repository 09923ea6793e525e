import { html, type TemplateResult } from 'lit';
import { icon } from '../../../../ui/icon.ts';
import type { Castle, Troop } from '../../rules/types.ts';
import { ICONS } from '../icons.ts';
import type { Plan } from '../state/current-plan.ts';
import { StandingPlanner, TRAINING_CHOICES } from './standing-planner.ts';
import { PlanPage } from './plan-page.ts';

/** `<dukes-standing-orders>`: what the selected castles keep training, and where their new troops go. */
export class StandingOrders extends PlanPage {
  protected readonly kind = 'standing';

  get #planner(): StandingPlanner {
    return this.uiState(StandingPlanner);
  }

  protected renderPlan(plan: Plan): TemplateResult {
    const { t } = this;
    const planner = this.#planner;
    const castles = this.selection.obeying(plan.from);
    const subtitle = castles.length > 1 ? t('panel.castles', { count: castles.length }) : castles[0].name;
    if (plan.step === 'rally') {
      return html`${this.renderHeading(t('standing.rally'), subtitle)}
        <div class="body"><p class="hint">${t('standing.pick')}</p></div>
        <div class="choices">${this.renderButton('standing.none', () => planner.setRally(null, plan), '0')}</div>`;
    }
    const renderChoice = (train: Troop | null, key: number) =>
      html`<button
        aria-label=${planner.describeTraining(train)}
        title=${planner.describeTraining(train)}
        aria-keyshortcuts=${key}
        aria-pressed=${castles.every((castle) => castle.train === train)}
        @click=${() => planner.setTraining(train, plan)}
      >
        ${train ? icon(ICONS[train]) : '–'}
      </button>`;
    return html`
      ${this.renderHeading(t('panel.standing'), subtitle)}
      <div class="body keep" role="group" aria-labelledby="keep-training">
        <small id="keep-training">${t('standing.keep')}</small>${TRAINING_CHOICES.map(renderChoice)}
      </div>
      <div class="choices">
        <button class="rally" aria-keyshortcuts="R" @click=${() => planner.goTo('rally', plan)}>
          <b>${t('standing.rally')}</b>
          <small>${this.#describeRallies(castles)}</small>
        </button>
      </div>
    `;
  }

  #describeRallies(castles: Castle[]): string {
    // The rally castle itself has none, which is no disagreement.
    const senders = castles.filter(({ id }) => !castles.some(({ rally }) => rally === id));
    const rallies = new Set(senders.map(({ rally }) => rally));
    return rallies.size === 1 ? this.#planner.describeRally(senders[0].rally) : this.t('standing.mixed');
  }
}
