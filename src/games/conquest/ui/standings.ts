import { html, nothing, type TemplateResult } from 'lit';
import { merge } from 'rxjs';
import { icon } from '../../../ui/icon.ts';
import { ShadowElement } from '../../../ui/shadow-element.ts';
import { StreamController } from '../../../ui/stream-controller.ts';
import type { Conquest } from '../rules/index.ts';
import { total } from '../rules/troops.ts';
import type { ConquestSnapshot, Duke } from '../rules/types.ts';
import { epithetOf, habitOf, titleOf } from './characters.ts';
import { arms, dukeColor } from './heraldry.ts';
import { ICONS } from './icons.ts';
import { castlesOf } from './queries.ts';
import styles from './standings.css';
import { Selection } from './state/selection.ts';
import { SendShare } from './state/send-share.ts';

const SEVERAL_ICON = 'M32 32h208v208H32zm304 240h80v64h64v80h-64v64h-80v-64h-64v-80h64z';
const ALL_ICON = 'M32 32h200v200H32zm248 0h200v200H280zM32 280h200v200H32zm248 0h200v200H280z';

interface Tally {
  /** Null for the neutrals. */
  duke: Duke | null;
  castles: number;
  troops: number;
}

interface BarButton {
  name: string;
  label: string;
  key: string;
  content: unknown;
  shown: boolean;
  pressed?: boolean;
  onClick(): void;
}

/** The dukes keep their order, so that the eye finds each in the same place. Neutrals come last. */
function talliesOf({ dukes, castles, armies }: ConquestSnapshot): Tally[] {
  const tallies = [...dukes, null].map((duke) => ({ duke, castles: 0, troops: 0 }));
  for (const { owner, troops } of castles) {
    const tally = tallies[owner ?? dukes.length];
    tally.castles++;
    tally.troops += total(troops);
  }
  for (const { owner, waiting, marching } of armies)
    tallies[owner].troops += total(waiting) + total(marching);
  return tallies;
}

const barButton = ({ name, label, key, content, shown, pressed, onClick }: BarButton): TemplateResult =>
  html`<button
    class=${name}
    aria-label=${label}
    title="${label} (${key})"
    aria-pressed=${pressed ?? nothing}
    ?hidden=${!shown}
    @click=${onClick}
  >
    <b>${content}</b>
  </button>`;

/** The view in `<dukes-standings>`: each duke's part of the realm, between the controls that concern no one castle. */
export class Standings extends ShadowElement<Conquest> {
  static override styles = [ShadowElement.styles, styles];

  constructor() {
    super();
    new StreamController(this, () =>
      merge(this.uiState(Selection).changes$, this.uiState(SendShare).percent$),
    );
  }

  protected override render(): TemplateResult {
    const { t, snapshot } = this;
    const selection = this.uiState(Selection);
    const sendShare = this.uiState(SendShare);
    const share = sendShare.percent$.value;
    const owned = castlesOf(snapshot).length;
    const canGroup = selection.canCommand && owned > 1;
    return html`
      ${barButton({
        name: 'send-share',
        label: t('bar.share', { share }),
        key: 'Q',
        content: `${share}%`,
        shown: selection.canCommand,
        onClick: () => sendShare.cycle(),
      })}
      <ul aria-label=${t('bar.standings')}>${talliesOf(snapshot).map((tally) => this.#renderTally(tally))}</ul>
      ${barButton({
        name: 'select-several',
        label: t('bar.several'),
        key: 'X',
        content: icon(SEVERAL_ICON),
        shown: canGroup,
        pressed: selection.tapAdds$.value,
        onClick: () => selection.toggleTapAdds(),
      })}
      ${barButton({
        name: 'select-all',
        label: t('bar.all'),
        key: 'A',
        content: icon(ALL_ICON),
        shown: canGroup,
        pressed: selection.group$.value.length === owned,
        onClick: () => selection.toggleAll(),
      })}
    `;
  }

  #renderTally({ duke, castles, troops }: Tally): TemplateResult {
    const { t, snapshot } = this;
    const owner = duke?.id ?? null;
    const isPlayer = this.store.playable && owner === snapshot.seat;
    const tally = t('bar.duke', {
      duke: duke ? titleOf(duke, this.tag) : t('bar.neutral'),
      count: castles,
      troops,
    });
    const label = `${tally}\n${habitOf(duke, this.tag)}`.trim();
    return html`<li
      title=${label}
      aria-current=${isPlayer ? 'true' : nothing}
      ?hidden=${duke ? duke.out : !castles}
      .style=${`flex-grow: ${castles}; --duke: ${dukeColor(snapshot, owner)}`}
    >
      <span class="spoken">${label}</span>
      <span aria-hidden="true">
        ${arms(snapshot, owner)}<b>${castles}</b><small>${icon(ICONS.total)}${this.tag.number(troops)}</small>
        <i>${epithetOf(duke, this.tag)}</i>
      </span>
    </li>`;
  }
}
