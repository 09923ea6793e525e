import { html, nothing, type TemplateResult } from 'lit';
import { ENDLESS, MISSIONS } from '../content/missions.ts';
import { TURN_MS, type EnemyKind, type Power } from '../rules/kinds.ts';
import { CASTERS } from '../rules/stats.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { caption } from './caption.ts';
import type { Hand } from './hand.ts';
import { ORDER_KEYS, POWER_KEYS } from './keys.ts';
import { figure, labelled, likeness, orderButton } from './parts.ts';

/** Whether no earlier wave of the campaign, or of this endless game, has brought the kind. */
function isNew({ mission, wave }: DefenseSnapshot, kind: EnemyKind): boolean {
  const played = mission === 'endless' ? [ENDLESS] : MISSIONS.slice(0, mission);
  return !played
    .flatMap(({ waves }, index) => (index < played.length - 1 ? waves : waves.slice(0, wave)))
    .some(({ groups }) => groups.some((group) => group.kind === kind));
}

function preview(hand: Hand): TemplateResult {
  const { now, t } = hand;
  const foe = ({ kind, count }: { kind: EnemyKind; count: number }): TemplateResult => {
    const fresh = isNew(now, kind) ? t('new') : '';
    const notify = (passing: boolean) => () => hand.set({ topic: { kind, passing } });
    const leave = (): void => void (hand.topic?.passing || hand.set({ topic: undefined }));
    return html`<button
      class="quiet"
      @click=${notify(true)}
      @pointerenter=${notify(false)}
      @focus=${notify(false)}
      @pointerleave=${leave}
      @blur=${leave}
    >${labelled(
      `${t(`name.${kind}`)} ×${count}. ${t(`about.${kind}`)} ${fresh}`,
      html`${likeness(kind)}<b>×${count}</b>${fresh && html`<b class="badge">${fresh}</b>`}`,
    )}</button>`;
  };
  const start = t('start', { wave: now.wave + 1 });
  return html`<small aria-hidden="true">${t('next')}</small>
    <div class="foes" role="group" aria-label=${t('next')}>${now.nextWave?.enemies.map(foe)}</div>
    ${hand.commanding ? (hand.company?.waiting() ?? orderButton(hand, { order: { type: 'startWave' }, name: start, face: html`<b>${start}</b>`, key: ORDER_KEYS.startWave, style: 'primary' })) : nothing}`;
}

function battle(hand: Hand): TemplateResult {
  const { now, t } = hand;
  // A fallen hero's power keeps its place.
  const offered = (power: Power): boolean =>
    now.unlocked.includes(power) &&
    now.heroes.some(({ kind, seat }) => seat === now.seat && CASTERS[power].includes(kind));
  const powers = now.powers.map(({ power, cooldown, period }, index) =>
    offered(power)
      ? orderButton(hand, {
          order: { type: 'cast', power, ...now.rally },
          name: t(`name.${power}`),
          topic: power,
          key: POWER_KEYS[index],
          face: html`${likeness(power)}<b class="sweep" .style=${`--share:${cooldown / period}`}>${Math.ceil((cooldown * TURN_MS) / 1000) || ''}</b>`,
        })
      : nothing,
  );
  return html`<div class="powers">${hand.commanding ? powers : nothing}</div>
    ${figure('foes', html`${hand.tag.number(now.enemies.length + now.coming)}<small aria-hidden="true">${t('left')}</small>`, t('left'))}`;
}

/** Between waves, who comes next and the button that calls them; in battle, the powers. */
export const wave = (hand: Hand): TemplateResult =>
  html`<div class="wave">
    ${caption(hand)}${hand.now.outcome ? nothing : hand.now.phase === 'battle' ? battle(hand) : preview(hand)}
  </div>`;
