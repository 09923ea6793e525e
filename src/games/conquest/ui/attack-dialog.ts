import { html, type TemplateResult } from 'lit';
import { Observable } from 'rxjs';
import { icon } from '../../../ui/icon.ts';
import { TROOPS, type ArmySnapshot, type Troop, type Troops } from '../rules/types.ts';
import css from './attack-dialog.css';
import { Docked } from './docked.ts';
import { Draft } from './draft.ts';
import { arms } from './heraldry.ts';
import { ICONS } from './icons.ts';
import type { Plan } from './orders.ts';

/**
 * `<dukes-attack-dialog>`: a castle's current attacks, then the target, then the troops. Time waits for it.
 * @event plan - The player asks for another step; the detail is the new plan, or null to close.
 */
export class AttackDialog extends Docked {
  static override sheet = css;
  static override properties = { plan: { attribute: false } };

  declare plan: Plan;
  readonly #draft = new Draft();

  get #garrison(): Troops {
    return this.snapshot.castles[this.plan.from].troops;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The hold is the subscription's teardown, so it ends however the dialog leaves the page.
    this.watch(new Observable(() => this.store.hold()));
  }

  /** The keys of the last step. */
  press(key: string): void {
    const troop: Troop | undefined = key === '-' ? this.#draft.last : TROOPS[Number(key) - 1];
    if (key === 'Enter') void this.#confirm();
    else if (troop) this.#add(troop, key === '-' ? -1 : 1);
  }

  #add(troop: Troop, change: number): void {
    const wanted = this.#draft.troops[troop] + change;
    const facts = {
      name: this.t(`troop.${troop}`),
      count: this.#set(troop, wanted),
      of: this.#garrison[troop],
    };
    if (wanted > facts.of) this.table.tell(this.t('attack.noMore', facts));
    else this.table.announce(this.t('attack.chosen', facts));
  }

  /** Chooses as near to `wanted` as the garrison allows, and returns how many that is. */
  #set(troop: Troop, wanted: number): number {
    const count = Math.max(0, Math.min(Math.floor(wanted) || 0, this.#garrison[troop]));
    this.#draft.set(troop, count);
    this.requestUpdate();
    return count;
  }

  async #confirm(): Promise<void> {
    const { from, to } = this.plan;
    const verdict = await this.store.dispatch({ type: 'send', from, to, troops: this.#draft.troops });
    if (!verdict.ok) return;
    this.table.announce(this.t('attack.sent'));
    this.emit('plan', null);
  }

  #button(label: string, act: () => unknown, kind = ''): TemplateResult {
    return html`<button class=${kind} @click=${act}>${this.t(label)}</button>`;
  }

  #stepButton(label: string, step: Plan['step'], kind = ''): TemplateResult {
    const { from } = this.plan;
    return this.#button(label, () => this.emit('plan', { step, from, to: from }), kind);
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const { step, from, to } = this.plan;
    const { castles } = this.snapshot;
    return html`
      <header>
        <h2 id="attack-title">${t(`attack.${step}`, { castle: castles[to].name })}</h2>
        <small>${t('attack.from', { castle: castles[from].name })}</small>
      </header>
      <button class="close quiet" aria-label=${t('attack.close')} @click=${() => this.emit('plan', null)}>×</button>
      ${step === 'attacks' ? this.#attacks() : step === 'target' ? this.#target() : this.#troops()}
    `;
  }

  #attacks(): TemplateResult {
    const { armies, seat, turn } = this.snapshot;
    const own = armies.filter((army) => army.owner === seat && army.from === this.plan.from);
    const draw = ({ to, waiting, marching, lastArrival }: ArmySnapshot) => {
      const due = this.t('attack.due', { count: lastArrival - turn });
      return this.#line(to, (troop) => waiting[troop] + marching[troop], due);
    };
    const [shown, more] = this.page(own, this.room.rows, draw);
    return html`
      <div class="body paged">${own.length ? shown : html`<p class="hint">${this.t('attack.none')}</p>`}</div>
      <footer>${more}${this.#stepButton('attack.new', 'target', 'primary')}</footer>
    `;
  }

  #target(): TemplateResult {
    const { from, to } = this.plan;
    return html`
      <div class="body">
        ${to === from ? html`<p class="hint">${this.t('attack.pick')}</p>` : this.#defenders()}
      </div>
      <footer>${this.#stepButton('attack.back', 'attacks')}</footer>
    `;
  }

  #troops(): TemplateResult {
    const all = () => TROOPS.forEach((troop) => this.#set(troop, Infinity));
    return html`
      <div class="body muster">${this.#defenders()}${TROOPS.map((troop) => this.#stepper(troop))}</div>
      <footer>
        ${this.#button('attack.all', all)}${this.#button('attack.confirm', () => this.#confirm(), 'primary')}
      </footer>
    `;
  }

  #defenders(): TemplateResult {
    const { id, troops } = this.snapshot.castles[this.plan.to];
    return this.#line(id, (troop) => troops[troop], this.t('attack.garrison'));
  }

  /** A castle's arms and name, with a count of each kind of troop. */
  #line(id: number, count: (troop: Troop) => number, note: string): TemplateResult {
    const { owner, name } = this.snapshot.castles[id];
    const figure = (troop: Troop) =>
      html`<span>
        ${icon(ICONS[troop])}<span class="spoken">${this.t(`troop.${troop}`)}</span>
        ${this.table.number(count(troop))}
      </span>`;
    return html`<p class="line">
      ${arms(this.snapshot, owner)}<b>${name}</b> <small>${note}</small>
      <span class="row">${TROOPS.map(figure)}</span>
    </p>`;
  }

  #stepper(troop: Troop): TemplateResult {
    const { t } = this;
    const name = t(`troop.${troop}`);
    const available = this.#garrison[troop];
    const type = ({ target }: { target: HTMLInputElement }) => {
      const count = this.#set(troop, target.valueAsNumber);
      // An emptied field is left alone, so that the player can type on.
      if (target.value) target.value = `${count}`;
    };
    const nudge = (label: string, sign: string, change: number) =>
      html`<button aria-label=${t(label, { name })} @click=${() => this.#add(troop, change)}>${sign}</button>`;
    return html`<div class="stepper ${available ? '' : 'empty'}">
      <label title=${name}>
        ${icon(ICONS[troop])}<span class="spoken">${name}</span>
        <input
          type="number"
          inputmode="numeric"
          min="0"
          max=${available}
          .value=${`${this.#draft.troops[troop]}`}
          @focus=${({ target }: { target: HTMLInputElement }) => target.select()}
          @input=${type}
        />
        <small>/${this.table.number(available)}</small>
      </label>
      ${nudge('attack.fewer', '−', -1)}${nudge('attack.more', '+', 1)}
    </div>`;
  }
}
