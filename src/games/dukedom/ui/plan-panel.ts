import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { icon } from '../../../ui/icon.ts';
import type { Preview } from '../rules/plan.ts';
import type { Enemy } from '../rules/types.ts';
import { toll } from '../rules/war.ts';
import { amountField } from './amount-field.ts';
import { armySize, estimateOf, odds } from './forecast.ts';
import { enemyName, figure } from './format.ts';
import { GROUP_FIELDS, GROUPS, type Group } from './groups.ts';
import { ICONS } from './icons.ts';
import type { MainButton, PanelContext } from './panel-context.ts';
import type { Panels } from './panels.ts';
import type { Planner } from './planner.ts';
import { WARNING_LEVELS, type Warning } from './warnings.ts';

/** The year's plan: its groups of fields, what it would bring about, and the button that ends the year. */
export function planPanel(
  context: PanelContext,
  planner: Planner,
  panels: Panels,
  { armed, onPress }: MainButton,
): TemplateResult {
  const { t } = context;
  const { preview } = planner;
  const { attack } = planner.draft;

  function controls(group: Group): TemplateResult {
    const content =
      group === 'war'
        ? enemyChoices(context, planner, preview)
        : GROUP_FIELDS[group].map((field) => amountField(context, planner, preview, field));
    return html`<div class="group ${group}" ?data-shown=${group === panels.open.group}>${content}</div>`;
  }

  function tab(group: Group): TemplateResult {
    const fields = GROUP_FIELDS[group];
    const wrong = fields.some((field) => preview.faults.includes(field));
    const used = group === 'war' ? attack !== null : fields.some((field) => preview.amounts[field]);
    return html`<button
      class="tab ${classMap({ wrong, used })}"
      aria-pressed=${group === panels.open.group}
      @click=${() => panels.showGroup(group)}
    >${icon(ICONS[group])}${t(`steward.${group}`)}</button>`;
  }

  return html`<div class="plan" role="group" aria-label=${t('steward.plan')}>
    <div class="groups">${GROUPS.map(controls)}</div>
    ${forecast(context, planner, preview)}
    <div class="row foot">
      ${GROUPS.map(tab)}
      <button class="primary" aria-describedby="forecast" @click=${onPress}>${t(armed ? 'steward.sure' : attack === null ? 'steward.confirm' : 'steward.march')}</button>
    </div>
  </div>`;
}

function forecast(context: PanelContext, planner: Planner, preview: Preview): TemplateResult {
  const { t, number } = context;
  const { left, harvest, dues, starved } = preview;
  const [gravest, ...lesser] = planner.warnings;
  const text = ({ name, defeat }: Warning): string =>
    t(`steward.omen.${name}`, { count: starved, defeat: defeat ? t(`steward.defeat.${defeat}`) : '' });
  return html`<div class="forecast" id="forecast">
    <p class="row">
      <span>${t('steward.left')} ${figure(context, 'grain', number(left.grain))}</span>
      <span>${t('ledger.harvest')} <b>${number(harvest.low)}–${number(harvest.high)}</b></span>
    </p>
    <p class="row more">
      <span>${t('steward.dues')} <b>≈ ${number(dues)}</b></span>
      <span>${figure(context, 'land', number(left.land))}${figure(context, 'peasants', number(left.peasants))}</span>
    </p>
    <p class="plan-warning ${WARNING_LEVELS[gravest.name]}" role="status">${text(gravest)}</p>
    <ul class="lesser-warnings">
      ${lesser.map((warning) => html`<li class=${WARNING_LEVELS[warning.name]}>${text(warning)}</li>`)}
      ${planner.amended && planner.untouched ? html`<li class="notice">${t('steward.amended')}</li>` : nothing}
    </ul>
  </div>`;
}

/** A button for each rival and for the King unless there is a goal, with the odds of beating him. */
function enemyChoices(context: PanelContext, planner: Planner, preview: Preview): TemplateResult {
  const { t, number, snapshot } = context;
  const { attack } = planner.draft;
  const men = armySize(preview);

  function caption(): string {
    if (attack === null) return t('steward.army', { men });
    const { low, high } = estimateOf(snapshot, attack);
    return t('steward.toll', { low: toll(low), high: toll(high), men });
  }

  function choice(enemy: Enemy, vassal = false): TemplateResult {
    const estimate = estimateOf(snapshot, enemy);
    const verdict = vassal ? 'vassal' : odds(men, estimate);
    const name = enemyName(context, enemy);
    const strength = html`${icon(enemy === 'king' ? ICONS.court : ICONS.war)}${number(estimate.low)}–${number(estimate.high)}`;
    return html`<button ?disabled=${vassal} aria-pressed=${attack === enemy} title=${name} @click=${() => planner.toggleAttack(enemy)}>
      <b><span class="spoken">${t('steward.attack')} </span>${name}</b>
      <span>${vassal ? nothing : strength}</span>
      <i class=${verdict}>${t(`steward.odds.${verdict}`)}</i>
    </button>`;
  }

  return html`<p aria-live="polite">${caption()}</p>
    ${snapshot.rivals.map(({ id, vassal }) => choice(id, vassal))}${snapshot.goal ? nothing : choice('king')}`;
}
