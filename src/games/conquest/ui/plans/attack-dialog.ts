import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../../ui/icon.ts';
import { StreamController } from '../../../../ui/stream-controller.ts';
import { TROOPS, type ArmySnapshot, type Troop } from '../../rules/types.ts';
import { ICONS } from '../icons.ts';
import { AttackPlanner } from './attack-planner.ts';
import type { Plan } from '../state/current-plan.ts';
import { sumTroops } from './send-orders.ts';
import styles from './attack-dialog.css';
import { Pager } from '../dock/pager.ts';
import { PlanPage } from './plan-page.ts';

/** The view in `<dukes-attack-dialog>`: the current attacks from the selected castles, then the target, then the troops. */
export class AttackDialog extends PlanPage {
  static override styles = [PlanPage.styles, styles];

  protected readonly kind = 'attack';
  readonly #draft = new StreamController(this, () => this.#planner.draft$);
  readonly #pager = new Pager(this, this.t);

  get #planner(): AttackPlanner {
    return this.uiState(AttackPlanner);
  }

  protected renderPlan(plan: Plan): TemplateResult {
    const title = this.t(`attack.${plan.step}`, { castle: this.snapshot.castles[plan.to].name });
    return html`
      ${this.renderHeading(title, this.describeSources(this.#planner.sources(plan)))} ${this.#renderStep(plan)}
    `;
  }

  #renderStep(plan: Plan): TemplateResult {
    if (plan.step === 'attacks') return this.#renderAttacks(plan);
    return plan.step === 'target' ? this.#renderTarget(plan) : this.#renderTroops(plan);
  }

  #renderAttacks(plan: Plan): TemplateResult {
    const { armies, seat, turn } = this.snapshot;
    const sources = this.#planner.sources(plan).map(({ id }) => id);
    const own = armies.filter((army) => army.owner === seat && sources.includes(army.from));
    const renderArmy = ({ to, waiting, marching, lastArrival }: ArmySnapshot) => {
      const troops = sumTroops([{ troops: waiting }, { troops: marching }]);
      return this.renderTroopLine(to, troops, this.t('attack.due', { count: lastArrival - turn }));
    };
    const { items, moreButton } = this.#pager.page(own, this.#pager.rows, renderArmy);
    return html`
      <div class="body paged">
        ${own.length ? items : html`<p class="hint">${this.t('attack.none')}</p>`}
      </div>
      <footer>${moreButton}${this.renderButton('attack.new', () => this.#planner.goTo('target', plan), 'Enter')}</footer>
    `;
  }

  #renderTarget(plan: Plan): TemplateResult {
    const garrison = plan.to === plan.from ? nothing : this.renderGarrison(plan.to);
    return html`
      <div class="body">${garrison}<p class="hint">${this.t('attack.pick')}</p></div>
      <footer>${this.renderButton('attack.back', () => this.#planner.goTo('attacks', plan), 'Escape')}</footer>
    `;
  }

  #renderTroops(plan: Plan): TemplateResult {
    const planner = this.#planner;
    const { text, tone } = planner.forecast(plan);
    return html`
      <div class="body troops">
        ${this.renderGarrison(plan.to)}${TROOPS.map((troop) => this.#renderStepper(troop, plan))}
        <p class="forecast ${tone}">${text}</p>
      </div>
      <footer>
        ${this.renderButton('attack.all', () => planner.chooseAll(plan))}
        ${this.renderButton('attack.confirm', () => planner.confirm(plan), 'Enter')}
      </footer>
    `;
  }

  #renderStepper(troop: Troop, plan: Plan): TemplateResult {
    const { t } = this;
    const planner = this.#planner;
    const name = t(`troop.${troop}`);
    const available = planner.available(plan)[troop];
    const onInput = ({ target }: { target: HTMLInputElement }) => {
      const count = planner.choose(troop, target.valueAsNumber, plan);
      // An emptied field is left alone, so that the player can type on.
      if (target.value) target.value = `${count}`;
    };
    return html`<div class="stepper ${available ? '' : 'empty'}">
      <label title=${name}>
        ${icon(ICONS[troop])}<span class="spoken">${name}</span>
        <input
          type="number"
          inputmode="numeric"
          min="0"
          max=${available}
          .value=${`${this.#draft.value.troops[troop]}`}
          @focus=${({ target }: { target: HTMLInputElement }) => target.select()}
          @input=${onInput}
        />
        <small>/ ${this.tag.number(available)}</small>
      </label>
      <button aria-label=${t('attack.fewer', { name })} @click=${() => planner.add(troop, -1, plan)}>−</button>
      <button
        aria-label=${t('attack.more', { name })}
        aria-keyshortcuts=${TROOPS.indexOf(troop) + 1}
        @click=${() => planner.add(troop, 1, plan)}
      >+</button>
    </div>`;
  }
}
