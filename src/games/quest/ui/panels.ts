import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { icon } from '../../../ui/icon.ts';
import type { ActionView, Place } from '../rules/types.ts';
import { thumbnail } from './art/places.ts';
import { keyButton, spoken } from './controls.ts';
import { ICONS } from './icons.ts';
import { TRAVEL_KEYS } from './keys.ts';
import type { PanelContext } from './panel-context.ts';
import { actionName } from './text.ts';

function effectText(
  { t, snapshot }: PanelContext,
  { action, damage, heal, mark, taken }: ActionView,
): string {
  if (action === 'defend') return t('effect.defend', { taken });
  if (action === 'heal') return t('effect.heal', { heal });
  if (action === 'special') return t(`effect.${mark ?? snapshot.hero.kind}`, { damage, heal });
  return t('effect.damage', { damage, heal });
}

/** Whether an action would end the fight, by killing the enemy or by leaving the hero to die. */
function outcomeOf({ affordable, kills, fatal }: ActionView): 'kills' | 'fatal' | undefined {
  if (!affordable) return undefined;
  if (kills) return 'kills';
  return fatal ? 'fatal' : undefined;
}

function actionButton(context: PanelContext, choice: ActionView, key: number): TemplateResult {
  const { t, snapshot } = context;
  const { action, cost, affordable } = choice;
  const hero = snapshot.hero.kind;
  const outcome = outcomeOf(choice);
  const content = html`<span class="row">${icon(ICONS[action === 'special' ? hero : action])}<b>${actionName(t, action, hero)} </b></span>
    <small class="row">
      <span class="effect">${effectText(context, choice)} </span>
      <span class="cost">${icon(ICONS.mana)}${spoken(t('stat.mana'))}${cost} </span>
    </small>
    ${outcome ? spoken(t(`effect.${outcome}`)) : nothing}`;
  return keyButton(context, key, content, { className: outcome, unavailable: !affordable });
}

/** The five actions of a fight, each with its price and what it would do now. */
export function actionPanel(context: PanelContext): TemplateResult {
  const buttons = context.snapshot.actions.map((choice, index) => actionButton(context, choice, index + 1));
  return html`<div class="actions">${buttons}</div>`;
}

/** The map and the choices between fights. The Castle ends the map while it is locked, and leads the choices once open. */
export function travelPanel(context: PanelContext): TemplateResult {
  const { t, snapshot, canPlay, dispatch } = context;
  const { places, location, castleOpen } = snapshot;
  const placeLabel = (place: Place | 'castle') =>
    html`${thumbnail(place)}<span>${t(`where.${place}`)}</span>`;
  const placeButton = (to: Place) =>
    html`<button aria-current=${to === location} ?disabled=${!canPlay} @click=${(click: MouseEvent) => dispatch({ type: 'move', to }, click)}>${placeLabel(to)}</button>`;
  const lockedCastle = () =>
    keyButton(context, TRAVEL_KEYS.castle, placeLabel('castle'), { className: 'castle', unavailable: true });
  const choice = (key: number, iconPath: string, label: string, className = '') =>
    keyButton(context, key, html`${icon(iconPath)}${t(label)}`, { className });

  return html`<div class="travel ${classMap({ open: castleOpen })}">
    <div class="map" role="group" aria-label=${t('road.map')}>
      ${places.map(placeButton)} ${castleOpen ? nothing : lockedCastle()}
    </div>
    ${castleOpen ? choice(TRAVEL_KEYS.castle, ICONS.key, 'where.castle', 'castle primary') : nothing}
    ${choice(TRAVEL_KEYS.fight, ICONS.light, 'road.fight', castleOpen ? 'fight' : 'fight primary')}
    ${choice(TRAVEL_KEYS.move, ICONS.travel, 'road.move')}
  </div>`;
}
