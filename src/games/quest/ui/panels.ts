import { html, type TemplateResult } from 'lit';
import { icon } from '../../../ui/icon.ts';
import type { ActionView, Place } from '../rules/types.ts';
import { vignette } from './art/places.ts';
import { SIGNS } from './signs.ts';
import { keyedButton, spoken, type View } from './view.ts';
import { actionName } from './words.ts';

function effect({ t, now }: View, { action, damage, heal, mark, taken }: ActionView): string {
  if (action === 'defend') return t('effect.defend', { taken });
  if (action === 'heal') return t('effect.heal', { heal });
  return t(`effect.${action === 'special' ? (mark ?? now.hero.kind) : 'damage'}`, { damage, heal });
}

/** The five actions, each with its price and what it would do now. */
export function actionPanel(view: View): TemplateResult {
  const { t, now } = view;
  const { kind } = now.hero;
  return html`<div class="actions">${now.actions.map((each, index) => {
    const { action, cost, affordable, kills, fatal } = each;
    const fate = affordable && (kills ? 'kills' : fatal && 'fatal');
    const content = html`<span class="row">${icon(SIGNS[action === 'special' ? kind : action])}<b>${actionName(t, action, kind)} </b></span>
      <small class="row"><span class="effect">${effect(view, each)} </span><span class="cost">${icon(SIGNS.mana)}${spoken(t('stat.mana'))}${cost} </span></small>${fate ? spoken(t(`effect.${fate}`)) : ''}`;
    return keyedButton(view, index, content, fate || '', !affordable);
  })}</div>`;
}

/** The road through the four places to the Castle, and the choices between fights. An open Castle leads them. */
export function travelPanel(view: View): TemplateResult {
  const { t, now } = view;
  const open = now.castleOpen;
  const label = (place: Place | 'castle'): TemplateResult =>
    html`${vignette(place)}<span>${t(`where.${place}`)}</span>`;
  return html`<div class="travel ${open ? 'open' : ''}">
    <div class="map" role="group" aria-label=${t('road.map')}>
      ${now.places.map(
        (to) =>
          html`<button aria-current=${to === now.location} ?disabled=${!view.playable} @click=${() => view.order({ type: 'move', to })}>${label(to)}</button>`,
      )}
      ${open ? '' : keyedButton(view, 2, label('castle'), 'castle', true)}
    </div>
    ${open ? keyedButton(view, 2, html`${icon(SIGNS.key)}${t('where.castle')}`, 'castle primary') : ''}
    ${keyedButton(view, 0, html`${icon(SIGNS.light)}${t('road.fight')}`, open ? 'fight' : 'fight primary')}
    ${keyedButton(view, 1, html`${icon(SIGNS.travel)}${t('road.move')}`)}
  </div>`;
}
