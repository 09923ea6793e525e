import { html, type PropertyValues, type TemplateResult } from 'lit';
import { total } from '../../rules/troops.ts';
import { pool, sendShare, type Send } from './muster.ts';
import { omen } from './omen.ts';
import { Planner } from './planner.ts';

const SHARES = [25, 50, 75, 100];
/** Pixels from the map's side and top that the label over the target needs. */
const LABEL = { across: 92, down: 110 };

/** `<dukes-quick-send>`: sends a share of the garrison, at the end of a drag or on Enter. */
export class QuickSend extends Planner {
  /** Repeats the forecast over the target, where a dragging player looks. */
  readonly #label = Object.assign(document.createElement('p'), { ariaHidden: 'true' });
  #told = '';

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#label.remove();
  }

  press(key: string): void {
    const share: number | undefined = SHARES[parseInt(key) - 1];
    if (key === 'Escape' || key === '.') this.goTo(null);
    else if (key === 'Enter') this.pick(this.plan.to);
    else if (share || key === 'q') this.desk.setShare(share);
  }

  pick(id: number | null): void {
    const { from, dragged } = this.plan;
    if (id === null || id === from) {
      if (dragged) this.goTo(null);
      else if (id === from) this.desk.refuse(this.t('attack.another'));
      return;
    }
    const orders = this.#orders(id);
    // A drag is over whatever comes of it, and a refusal then shows over the panel.
    if (dragged) this.goTo(null);
    if (!total(pool(orders))) return this.desk.refuse(this.t('quick.empty'));
    this.give(orders, (obeyed) => {
      if (!obeyed) return;
      this.tag.announce(this.t('attack.sent'));
      if (!dragged) this.goTo(null);
    });
  }

  #orders(to: number): Send[] {
    const castles = this.desk.chosen(this.plan.from).filter(({ id }) => id !== to);
    return sendShare(castles, to, this.desk.share);
  }

  protected override render(): TemplateResult {
    const { t, desk } = this;
    const { from, to, dragged } = this.plan;
    const choice = (share: number, place: number) =>
      html`<button aria-pressed=${share === desk.share} aria-keyshortcuts=${place + 1} @click=${() => desk.setShare(share)}>
        ${t('quick.share', { share })}
      </button>`;
    const count = total(pool(sendShare(this.sources, to, desk.share)));
    const hint = html`<p class="hint">${t(dragged ? 'quick.drop' : 'attack.pick')}</p>`;
    return html`
      ${this.heading(t('quick.title', { count }))}
      <div class="body">${to === from ? hint : html`${this.defenders()}<p class="omen"></p>`}</div>
      <div class="choices">${SHARES.map(choice)}</div>
    `;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const { from, to, dragged } = this.plan;
    const label = this.#label;
    const castle = this.parentElement?.querySelector<HTMLElement>(`[data-castle="${to}"]`);
    if (!castle || to === from) return label.remove();
    const { text, tone } = omen(this.snapshot, this.#orders(to), this.tag);
    for (const line of [label, this.querySelector('.omen')!])
      Object.assign(line, { textContent: text, className: `omen ${tone}` });
    if (!dragged && text !== this.#told) this.tag.announce((this.#told = text));
    this.#place(castle);
  }

  #place(castle: HTMLElement): void {
    const board = castle.parentElement!;
    const view = board.parentElement!;
    const [left, top = 0] = board.style.translate.split(' ').map(parseFloat);
    const [x, y] = [left + castle.offsetLeft, top + castle.offsetTop];
    // Clear of the finger, and below the castle where there is no room above.
    const gap = Math.max(40, castle.offsetWidth * 0.7);
    const above = y > LABEL.down;
    const across = Math.max(LABEL.across, Math.min(x, view.clientWidth - LABEL.across));
    this.#label.style.cssText = `left: ${across}px; top: ${above ? y - gap : y + gap}px; translate: -50% ${above ? -100 : 0}%`;
    view.append(this.#label);
  }
}
