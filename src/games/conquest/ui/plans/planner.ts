import { html, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { Observable } from 'rxjs';
import { icon } from '../../../../ui/icon.ts';
import { TROOPS, type Castle, type ConquestCommand, type Troop } from '../../rules/types.ts';
import { Docked } from '../docked.ts';
import { arms } from '../heraldry.ts';
import { ICONS } from '../icons.ts';
import { aiming, type Plan } from '../orders.ts';
import styles from './planner.css';

/**
 * A page of the dock on which an order is prepared. Time waits for it, unless it only follows a drag.
 * @event plan - The player asks for another step; the detail is the new plan, or null to close.
 */
export abstract class Planner extends Docked {
  static override styles: CSSResultGroup = styles;
  static override properties = { plan: { attribute: false } };

  declare plan: Plan;
  /** Resolves once the last order has been answered, and the page has moved on. */
  settled?: Promise<void>;
  #unanswered = false;

  /** Any of the game's keys but the arrows and the zoom. */
  abstract press(key: string): void;
  /** A castle picked on the map, or bare ground. */
  abstract pick(id: number | null): void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.className = 'dock card plan';
    this.role = 'dialog';
    this.part.add('dialog');
    this.setAttribute('aria-labelledby', 'plan-title');
    // The hold is the subscription's teardown, so it ends however the dialog leaves the page.
    if (!this.plan.dragged) this.watch(new Observable(() => this.store.hold()));
  }

  protected override updated(changed: PropertyValues): void {
    const { plan } = this;
    // The focus goes to the map, where nothing would say why.
    if (changed.has('plan') && changed.get('plan')?.step !== plan.step && aiming(plan) && !plan.dragged)
      this.tag.announce(this.t(plan.step === 'rally' ? 'standing.pick' : 'attack.pick'));
  }

  /** The castles that will obey, without the target if it is one of them. */
  protected get sources(): Castle[] {
    const { from, to } = this.plan;
    return this.desk.chosen(from).filter(({ id }) => id !== to || id === from);
  }

  protected goTo(step: Plan['step'] | null, to = this.plan.from): void {
    this.emit('plan', step && { step, from: this.plan.from, to });
  }

  /** Gives orders, and calls back if they were obeyed. Troops are not sent twice while a server has yet to answer. */
  protected give(orders: ConquestCommand[], then: (obeyed: boolean) => void): void {
    if (this.#unanswered && orders[0].type === 'send') return;
    this.#unanswered = true;
    this.settled = this.desk
      .give(orders)
      .finally(() => (this.#unanswered = false))
      .then(then);
  }

  protected heading(title: string, note = this.origin()): TemplateResult {
    return html`<header><h2 id="plan-title">${title}</h2><small>${note}</small></header>
      <button class="close quiet" aria-label=${this.t('attack.close')} aria-keyshortcuts="." @click=${() => this.goTo(null)}>×</button>`;
  }

  protected origin(): string {
    const { sources } = this;
    return this.t('attack.from', { castle: sources[0].name, count: sources.length });
  }

  protected button(label: string, act: () => unknown, key?: string): TemplateResult {
    return html`<button class=${key === 'Enter' ? 'primary' : ''} .ariaKeyShortcuts=${key ?? null} @click=${act}>${this.t(label)}</button>`;
  }

  protected defenders(): TemplateResult {
    const { id, troops } = this.snapshot.castles[this.plan.to];
    return this.line(id, (troop) => troops[troop], this.t('attack.garrison'));
  }

  /** A castle's arms and name, with a count of each kind of troop. */
  protected line(id: number, count: (troop: Troop) => number, note: string): TemplateResult {
    const { owner, name } = this.snapshot.castles[id];
    const figure = (troop: Troop) =>
      html`<span>
        ${icon(ICONS[troop])}<span class="spoken">${this.t(`troop.${troop}`)}</span>
        ${this.tag.number(count(troop))}
      </span>`;
    return html`<p class="line">
      ${arms(this.snapshot, owner)}<b>${name}</b> <small>${note}</small>
      <span class="row">${TROOPS.map(figure)}</span>
    </p>`;
  }
}
