import { html, type TemplateResult } from 'lit';
import { icon } from '../../../../ui/icon.ts';
import { TROOPS, type Castle, type Troop } from '../../rules/types.ts';
import { ICONS } from '../icons.ts';
import { Planner } from './planner.ts';

/** What a castle can keep training. A choice's place in the list is its key. */
const CHOICES = [null, ...TROOPS];

/** `<dukes-standing-orders>`: what the selected castles keep training, and where their new troops go. */
export class StandingOrders extends Planner {
  get #castles(): Castle[] {
    return this.desk.chosen(this.plan.from);
  }

  press(key: string): void {
    const choice = CHOICES[parseInt(key)];
    if (key === 'Escape' || key === '.') this.goTo(null);
    else if (this.plan.step === 'rally') {
      if (key === 'Enter') this.pick(this.plan.to);
      else if (key === '0') this.#rally(null);
    } else if (key === 'Enter' || key === 't') this.goTo(null);
    else if (key === 'r') this.goTo('rally');
    else if (choice !== undefined) this.#train(choice);
  }

  pick(id: number | null): void {
    if (this.plan.step !== 'rally') {
      this.goTo(null);
      this.desk.pick(id);
    } else if (id === null) return;
    else if (this.desk.owns(id) && this.#castles.some((castle) => castle.id !== id)) this.#rally(id);
    else this.desk.refuse(this.t('standing.another'));
  }

  #train(train: Troop | null): void {
    this.give(
      this.#castles.map(({ id }) => ({ type: 'standing', castle: id, train })),
      (obeyed) => obeyed && this.tag.announce(this.#training(train)),
    );
  }

  /** A rally castle that is among those selected keeps its own troops. */
  #rally(to: number | null): void {
    this.give(
      this.#castles.map(({ id }) => ({ type: 'standing', castle: id, rally: id === to ? null : to })),
      (obeyed) => {
        if (!obeyed) return;
        this.tag.announce(this.#destination(to));
        this.goTo(null);
      },
    );
  }

  #training(train: Troop | null): string {
    return train ? this.t('standing.train', { name: this.t(`troop.${train}`) }) : this.t('standing.stop');
  }

  #destination(rally: number | null): string {
    return rally === null
      ? this.t('standing.stay')
      : this.t('standing.go', { castle: this.snapshot.castles[rally].name });
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const castles = this.#castles;
    const whose = castles.length > 1 ? t('panel.castles', { count: castles.length }) : castles[0].name;
    if (this.plan.step === 'rally') {
      return html`${this.heading(t('standing.rally'), whose)}
        <div class="body"><p class="hint">${t('standing.pick')}</p></div>
        <div class="choices">${this.button('standing.none', () => this.#rally(null), '0')}</div>`;
    }
    const choice = (train: Troop | null, key: number) =>
      html`<button
        aria-label=${this.#training(train)}
        title=${this.#training(train)}
        aria-keyshortcuts=${key}
        aria-pressed=${castles.every((castle) => castle.train === train)}
        @click=${() => this.#train(train)}
      >
        ${train ? icon(ICONS[train]) : '–'}
      </button>`;
    // The rally castle itself has none, which is no disagreement.
    const rallies = new Set(
      castles.filter(({ id }) => !castles.some(({ rally }) => rally === id)).map(({ rally }) => rally),
    );
    return html`
      ${this.heading(t('panel.standing'), whose)}
      <div class="body keep" role="group" aria-labelledby="keep-training">
        <small id="keep-training">${t('standing.keep')}</small>${CHOICES.map(choice)}
      </div>
      <div class="choices">
        <button class="rally" aria-keyshortcuts="R" @click=${() => this.goTo('rally')}>
          <b>${t('standing.rally')}</b>
          <small>${rallies.size === 1 ? this.#destination([...rallies][0]) : t('standing.mixed')}</small>
        </button>
      </div>
    `;
  }
}
