import { html, type TemplateResult } from 'lit';
import { icon } from '../../../ui/icon.ts';
import type { Preview } from '../rules/plan.ts';
import type { Enemy, Field } from '../rules/types.ts';
import { toll } from '../rules/war.ts';
import { amount } from './amount.ts';
import type { Draft } from './draft.ts';
import { army, odds, omen, scouted } from './outlook.ts';
import { SIGNS } from './signs.ts';
import { enemyName, figure, type View } from './view.ts';

/** A small box shows one group at a time; a large one shows them all. */
export const GROUPS = {
  fields: ['food', 'plant'],
  market: ['buy', 'sell'],
  court: ['gift', 'service'],
  dice: ['wager'],
  war: [],
} satisfies Record<string, Field[]>;

export type Group = keyof typeof GROUPS;
export const GROUP_NAMES = Object.keys(GROUPS) as Group[];

export function planPanel(
  view: View,
  draft: Draft,
  shown: Group,
  show: (group: Group) => void,
  confirm: () => void,
): TemplateResult {
  const { t, number, now } = view;
  const preview = draft.preview(now);
  const { left, harvest, faults, amounts } = preview;
  const [level, warning] = omen(now, preview, draft.attack);
  const tab = (group: Group): TemplateResult => {
    const fields: Field[] = GROUPS[group];
    const used = group === 'war' ? draft.attack !== null : fields.some((field) => amounts[field]);
    const mark = fields.some((field) => faults.includes(field)) ? 'wrong' : used ? 'used' : '';
    return html`<button class="tab ${mark}" aria-pressed=${group === shown} @click=${() => show(group)}>${icon(SIGNS[group])}${t(`steward.${group}`)}</button>`;
  };
  return html`<div class="groups">
      ${GROUP_NAMES.map(
        (group) =>
          html`<div class="group ${group}" ?data-shown=${group === shown}>
            ${group === 'war' ? enemies(view, draft, preview) : GROUPS[group].map((field) => amount(view, draft, preview, field))}
          </div>`,
      )}
    </div>
    <div class="forecast" id="forecast">
      <p class="row">
        <span>${t('steward.left')} ${figure(view, 'grain', number(left.grain))}</span>
        <span>${t('ledger.harvest')} <b>${number(harvest.low)}–${number(harvest.high)}</b></span>
      </p>
      <p class="row more">
        <span>${t('steward.dues')} <b>${number(preview.dues)}</b></span>
        <span>${figure(view, 'land', number(left.land))}${figure(view, 'peasants', number(left.peasants))}</span>
      </p>
      <p class="omen ${level}" data-omen=${warning} role="status">${t(`steward.omen.${warning}`, { count: preview.starved })}</p>
    </div>
    <div class="row foot">
      ${GROUP_NAMES.map(tab)}
      <button class="primary" aria-describedby="forecast" @click=${confirm}>${t(draft.attack === null ? 'steward.confirm' : 'steward.march')}</button>
    </div>`;
}

function enemies(view: View, draft: Draft, preview: Preview): TemplateResult {
  const { t, number, now } = view;
  const men = army(preview);
  const target = draft.attack !== null && scouted(now, draft.attack);
  const enemy = (id: Enemy, vassal = false): TemplateResult => {
    const { low, high } = scouted(now, id);
    const verdict = vassal ? 'vassal' : odds(men, scouted(now, id));
    const name = enemyName(view, id);
    return html`<button ?disabled=${vassal} aria-pressed=${draft.attack === id} title=${name} @click=${() => (draft.attack = draft.attack === id ? null : id)}>
      <b><span class="spoken">${t('steward.attack')} </span>${name}</b>
      <span>${vassal ? '' : html`${icon(id === 'king' ? SIGNS.court : SIGNS.war)}${number(low)}–${number(high)}`}</span>
      <i class=${verdict}>${t(`steward.odds.${verdict}`)}</i>
    </button>`;
  };
  return html`<p aria-live="polite">${target ? t('steward.toll', { low: toll(target.low), high: toll(target.high), men }) : t('steward.army', { men })}</p>
    ${now.rivals.map((rival) => enemy(rival.id, rival.vassal))}${enemy('king')}`;
}
