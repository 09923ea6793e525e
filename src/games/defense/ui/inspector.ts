import { html, type TemplateResult } from 'lit';
import { CLOSE } from '../../../ui/glyphs.ts';
import { icon } from '../../../ui/icon.ts';
import { upgradesOf } from '../rules/preview.ts';
import type { BuildingView } from '../rules/view.ts';
import type { Hand } from './hand.ts';
import { ORDER_KEYS } from './keys.ts';
import { figure, likeness, orderButton } from './parts.ts';
import { SIGNS } from './signs.ts';

/** The selected building: its health, what each upgrade would gain, and what repair and sale come to. */
export function inspector(hand: Hand, { id, kind, hp, maxHp }: BuildingView): TemplateResult {
  const { t, tag } = hand;
  const upgrades = upgradesOf(hand.now, id).map(({ line, level, most, stat, now, next }, index) => {
    const gain = tag.number(now) + (next === null ? '' : `→${tag.number(next)}`);
    const name = t(`stat.${stat}`);
    return orderButton(hand, {
      order: { type: 'upgrade', id, line },
      name: `${name} ${gain}, ${t('level', { level: `${level}/${most}` })}`,
      key: `${index + 1}`,
      face: html`${figure(stat, name)}<b>${gain}</b>
        <i class="meter pips" .style=${`--share:${level / most};--most:${most}`}></i>${next === null ? t('top') : ''}`,
    });
  });
  const plain = (type: 'repair' | 'sell', face: unknown): TemplateResult =>
    orderButton(hand, { order: { type, id }, name: t(type), key: ORDER_KEYS[type], style: type, face });
  return html`<div class="inspector" role="group" aria-label=${t(`name.${kind}`)}>
    <p class="row">
      ${likeness(kind)}<span><b>${t(`name.${kind}`)}</b>${figure('hp', `${hp}/${maxHp}`, t('stat.hp'))}</span>
    </p>
    <button class="quiet" aria-label=${t('close')} @click=${() => hand.hold()}>${icon(CLOSE)}</button>
    <div class="lines"><small>${t(`about.${kind}`)}</small>${upgrades}</div>
    ${plain('repair', html`${icon(SIGNS.repair)}<small>${t('repair')}</small>`)}${plain('sell', t('sell'))}
  </div>`;
}
