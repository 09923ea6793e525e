import { html, type TemplateResult } from 'lit';
import { icon } from '../../../ui/icon.ts';
import { GameElement } from '../../../ui/game-element.ts';
import type { Conquest } from '../rules/index.ts';
import { total } from '../rules/troops.ts';
import type { Desk } from './desk.ts';
import { arms, dukeColor } from './heraldry.ts';
import { ICONS } from './icons.ts';
import styles from './standings.css';

const SEVERAL = 'M32 32h208v208H32zm304 240h80v64h64v80h-64v64h-80v-64h-64v-80h64z';
const ALL = 'M32 32h200v200H32zm248 0h200v200H280zM32 280h200v200H32zm248 0h200v200H280z';

/** `<dukes-standings>`: each duke's part of the realm, between the controls that concern no one castle. */
export class Standings extends GameElement<Conquest> {
  static override styles = styles;

  declare desk: Desk;

  override connectedCallback(): void {
    super.connectedCallback();
    this.watch(this.desk.changed$);
    this.watch(this.store.selected$);
  }

  protected override render(): TemplateResult {
    const { desk, t } = this;
    const { share, commanding, own } = desk;
    const medal = (label: string, face: unknown, act: () => void, key: string, pressed?: boolean) =>
      html`<button
        aria-label=${label}
        title="${label} (${key})"
        .ariaPressed=${pressed ?? null}
        ?hidden=${!commanding || (pressed !== undefined && own.length < 2)}
        @click=${act}
      >
        <b>${face}</b>
      </button>`;
    return html`
      ${medal(t('bar.share', { share }), `${share}%`, () => desk.setShare(), 'Q')}
      <ul aria-label=${t('bar.standings')}>${this.#shares()}</ul>
      ${medal(t('bar.several'), icon(SEVERAL), () => desk.toggleGathering(), 'X', desk.gathering)}
      ${medal(t('bar.all'), icon(ALL), () => desk.toggleAll(), 'A', desk.group.length === own.length)}
    `;
  }

  /** The dukes keep their order, so that the eye finds each in the same place. Neutrals come last. */
  #shares(): unknown[] {
    const { snapshot } = this;
    const { dukes } = snapshot;
    const tallies = [...dukes, null].map((holder) => ({ holder, count: 0, troops: 0 }));
    for (const { owner, troops } of snapshot.castles) {
      const tally = tallies[owner ?? dukes.length];
      tally.count++;
      tally.troops += total(troops);
    }
    for (const { owner, waiting, marching } of snapshot.armies)
      tallies[owner].troops += total(waiting) + total(marching);
    return tallies.map(({ holder, count, troops }) => {
      const id = holder && holder.id;
      const you = this.store.playable && id === snapshot.seat;
      const duke = holder?.name ?? this.t('bar.neutral');
      const told = this.t('bar.duke', { duke, count, troops });
      return html`<li
        title=${told}
        .ariaCurrent=${you || null}
        ?hidden=${holder?.out ?? !count}
        .style=${`flex-grow: ${count}; --duke: ${dukeColor(snapshot, id)}`}
      >
        <span class="spoken">${told}</span>
        <span aria-hidden="true">
          ${arms(snapshot, id)}<b>${count}</b><small>${icon(ICONS.total)}${this.tag.number(troops)}</small>
        </span>
      </li>`;
    });
  }
}
