import { html, type TemplateResult } from 'lit';
import { icon } from '../../../../ui/icon.ts';
import { TROOPS, type ArmySnapshot, type Troop, type Troops } from '../../rules/types.ts';
import { ICONS } from '../icons.ts';
import styles from './attack-dialog.css';
import { Draft } from './draft.ts';
import { pool, sendTroops, type Send } from './muster.ts';
import { omen } from './omen.ts';
import { Planner } from './planner.ts';

/** `<dukes-attack-dialog>`: the current attacks from the selected castles, then the target, then the troops. */
export class AttackDialog extends Planner {
  static override styles = [Planner.styles, styles];

  readonly #draft = new Draft();

  get #garrison(): Troops {
    return pool(this.sources);
  }

  get #orders(): Send[] {
    this.#trim();
    return sendTroops(this.sources, this.plan.to, this.#draft.troops);
  }

  /** Another target may leave fewer castles to draw on, and in a shared game troops fall while this is open. */
  #trim(): void {
    const { troops } = this.#draft;
    for (const troop of TROOPS) this.#draft.set(troop, Math.min(troops[troop], this.#garrison[troop]));
  }

  press(key: string): void {
    const { step, to } = this.plan;
    const troop: Troop | undefined = key === '-' ? this.#draft.last : TROOPS[Number(key) - 1];
    if (key === 'Escape' || key === '.') this.goTo(key === 'Escape' && step === 'target' ? 'attacks' : null);
    else if (key !== 'Enter') {
      if (troop && step === 'troops') this.#add(troop, key === '-' ? -1 : 1);
    } else if (step === 'attacks') this.goTo('target');
    else if (step === 'target') this.pick(to);
    else this.#confirm();
  }

  pick(id: number | null): void {
    if (id === this.plan.from) this.desk.refuse(this.t('attack.another'));
    else if (id !== null) this.goTo('troops', id);
  }

  #add(troop: Troop, change: number): void {
    const wanted = this.#draft.troops[troop] + change;
    const facts = {
      name: this.t(`troop.${troop}`),
      count: this.#set(troop, wanted),
      of: this.#garrison[troop],
    };
    if (wanted > facts.of) this.desk.refuse(this.t('attack.noMore', facts));
    else this.tag.announce(`${this.t('attack.chosen', facts)}. ${this.#omen().text}`);
  }

  /** Chooses as near to `wanted` as the garrison allows, and returns how many that is. */
  #set(troop: Troop, wanted: number): number {
    const count = Math.max(0, Math.min(Math.floor(wanted) || 0, this.#garrison[troop]));
    this.#draft.set(troop, count);
    this.desk.refusal$.next('');
    this.requestUpdate();
    return count;
  }

  #confirm(): void {
    this.give(this.#orders, (obeyed) => {
      if (!obeyed) return;
      this.tag.announce(this.t('attack.sent'));
      this.goTo(null);
    });
  }

  #omen(): ReturnType<typeof omen> {
    return omen(this.snapshot, this.#orders, this.tag);
  }

  protected override render(): TemplateResult {
    const { step, to } = this.plan;
    return html`
      ${this.heading(this.t(`attack.${step}`, { castle: this.snapshot.castles[to].name }))}
      ${step === 'attacks' ? this.#attacks() : step === 'target' ? this.#target() : this.#troops()}
    `;
  }

  #attacks(): TemplateResult {
    const { armies, seat, turn } = this.snapshot;
    const sources = this.sources.map(({ id }) => id);
    const own = armies.filter((army) => army.owner === seat && sources.includes(army.from));
    const draw = ({ to, waiting, marching, lastArrival }: ArmySnapshot) => {
      const due = this.t('attack.due', { count: lastArrival - turn });
      return this.line(to, (troop) => waiting[troop] + marching[troop], due);
    };
    const [shown, more] = this.page(own, this.room.rows, draw);
    return html`
      <div class="body paged">${own.length ? shown : html`<p class="hint">${this.t('attack.none')}</p>`}</div>
      <footer>${more}${this.button('attack.new', () => this.goTo('target'), 'Enter')}</footer>
    `;
  }

  #target(): TemplateResult {
    const { from, to } = this.plan;
    return html`
      <div class="body">${to === from ? '' : this.defenders()}<p class="hint">${this.t('attack.pick')}</p></div>
      <footer>${this.button('attack.back', () => this.goTo('attacks'), 'Escape')}</footer>
    `;
  }

  #troops(): TemplateResult {
    const { text, tone } = this.#omen();
    const all = () => {
      for (const troop of TROOPS) this.#set(troop, Infinity);
      this.tag.announce(this.#omen().text);
    };
    return html`
      <div class="body muster">
        ${this.defenders()}${TROOPS.map((troop) => this.#stepper(troop))}
        <p class="omen ${tone}">${text}</p>
      </div>
      <footer>
        ${this.button('attack.all', all)}${this.button('attack.confirm', () => this.#confirm(), 'Enter')}
      </footer>
    `;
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
    const nudge = (label: string, sign: string, change: number, key: number | null = null) =>
      html`<button aria-label=${t(label, { name })} .ariaKeyShortcuts=${key} @click=${() => this.#add(troop, change)}>${sign}</button>`;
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
        <small>/ ${this.tag.number(available)}</small>
      </label>
      ${nudge('attack.fewer', '−', -1)}${nudge('attack.more', '+', 1, TROOPS.indexOf(troop) + 1)}
    </div>`;
  }
}
