import { html, type TemplateResult } from 'lit';
import { CLOSE } from '../../../ui/glyphs.ts';
import { icon } from '../../../ui/icon.ts';
import { upgradesOf } from '../rules/preview.ts';
import type { BuildingView } from '../rules/view.ts';
import type { Controls } from './controls.ts';
import type { FieldLayout } from './field/battlefield.ts';
import { ICONS } from './icons.ts';
import { ORDER_KEYS } from './keys.ts';
import { orderButton } from './order-button.ts';
import { cachedPortrait, figure } from './widgets.ts';

/** For the dock: what each upgrade of a building would gain. */
export function upgrades(controls: Controls, { id, kind }: BuildingView): TemplateResult {
  const { t, tag } = controls;
  const buttons = upgradesOf(controls.snapshot, id).map(({ line, level, most, stat, now, next }, index) => {
    const gain = tag.number(now) + (next === null ? '' : `→${tag.number(next)}`);
    const name = t(`stat.${stat}`);
    return orderButton(controls, {
      order: { type: 'upgrade', id, line },
      name: `${name} ${gain}, ${t('level', { level: `${level}/${most}` })}`,
      key: `${index + 1}`,
      face: html`${figure(stat, name)}<b>${gain}</b>
        <i class="meter pips" .style=${`--share:${level / most};--most:${most}`}></i>${next === null ? t('top') : ''}`,
    });
  });
  return html`<div class="lines" role="group" aria-label=${t(`name.${kind}`)}>
    <small><b>${t(`name.${kind}`)}</b> ${t(`about.${kind}`)}</small>${buttons}
  </div>`;
}

/**
 * A building's health, and what repair and sale come to. It lies on the field, at the edge away from the building,
 * so that Sell and Close take the place of no other button.
 */
export function inspector(
  controls: Controls,
  building: BuildingView,
  layout: FieldLayout | undefined,
): TemplateResult {
  const { t } = controls;
  const { id, kind, hp, maxHp } = building;
  const isLow = layout && layout.placeOf(building).y > layout.height / 2;
  const plainButton = (type: 'repair' | 'sell', face: unknown): TemplateResult =>
    orderButton(controls, {
      order: { type, id },
      name: t(type),
      key: ORDER_KEYS[type],
      className: type,
      face,
    });
  return html`<div class="inspector card ${isLow ? 'high' : ''}" part="panel" role="group" aria-label=${t(`name.${kind}`)}>
    <p class="row">
      ${cachedPortrait(kind)}<span><b>${t(`name.${kind}`)}</b>${figure('hp', `${hp}/${maxHp}`, t('stat.hp'))}</span>
    </p>
    ${plainButton('repair', html`<span>${icon(ICONS.repair)}<small>${t('repair')}</small></span>`)}${plainButton('sell', t('sell'))}
    <button class="quiet" aria-label=${t('close')} @click=${() => controls.clear()}>${icon(CLOSE)}</button>
  </div>`;
}
