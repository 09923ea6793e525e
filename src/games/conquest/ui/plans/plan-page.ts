import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { distinctUntilChanged, EMPTY, noop, Observable, switchMap } from 'rxjs';
import { icon } from '../../../../ui/icon.ts';
import { TROOPS, type Castle, type Troops } from '../../rules/types.ts';
import forecastStyles from './forecast.css';
import { arms } from '../heraldry.ts';
import { ICONS } from '../icons.ts';
import { kindOf, type Plan, type PlanKind } from '../state/current-plan.ts';
import { FocusRequests } from '../state/focus-requests.ts';
import { DockPage } from '../dock/dock-page.ts';
import styles from './plan-page.css';

/**
 * A page that shows one kind of plan, with its step as the attribute `step`, and at other times shows nothing.
 * Time waits for it, unless it only follows a drag.
 */
export abstract class PlanPage extends DockPage {
  static override styles: CSSResultGroup = [DockPage.styles, forecastStyles, styles];

  protected abstract readonly kind: PlanKind;
  protected abstract renderPlan(plan: Plan): TemplateResult;

  protected get isActive(): boolean {
    return kindOf(this.currentPlan.plan$.value) === this.kind;
  }

  get #plan(): Plan | null {
    return this.isActive ? this.currentPlan.plan$.value : null;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#holdTimeWhileOpen();
    const focus = this.uiState(FocusRequests);
    this.watch(focus.requestsFor('plan'), async () => {
      await this.updateComplete;
      if (this.isActive && focus.claim('plan', this)) this.focusPage();
    });
    this.watch(this.currentPlan.interrupted$, () => {
      if (this.matches(':focus-within')) this.currentPlan.requestFocus();
    });
  }

  protected override willUpdate(): void {
    const plan = this.#plan;
    if (plan) this.box.setAttribute('step', plan.step);
    else this.box.removeAttribute('step');
  }

  protected override render(): TemplateResult | typeof nothing {
    const plan = this.#plan;
    return plan ? this.renderPage('dialog', this.renderPlan(plan)) : nothing;
  }

  protected renderHeading(title: string, subtitle: string): TemplateResult {
    return html`<header><h2 id="title">${title}</h2><small>${subtitle}</small></header>
      <button class="close quiet" aria-label=${this.t('attack.close')} aria-keyshortcuts="." @click=${() => this.currentPlan.close()}>×</button>`;
  }

  protected describeSources(castles: Castle[]): string {
    return this.t('attack.from', { castle: castles[0].name, count: castles.length });
  }

  /** A button whose text is the string `label`. The one that Enter presses stands out. */
  protected renderButton(label: string, onClick: () => unknown, key?: string): TemplateResult {
    return html`<button class=${key === 'Enter' ? 'primary' : ''} aria-keyshortcuts=${key ?? nothing} @click=${onClick}>${this.t(label)}</button>`;
  }

  protected renderGarrison(id: number): TemplateResult {
    return this.renderTroopLine(id, this.snapshot.castles[id].troops, this.t('attack.garrison'));
  }

  /** A castle's arms and name, with a count of each kind of troop. */
  protected renderTroopLine(id: number, troops: Troops, note: string): TemplateResult {
    const { owner, name } = this.snapshot.castles[id];
    const counts = TROOPS.map(
      (troop) =>
        html`<span>
          ${icon(ICONS[troop])}<span class="spoken">${this.t(`troop.${troop}`)}</span>
          ${this.tag.number(troops[troop])}
        </span>`,
    );
    return html`<p class="line">
      ${arms(this.snapshot, owner)}<b>${name}</b> <small>${note}</small>
      <span class="row">${counts}</span>
    </p>`;
  }

  /** The release is the subscription's teardown, so the hold also ends if the element leaves the page. */
  #holdTimeWhileOpen(): void {
    const hold$ = new Observable<never>(() => this.store.hold());
    const holdWhileOpen$ = this.currentPlan.plan$.pipe(
      distinctUntilChanged((before, after) => kindOf(before) === kindOf(after)),
      switchMap((plan) => (kindOf(plan) === this.kind && !plan?.dragged ? hold$ : EMPTY)),
    );
    this.watch(holdWhileOpen$, noop);
  }
}
