import { html, type TemplateResult } from 'lit';
import { CLOSE } from '../../../ui/glyphs.ts';
import { icon } from '../../../ui/icon.ts';
import { upgradesOf } from '../rules/preview.ts';
import type { BuildingView } from '../rules/view.ts';
import type { Controls } from './controls.ts';
import { ICONS } from './icons.ts';
import { ORDER_KEYS } from './keys.ts';
import { orderButton } from './order-button.ts';
import { cachedPortrait, figure } from './widgets.ts';

/** The selected building: its health, what each upgrade would gain, and what repair and sale come to. */
export function inspector(controls: Controls, { id, kind, hp, maxHp }: BuildingView): TemplateResult {
  const { t, tag } = controls;
  const upgrades = upgradesOf(controls.snapshot, id).map(({ line, level, most, stat, now, next }, index) => {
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
  const plainButton = (type: 'repair' | 'sell', face: unknown): TemplateResult =>
    orderButton(controls, {
      order: { type, id },
      name: t(type),
      key: ORDER_KEYS[type],
      className: type,
      face,
    });
  return html`<div class="inspector" role="group" aria-label=${t(`name.${kind}`)}>
    <p class="row">
      ${cachedPortrait(kind)}<span><b>${t(`name.${kind}`)}</b>${figure('hp', `${hp}/${maxHp}`, t('stat.hp'))}</span>
    </p>
    <button class="quiet" aria-label=${t('close')} @click=${() => controls.clear()}>${icon(CLOSE)}</button>
    <div class="lines"><small>${t(`about.${kind}`)}</small>${upgrades}</div>
    ${plainButton('repair', html`${icon(ICONS.repair)}<small>${t('repair')}</small>`)}${plainButton('sell', t('sell'))}
  </div>`;
}
