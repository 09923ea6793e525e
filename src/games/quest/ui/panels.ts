import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { icon } from '../../../ui/icon.ts';
import type { ActionView, Place } from '../rules/types.ts';
import { thumbnail } from './art/places.ts';
import { keyButton, spoken } from './controls.ts';
import { ICONS } from './icons.ts';
import { TRAVEL_KEYS } from './keys.ts';
import type { PanelContext } from './panel-context.ts';
import { actionName, effectText } from './text.ts';

/** Whether an action would end the fight, or might, by killing the enemy or by leaving the hero to die. */
const OUTCOMES = ['kills', 'fatal', 'risky'] as const;

function actionButton(context: PanelContext, choice: ActionView, key: number): TemplateResult {
  const { t, snapshot } = context;
  const { action, cost, affordable, futile } = choice;
  const hero = snapshot.hero.kind;
  const offered = affordable && !futile;
  const outcome = OUTCOMES.find((name) => offered && choice[name]);
  const effect = effectText(t, choice, hero);
  const ending = outcome && t(`effect.${outcome}`);
  // There is room to show one of the two, and a death matters more.
  const [shown, unseen] = ending && outcome !== 'kills' ? [ending, effect] : [effect, ending];
  const content = html`<span class="row">${icon(ICONS[action === 'special' ? hero : action])}<b>${actionName(t, action, hero)} </b></span>
    <small class="row">
      <span class="effect">${shown} </span>
      <span class="cost">${icon(ICONS.mana)}${spoken(t('stat.mana'))}${cost} </span>
    </small>
    ${unseen ? spoken(unseen) : nothing}`;
  return keyButton(context, key, content, { className: outcome, unavailable: !offered });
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
    ${choice(TRAVEL_KEYS.move, ICONS.travel, 'road.move', 'move')}
  </div>`;
}
